#pragma once

#include "TestActors.h"

#include <lantern/object/SubclassOf.h>

namespace lantern::test
{
/// Builds itself from its properties.
LN_CLASS()
class Fence : public Probe
{
    LN_BODY(Fence)
public:
    void OnConstruction() override
    {
        for (int index = 0; index < posts; ++index)
            AddComponent<SceneComponent>(Format("Post{}", index)).SetRelativeLocation({index, 0, 0});
    }

    LN_PROPERTY()
    int posts = 0;
    LN_PROPERTY()
    SubclassOf<Actor> debris;
    LN_PROPERTY()
    std::vector<AssetPath> skins;
};

LN_CLASS()
class Recipe : public Object
{
    LN_BODY(Recipe)
public:
    LN_PROPERTY()
    std::vector<std::string> steps{"boil"};
};
}

#pragma once

#include <lantern/world/Actor.h>

namespace lantern
{
/// A place where pawns appear, facing its way.
LN_CLASS()
class GAMEPLAY_API PlayerStart : public Actor
{
    LN_BODY(PlayerStart)
public:
    PlayerStart() { AddComponent<SceneComponent>("Root"); }

    /// A URL that ends in #tag starts players here.
    LN_PROPERTY(Edit)
    Name startTag;
};
}

#pragma once

#include <lantern/core/Name.h>

namespace lantern
{
/// Names content, such as "/Game/Models/Crate.glb", and loads nothing, so a constructor may set it.
/// What a map names is loaded with the map.
class AssetPath : public Name
{
public:
    using Name::Name;
};

/// Names content that is not loaded with the map, and need not exist until the game asks the AssetManager for it.
class SoftAssetPath : public Name
{
public:
    using Name::Name;
};
}

#pragma once

#include <lantern/assets/AssetManager.h>

namespace lantern
{
/// Reads a .lmaterial file and its parents, and loads what they name.
[[nodiscard]] Result<MaterialAsset> ReadMaterial(std::string_view path, const FileSystem& files, AssetManager& assets);
}

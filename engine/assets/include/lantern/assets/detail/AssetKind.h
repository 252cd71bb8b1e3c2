#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace lantern
{
/// What the cooker makes of a source file.
enum class AssetKind
{
    Model,
    Texture,
    Sound,
    Shader,
};

/// By the path's extension, in any letter case. None for a file that is not cooked.
[[nodiscard]] ASSETS_API std::optional<AssetKind> FindAssetKind(std::string_view sourcePath);

/// ".lmodel", ".ltexture", ".lsound" or ".lspirv".
[[nodiscard]] ASSETS_API std::string_view GetCookedExtension(AssetKind kind);

/// For /Game/Logo.png, /Intermediates/Cooked/Game/Logo.png.ltexture.
[[nodiscard]] ASSETS_API std::string GetCookedPath(std::string_view contentPath, AssetKind kind);

/// The reverse, for a file's name or path: "Logo.png.ltexture" gives "Logo.png". None if it is not a cooked file's.
[[nodiscard]] ASSETS_API std::optional<std::string_view> RemoveCookedExtension(std::string_view cookedPath);
}

#pragma once

#include <lantern/core/Json.h>

namespace lantern
{
class FileSystem;
}

namespace lantern::detail
{
inline constexpr int MapFormatVersion = 1;
inline constexpr std::size_t MaxMapFileSize = std::size_t{256} << 20U;
inline constexpr std::size_t MaxLevels = 4096;

struct MapFile
{
    std::string path;   ///< Like "/Game/Maps/Arena".
    std::string file;   ///< Its place on disk, for messages.
    std::string origin; ///< Where another map lists it.
    Json json;
    std::vector<std::string> sublevels;
};

/// A map and then its sublevels, theirs too, each once.
using MapFiles = std::vector<MapFile>;

/// The path without ".lmap".
[[nodiscard]] WORLD_API std::string_view GetLevelPath(std::string_view mapPath);
/// Parses them, and looks at no class. Any thread.
[[nodiscard]] WORLD_API Result<MapFiles> ReadMapFiles(const FileSystem& files, std::string_view path);
}

#include "src/TileCache.h"

#include <lantern/core/Files.h>

#include <xxhash.h>

#include <algorithm>
#include <cstring>

namespace lantern::navigation
{
namespace
{
constexpr std::string_view TileExtension = ".lnav";
constexpr std::size_t MaxTileFileSize = std::size_t{16} << 20U;

struct TileHeader
{
    std::array<char, 4> magic{'L', 'N', 'A', 'V'};
    std::uint32_t version = 1;
    std::uint64_t checksum = 0; ///< Of all that follows the header, seeded with the hash in the file's name.
};

/// Visits the parts of a tile in the order of its file, where an array has its count before it.
template <class AnyTile, class Value, class Array>
bool VisitParts(AnyTile& tile, Value value, Array array)
{
    return value(tile.bottom) && value(tile.top) && array(tile.corners) && array(tile.polygons) &&
           array(tile.details) && array(tile.points) && array(tile.triangles);
}

Result<Tile> ParseTile(std::string_view rest)
{
    const auto take = [&](void* target, std::size_t size) {
        if (size > rest.size())
            return false;
        rest.remove_prefix(rest.copy(static_cast<char*>(target), size));
        return true;
    };
    const auto takeValue = [&](auto& value) { return take(&value, sizeof(value)); };
    const auto takeArray = [&]<class T>(std::vector<T>& array) {
        std::uint32_t count = 0;
        if (!takeValue(count) || count > rest.size() / sizeof(T))
            return false;
        array.resize(count);
        return take(array.data(), count * sizeof(T));
    };
    Tile tile;
    if (!VisitParts(tile, takeValue, takeArray) || !rest.empty())
        return BadInput("its counts do not match its size");
    return tile;
}
}

std::string TileCache::GetPath(std::uint64_t hash) const
{
    return Format("{}/{:016x}{}", settings_.folder, hash, TileExtension);
}

TileCache::Entry TileCache::Load(std::uint64_t hash, const MeshSettings& settings, TileKey key) const
{
    const std::string path = GetPath(hash);
    if (!IsOn() || !IsFile(path))
        return {};
    const Result<std::string> bytes = ReadFile(path, MaxTileFileSize);
    if (!bytes)
        return {.problem = bytes.error().message};
    const auto damaged = [&](std::string_view cause) {
        return Entry{.problem = Format("{}: it is damaged: {}", path, cause)};
    };

    constexpr TileHeader Expected;
    TileHeader header;
    if (bytes->copy(reinterpret_cast<char*>(&header), sizeof(header)) < sizeof(header) ||
        header.magic != Expected.magic)
        return damaged("it has no header");
    if (header.version != Expected.version)
        return {.problem = Format("{}: its format is version {}, and this engine reads {}", path, header.version,
                                  Expected.version),
                .isNewer = header.version > Expected.version};
    const std::string_view rest = std::string_view(*bytes).substr(sizeof(header));
    if (header.checksum != XXH3_64bits_withSeed(rest.data(), rest.size(), hash))
        return damaged("its checksum is wrong");
    Result<Tile> tile = ParseTile(rest);
    if (const Result<> checked = tile.and_then([&](const Tile& read) { return CheckTile(settings, key, read); });
        !checked)
        return damaged(checked.error().message);
    return {.tile = *std::move(tile)};
}

Result<> TileCache::Store(std::uint64_t hash, const Tile& tile) const
{
    std::string bytes(sizeof(TileHeader), '\0');
    const auto putValue = [&](const auto& value) {
        bytes.append(reinterpret_cast<const char*>(&value), sizeof(value));
        return true;
    };
    VisitParts(tile, putValue, [&](const auto& array) {
        return putValue(static_cast<std::uint32_t>(array.size())) && std::ranges::all_of(array, putValue);
    });
    const TileHeader header{
        .checksum = XXH3_64bits_withSeed(bytes.data() + sizeof(header), bytes.size() - sizeof(header), hash)};
    std::memcpy(bytes.data(), &header, sizeof(header));
    return WriteFile(GetPath(hash), bytes);
}

void TileCache::Trim() const
{
    std::vector<std::pair<FileStamp, std::string>> files;
    for (const std::string& name : ListFolder(settings_.folder))
        if (const std::string path = JoinPath(settings_.folder, name); name.ends_with(TileExtension) && IsFile(path))
            files.emplace_back(GetFileStamp(path).value_or({}), path);
    std::ranges::sort(files, std::greater(), [](const auto& file) { return file.first.modifiedNanoseconds; });

    // A small file still takes a block of the disk.
    constexpr std::uint64_t Block = 4096;
    std::uint64_t total = 0;
    for (const auto& [stamp, path] : files)
    {
        total += (stamp.size / Block + 1) * Block;
        if (total > settings_.maxBytes)
            std::ignore = RemovePath(path);
    }
}
}

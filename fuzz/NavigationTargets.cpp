// Detour takes a tile on trust, so whatever the cache lets pass must be safe to search.
#include "Files.h"
#include "src/TileCache.h"

#include <lantern/core/TaskPool.h>

#include <xxhash.h>

namespace lantern::fuzz
{
namespace
{
constexpr std::size_t TileChecksumAt = 8;
constexpr std::size_t TileHeaderSize = 16;

/// An L-shaped floor within one tile.
struct Terrace
{
    explicit Terrace(const navigation::CacheSettings& cache) : builder(mesh, pool, cache)
    {
        const auto collect = [](const Bounds&) {
            return std::vector<Vec3>{{2, 0, 2}, {2, 0, 12}, {5, 0, 12}, {2, 0, 2}, {5, 0, 12}, {5, 0, 2},
                                     {5, 0, 2}, {5, 0, 5},  {12, 1, 5}, {5, 0, 2}, {12, 1, 5}, {12, 1, 2}};
        };
        builder.SetObstacle(1, {.name = "Floor", .bounds = {{2, 0, 2}, {12, 1, 12}}, .collectTriangles = collect});
        builder.Start();
        builder.Finish(true);
    }

    TaskPool pool{0};
    navigation::NavMesh mesh{{}};
    navigation::MeshBuilder builder;
};

struct BuiltTile
{
    navigation::CacheSettings cache{GetFuzzFolder() / "Tiles", 1U << 20U};
    std::string name;
    std::string bytes;
};

const BuiltTile& GetBuiltTile()
{
    static const BuiltTile Built = [] {
        BuiltTile built;
        const Terrace terrace(built.cache);
        built.name = ListFolder(built.cache.folder).at(0);
        built.bytes = Must(ReadFile(JoinPath(built.cache.folder, built.name), SIZE_MAX));
        return built;
    }();
    return Built;
}

// The input lies under a true checksum.
void RunTile(std::string_view input)
{
    const BuiltTile& built = GetBuiltTile();
    const std::uint64_t hash = std::stoull(built.name, nullptr, 16);
    const std::uint64_t checksum = XXH3_64bits_withSeed(input.data(), input.size(), hash);
    PutFile("Tiles/" + built.name,
            Format("{}{}{}", built.bytes.substr(0, TileChecksumAt),
                   std::string_view(reinterpret_cast<const char*>(&checksum), sizeof(checksum)), input));
    if (const auto entry = navigation::TileCache(built.cache).Load(hash, {}, {}); !entry.tile)
    {
        LN_VERIFY(entry.problem.contains(built.name), "a refusal does not name the file");
        LN_VERIFY(input != built.bytes.substr(TileHeaderSize), "the seed is refused: {}", entry.problem);
        return;
    }
    const Terrace terrace(built.cache);
    LN_VERIFY(terrace.builder.GetCounts().built == 0, "the tile was not used");
    Random random(1);
    terrace.mesh.ForEachPolygon([](std::span<const Vec3>) {});
    for (const Vec3 from : {Vec3(3, 0, 11), Vec3(11, 1, 3), Vec3(3, 0, 3)})
    {
        std::ignore = terrace.mesh.FindNearestPoint(from + Vec3(4), 20);
        std::ignore =
            terrace.mesh.FindPath(from, terrace.mesh.FindRandomReachablePoint(from, 30, random).value_or(from));
    }
}

Inputs MakeTileSeeds()
{
    return {GetBuiltTile().bytes.substr(TileHeaderSize)};
}
}

const Target NavmeshTiles{"navmesh-tile", RunTile, MakeTileSeeds};
}

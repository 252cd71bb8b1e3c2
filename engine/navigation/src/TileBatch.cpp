#include "src/TileBatch.h"

#include <lantern/core/TaskPool.h>
#include <lantern/core/Trace.h>

#include <xxhash.h>

#include <algorithm>

namespace lantern::navigation
{
namespace
{
/// Sorted by content, so that the order in which obstacles came changes nothing.
std::vector<Surface> CollectSurfaces(const TileOrder& order, const Bounds& bounds)
{
    std::vector<Surface> surfaces;
    for (const auto& obstacle : order.obstacles)
        if (std::vector<Vec3> corners = obstacle->collectTriangles(bounds); !corners.empty())
        {
            const std::uint64_t hash =
                XXH3_64bits_withSeed(corners.data(), corners.size() * sizeof(Vec3), obstacle->isConvex ? 1 : 0);
            surfaces.push_back({std::move(corners), obstacle->isConvex, hash});
        }
    std::ranges::sort(surfaces, {}, &Surface::hash);
    return surfaces;
}

std::uint64_t HashSources(const MeshSettings& settings, TileKey key, std::span<const Surface> surfaces)
{
    // Raise it whenever BuildTile makes something else of the same surfaces.
    constexpr std::uint64_t Recipe = 1;
    static_assert(sizeof(MeshSettings) == 13 * sizeof(float), "Padding would be hashed");
    std::uint64_t hash = XXH3_64bits_withSeed(&settings, sizeof(settings), Recipe);
    hash = XXH3_64bits_withSeed(&key, sizeof(key), hash);
    for (const Surface& surface : surfaces)
        hash = XXH3_64bits_withSeed(&surface.hash, sizeof(surface.hash), hash);
    return hash;
}
}

TileBatch::TileBatch(const MeshSettings& settings, const TileCache& cache, TaskPool& pool,
                     std::vector<TileOrder> orders)
    : settings_(settings), cache_(cache), pool_(pool), orders_(std::move(orders))
{
    // Half of the workers stay free for the frame and for loading.
    const std::size_t jobCount = std::min<std::size_t>(std::max(pool.GetWorkerCount() / 2, 1), orders_.size());
    while (jobs_.size() < jobCount)
        jobs_.emplace_back(pool, [this](const std::atomic<bool>& /*isCancelled*/) { Work(); });
}

TileBatch::~TileBatch()
{
    nextOrder_ = orders_.size();
}

bool TileBatch::IsDone() const
{
    return std::ranges::all_of(jobs_, &detail::BackgroundJob::IsDone);
}

void TileBatch::Wait()
{
    pool_.ParallelFor(pool_.GetWorkerCount() + 1, 1, [this](std::size_t, std::size_t) { Work(); });
    std::ranges::for_each(jobs_, &detail::BackgroundJob::Wait);
}

void TileBatch::Work()
{
    for (std::size_t index = nextOrder_++; index < orders_.size(); index = nextOrder_++)
    {
        Fulfil(orders_[index]);
        if (++doneOrders_ == orders_.size() && hasStored_)
            cache_.Trim();
    }
}

void TileBatch::Fulfil(TileOrder& order)
{
    const TraceScope trace("navigation", "BuildTile");
    const std::vector<Surface> surfaces = CollectSurfaces(order, GetTileBoundsWithBorder(settings_, order.key));
    const std::uint64_t hash = surfaces.empty() ? 0 : HashSources(settings_, order.key, surfaces);
    if (std::exchange(order.hash, hash) == hash)
        return;
    if (surfaces.empty())
    {
        order.result = Tile();
        return;
    }

    TileCache::Entry cached = cache_.Load(hash, settings_, order.key);
    order.cacheProblem = std::move(cached.problem);
    order.wasLoaded = cached.tile.has_value();
    order.result = cached.tile ? *std::move(cached.tile) : BuildTile(settings_, order.key, surfaces);
    if (order.wasLoaded || cached.isNewer || !*order.result || !order.mayStore || !cache_.IsOn())
        return;
    if (const Result<> stored = cache_.Store(hash, **order.result); !stored)
        order.cacheProblem = stored.error().message;
    hasStored_ = true;
}
}

#pragma once

#include "src/TileCache.h"

#include <lantern/core/detail/BackgroundJob.h>

#include <deque>

namespace lantern::navigation
{
/// One tile to bring up to date.
struct TileOrder
{
    TileKey key;
    std::vector<std::shared_ptr<const Obstacle>> obstacles;
    std::uint64_t hash = 0; ///< Of what the mesh's tile was built from, and afterwards of what the new one was.
    bool mayStore = false;

    std::optional<Result<Tile>> result; ///< Nothing if the mesh's tile is still right.
    bool wasLoaded = false;
    std::string cacheProblem;
};

/// Tiles that are being built in the background. It shares nothing that changes with the game thread.
class TileBatch
{
public:
    TileBatch(const MeshSettings& settings, const TileCache& cache, TaskPool& pool, std::vector<TileOrder> orders);
    ~TileBatch();
    TileBatch(const TileBatch&) = delete;
    TileBatch& operator=(const TileBatch&) = delete;

    [[nodiscard]] bool IsDone() const;
    /// Helps until it is done.
    void Wait();
    /// Once it is done.
    [[nodiscard]] std::span<const TileOrder> GetOrders() const { return orders_; }

private:
    void Work();
    void Fulfil(TileOrder& order);

    const MeshSettings& settings_;
    const TileCache& cache_;
    TaskPool& pool_;
    std::vector<TileOrder> orders_;
    std::atomic<std::size_t> nextOrder_ = 0;
    std::atomic<std::size_t> doneOrders_ = 0;
    std::atomic<bool> hasStored_ = false;
    std::deque<detail::BackgroundJob> jobs_;
};
}

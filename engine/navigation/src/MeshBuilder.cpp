#include "src/MeshState.h"
#include "src/TileBatch.h"

#include <lantern/core/Log.h>

#include <map>
#include <set>

namespace lantern::navigation
{
class MeshBuilder::State
{
public:
    State(NavMesh::State& mesh, TaskPool& pool, CacheSettings cache)
        : mesh_(mesh), settings_(mesh.settings), pool_(pool), cache_(std::move(cache))
    {
    }

    void Add(std::uint64_t id, Obstacle obstacle)
    {
        obstacles_[id] = std::make_shared<const Obstacle>(std::move(obstacle));
        if (!Place(id) && refused_.insert(id).second && refused_.size() == 1)
            LogError("{} is left out of the navmesh, which would need more than its {} tiles of {:.1f} m. In "
                     "NavigationSettings, narrow the area, or raise CellSize or MaxTiles",
                     obstacles_[id]->name, settings_.maxTiles, settings_.GetTileSize());
    }

    void Remove(std::uint64_t id, bool isForGood)
    {
        const auto found = obstacles_.find(id);
        if (found == obstacles_.end())
            return;
        if (!refused_.contains(id))
            for (const TileKey key : FindTiles(found->second->bounds))
            {
                std::set<std::uint64_t>& ids = slots_[key].obstacles;
                ids.erase(id);
                usedTiles_ -= ids.empty() ? 1 : 0;
                stale_.insert(key);
            }
        else if (isForGood)
            refused_.erase(id);
        obstacles_.erase(found);
    }

    void Start()
    {
        if (batch || stale_.empty())
            return;
        for (const std::uint64_t id : std::set(refused_))
            Place(id);
        std::vector<TileOrder> orders;
        for (const TileKey key : std::exchange(stale_, {}))
        {
            // A tile that keeps changing would fill the cache with what never comes again.
            constexpr int MaxStoredVersions = 4;
            const Slot& slot = slots_[key];
            orders.push_back({.key = key, .hash = slot.hash, .mayStore = slot.versions < MaxStoredVersions});
            for (const std::uint64_t id : slot.obstacles)
                orders.back().obstacles.push_back(obstacles_[id]);
        }
        batch.emplace(settings_, cache_, pool_, std::move(orders));
    }

    void Apply()
    {
        // All the old ones go first, to make room.
        for (const TileOrder& order : batch->GetOrders())
            if (order.result)
                mesh_.RemoveTile(order.key);
        std::vector<std::string> failures;
        for (const TileOrder& order : batch->GetOrders())
        {
            if (!order.cacheProblem.empty() && !std::exchange(hasLoggedCache_, true))
                LogWarning("{}. Such tiles of the navmesh are built afresh", order.cacheProblem);
            if (const Result<> added = Apply(order); !added)
            {
                const Vec3 middle = GetTileBounds(settings_, order.key).GetCenter();
                failures.push_back(Format("at X {:.0f}, Z {:.0f}: {}", middle.x, middle.z, added.error().message));
            }
        }
        if (!failures.empty() && std::exchange(lastFailure_, failures.front()) != failures.front())
            LogError("The navmesh lacks {} of its tiles. The first is {}", failures.size(), failures.front());
        batch.reset();
    }

private:
    struct Slot
    {
        std::set<std::uint64_t> obstacles;
        std::uint64_t hash = 0;
        int versions = 0;
    };

    Result<> Apply(const TileOrder& order)
    {
        Slot& slot = slots_[order.key];
        slot.hash = order.hash;
        slot.versions += order.result ? 1 : 0;
        if (slot.obstacles.empty() && slot.hash == 0)
            slots_.erase(order.key);
        if (!order.result || order.hash == 0)
            return {};
        LN_TRY(order.result->and_then([&](const Tile& tile) { return mesh_.AddTile(order.key, tile); }));
        ++(order.wasLoaded ? counts.loaded : counts.built);
        return {};
    }

    /// Stops at one more than a mesh may have.
    [[nodiscard]] std::vector<TileKey> FindTiles(const Bounds& bounds) const
    {
        const float border = static_cast<float>(CountBorderCells(settings_)) * settings_.cellSize;
        const Vec3 low = glm::max(bounds.min - Vec3(border, settings_.agentHeight, border), settings_.area.min);
        const Vec3 high = glm::min(bounds.max + Vec3(border, 0, border), settings_.area.max);
        std::vector<TileKey> keys;
        if (!glm::all(glm::lessThanEqual(low, high)))
            return keys;
        const glm::ivec3 first(glm::floor(low / settings_.GetTileSize()));
        const glm::ivec3 last(glm::floor(high / settings_.GetTileSize()));
        for (int x = first.x; x <= last.x; ++x)
            for (int z = first.z; z <= last.z && std::ssize(keys) <= settings_.maxTiles; ++z)
                keys.push_back({x, z});
        return keys;
    }

    /// False if there is no room for its tiles.
    bool Place(std::uint64_t id)
    {
        const std::vector<TileKey> keys = FindTiles(obstacles_[id]->bounds);
        const auto newTiles = std::ranges::count_if(keys, [&](TileKey key) {
            const auto found = slots_.find(key);
            return found == slots_.end() || found->second.obstacles.empty();
        });
        if (usedTiles_ + newTiles > settings_.maxTiles)
            return false;
        usedTiles_ += newTiles;
        for (const TileKey key : keys)
        {
            slots_[key].obstacles.insert(id);
            stale_.insert(key);
        }
        refused_.erase(id);
        return true;
    }

    NavMesh::State& mesh_;
    const MeshSettings& settings_;
    TaskPool& pool_;
    TileCache cache_;
    std::map<std::uint64_t, std::shared_ptr<const Obstacle>> obstacles_;
    std::set<std::uint64_t> refused_;
    std::map<TileKey, Slot> slots_;
    std::set<TileKey> stale_;
    std::ptrdiff_t usedTiles_ = 0;
    std::string lastFailure_;
    bool hasLoggedCache_ = false;

public:
    BuildCounts counts;
    std::optional<TileBatch> batch; ///< Last, since its workers read the cache.
};

MeshBuilder::MeshBuilder(NavMesh& mesh, TaskPool& pool, CacheSettings cache)
    : state_(std::make_unique<State>(*mesh.state_, pool, std::move(cache)))
{
}

MeshBuilder::~MeshBuilder() = default;

void MeshBuilder::SetObstacle(std::uint64_t id, Obstacle obstacle)
{
    state_->Remove(id, false);
    state_->Add(id, std::move(obstacle));
}

void MeshBuilder::RemoveObstacle(std::uint64_t id)
{
    state_->Remove(id, true);
}

void MeshBuilder::Start()
{
    state_->Start();
}

bool MeshBuilder::IsBuilding() const
{
    return state_->batch.has_value();
}

void MeshBuilder::Finish(bool waits)
{
    if (IsBuilding() && waits)
        state_->batch->Wait();
    if (IsBuilding() && state_->batch->IsDone())
        state_->Apply();
}

BuildCounts MeshBuilder::GetCounts() const
{
    return state_->counts;
}
}

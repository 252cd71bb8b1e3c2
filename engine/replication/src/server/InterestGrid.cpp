#include "src/server/InterestGrid.h"

#include <algorithm>

namespace lantern::net
{
bool InterestGrid::AreNear(glm::ivec2 first, glm::ivec2 second)
{
    const Vec2 gap = glm::max(Vec2(glm::abs(first - second)) - (1 + 2 * Slack), 0.0F);
    return glm::dot(gap, gap) <= CellsPerDistance * CellsPerDistance;
}

glm::ivec2 InterestGrid::ChooseCell(const Vec3& location, std::optional<glm::ivec2> present) const
{
    const auto bound = [&](float metres) {
        return std::isnan(metres) ? 0 : std::clamp(metres / cellSize_, -1e8F, 1e8F);
    };
    const Vec2 exact(bound(location.x), bound(location.z));
    if (present && glm::all(glm::lessThanEqual(glm::abs(exact - Vec2(*present) - 0.5F), Vec2(0.5F + Slack))))
        return *present;
    return {glm::floor(exact)};
}

bool InterestGrid::Sees(const Recipient& viewer, const NetActor& actor) const
{
    const auto found = viewers_.find(&viewer);
    return found != viewers_.end() && AreNear(found->second, actor.cell);
}

void InterestGrid::DropIfEmpty(std::uint64_t key)
{
    if (const Cell& cell = cells_.at(key); cell.actors.empty() && cell.viewers.empty())
        cells_.erase(key);
}

void InterestGrid::Remove(NetActor& actor)
{
    std::vector<NetActor*>& actors = cells_.at(GetKey(actor.cell)).actors;
    (actors[actor.placeInCell] = actors.back())->placeInCell = actor.placeInCell;
    actors.pop_back();
    DropIfEmpty(GetKey(actor.cell));
    actor.grid = nullptr;
}

void InterestGrid::Place(NetActor& actor, Reconsider reconsider)
{
    const std::optional<glm::ivec2> from = actor.grid ? std::optional(actor.cell) : std::nullopt;
    const glm::ivec2 to = ChooseCell(actor.location, from);
    if (from == to)
        return;
    if (from)
        Remove(actor);
    Cell& cell = cells_[GetKey(to)];
    actor.grid = this;
    actor.cell = to;
    actor.placeInCell = cell.actors.size();
    cell.actors.push_back(&actor);

    for (Recipient* viewer : cell.viewers)
        if (!from || !AreNear(viewers_.at(viewer), *from))
            reconsider(*viewer, actor);
    if (const auto left = from ? cells_.find(GetKey(*from)) : cells_.end(); left != cells_.end())
        for (Recipient* viewer : left->second.viewers)
            if (!AreNear(viewers_.at(viewer), to))
                reconsider(*viewer, actor);
}

void InterestGrid::ForEachNear(std::optional<glm::ivec2> centre, std::optional<glm::ivec2> except,
                               FunctionRef<void(std::uint64_t)> visit)
{
    for (int x = -Reach; centre && x <= Reach; ++x)
        for (int z = -Reach; z <= Reach; ++z)
            if (const glm::ivec2 cell = *centre + glm::ivec2(x, z);
                AreNear(*centre, cell) && (!except || !AreNear(*except, cell)))
                visit(GetKey(cell));
}

void InterestGrid::Place(Recipient& viewer, std::optional<Vec3> location, Reconsider reconsider)
{
    const auto known = viewers_.find(&viewer);
    const std::optional<glm::ivec2> from = known != viewers_.end() ? std::optional(known->second) : std::nullopt;
    const std::optional<glm::ivec2> to = location.transform([&](const Vec3& each) { return ChooseCell(each, from); });
    if (from == to)
        return;
    if (to)
        viewers_[&viewer] = *to;
    else
        viewers_.erase(known);

    ForEachNear(from, to, [&](std::uint64_t key) {
        Cell& cell = cells_.at(key);
        std::erase(cell.viewers, &viewer);
        for (NetActor* actor : cell.actors)
            reconsider(viewer, *actor);
        DropIfEmpty(key);
    });
    ForEachNear(to, from, [&](std::uint64_t key) {
        Cell& cell = cells_[key];
        cell.viewers.push_back(&viewer);
        for (NetActor* actor : cell.actors)
            reconsider(viewer, *actor);
    });
}
}

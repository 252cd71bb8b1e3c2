#pragma once

#include "src/server/NetActor.h"

#include <optional>
#include <unordered_map>

namespace lantern::net
{
/// Which viewers are near which actors, for the actors of one distance. Nothing is looked at until one of them crosses
/// into another cell, so those that stay put cost nothing.
class InterestGrid
{
public:
    /// Hears of each pair that may have come near or parted.
    using Reconsider = FunctionRef<void(Recipient&, NetActor&)>;

    explicit InterestGrid(float distance) : cellSize_(distance / CellsPerDistance) {}

    [[nodiscard]] bool Sees(const Recipient& viewer, const NetActor& actor) const;

    /// Adds it, or follows its location.
    void Place(NetActor& actor, Reconsider reconsider);
    void Remove(NetActor& actor);
    /// Nothing takes the viewer out.
    void Place(Recipient& viewer, std::optional<Vec3> location, Reconsider reconsider);

private:
    static constexpr float CellsPerDistance = 6;
    /// How far, in cells, something may go past a border before it has crossed it; for one that dithers there.
    static constexpr float Slack = 0.1F;
    static constexpr int Reach = 7;

    struct Cell
    {
        std::vector<NetActor*> actors;
        std::vector<Recipient*> viewers;
    };

    [[nodiscard]] static bool AreNear(glm::ivec2 first, glm::ivec2 second);
    [[nodiscard]] static std::uint64_t GetKey(glm::ivec2 cell) { return std::bit_cast<std::uint64_t>(cell); }
    [[nodiscard]] glm::ivec2 ChooseCell(const Vec3& location, std::optional<glm::ivec2> present) const;
    /// The cells that are near `centre` and not near `except`.
    static void ForEachNear(std::optional<glm::ivec2> centre, std::optional<glm::ivec2> except,
                            FunctionRef<void(std::uint64_t)> visit);
    void DropIfEmpty(std::uint64_t key);

    float cellSize_;
    std::unordered_map<std::uint64_t, Cell> cells_;
    std::unordered_map<const Recipient*, glm::ivec2> viewers_;
};
}

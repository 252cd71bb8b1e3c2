#pragma once

#include "src/TickPace.h"

#include <lantern/world/detail/TickFunction.h>

#include <functional>
#include <vector>

namespace lantern
{
/// One tick of one exact class, with a bit for each of its objects; or a system.
class TickLoop
{
public:
    /// Those of a class, with its overrides in the place of what they override.
    static std::vector<TickLoop> ListFor(const Class& exact);
    static TickLoop ForSystem(LifetimeId owner, SystemSettings settings, std::vector<SystemAccess> access,
                              std::function<void(float)> run);

    /// Off holds at once. Each says whether Refresh has become necessary, which on waits for.
    bool SetWanted(std::uint32_t index, bool isWanted) { return SetBit(&Block::wanted, index, isWanted); }
    bool SetSuspended(std::uint32_t index, bool isSuspended) { return SetBit(&Block::suspended, index, isSuspended); }
    void Refresh();

    /// An object that runs alone has a step of its own in the schedule, and RunBlocks leaves it out. Call Refresh next.
    void SetAlone(std::uint32_t index);
    void ClearAlone();

    void SetInterval(std::uint32_t index, float seconds);
    /// Gives it the interval that its class declares, unless it has one.
    void StartPace(std::uint32_t index);
    [[nodiscard]] float GetInterval(std::uint32_t index) const;
    /// Leaves nothing for the next object in that place.
    void Forget(std::uint32_t index);

    [[nodiscard]] std::size_t CountBlocks() const { return running_.size(); }
    void RunBlocks(std::size_t slot, std::size_t begin, std::size_t end, float dt, const void* volatile& current);
    void RunAlone(std::size_t slot, std::uint32_t index, float dt, const void* volatile& current);

    [[nodiscard]] bool IsParallelSystem() const { return !access.empty(); }
    [[nodiscard]] bool IsDeadSystem() const { return system && !systemOwner.IsAlive(); }

    std::string name;
    std::vector<TickSlot> slots;
    std::vector<std::string> after;
    bool runsWhilePaused = false;
    /// Where each slot comes in the present schedule. Empty until it is in one.
    std::vector<std::uint32_t> positions;

    const Class* type = nullptr;
    const TickFunction* function = nullptr;
    const detail::ObjectPool* pool = nullptr;

    std::function<void(float)> system;
    LifetimeId systemOwner;
    TickPace systemPace;
    std::vector<SystemAccess> access;

private:
    static constexpr std::uint32_t BlockSize = detail::ObjectPool::BlockSize;

    struct Block
    {
        std::uint64_t wanted = 0;
        std::uint64_t suspended = 0;
        std::uint64_t paced = 0;
        std::uint64_t alone = 0;
        std::uint64_t runningAlone = 0;
    };

    static std::uint64_t GetBit(std::uint32_t index) { return std::uint64_t{1} << (index % BlockSize); }
    [[nodiscard]] bool IsSet(std::uint64_t Block::* mask, std::uint32_t index) const;
    Block& RequireBlock(std::uint32_t index);
    bool SetBit(std::uint64_t Block::* mask, std::uint32_t index, bool isSet);
    void RunOne(std::size_t slot, std::uint32_t index, float dt, const void* volatile& current);

    std::vector<Block> blocks_;
    /// The wanted, less the suspended, those that run alone, and those switched on during the present stage.
    std::vector<std::uint64_t> running_;
    std::vector<TickPace> paces_; ///< For each object, one for each slot.
    bool isStale_ = false;
};

/// A loop in one of the stages that it declares.
struct TickRun
{
    TickLoop* loop = nullptr;
    std::uint32_t slot = 0;

    [[nodiscard]] TickSlot GetDeclared() const { return loop->slots[slot]; }
    bool operator==(const TickRun&) const = default;
};
}

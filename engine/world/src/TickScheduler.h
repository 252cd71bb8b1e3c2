#pragma once

#include "src/ParallelBatch.h"
#include "src/TickOrder.h"

#include <lantern/world/detail/TickFunction.h>

#include <array>
#include <functional>
#include <memory>
#include <vector>

namespace lantern
{
class TransformStore;

/// Orders a world's classes and systems, and runs one loop for each. Objects only set and clear their bit.
class TickScheduler
{
public:
    TickScheduler(const Services& services, TransformStore& transforms) : services_(services), transforms_(transforms)
    {
    }

    /// Sets all of an object's ticks.
    void Switch(const Object& object, detail::TickSwitch state)
    {
        detail::ObjectPool& pool = detail::ObjectPool::Of(object);
        if (!pool.ownerData) [[unlikely]]
            AddClass(pool);
        for (Loop* loop : *static_cast<ClassLoops*>(pool.ownerData))
        {
            const bool isOn = state == detail::TickSwitch::AsDeclared ? !loop->function->startsDisabled
                                                                      : state == detail::TickSwitch::On;
            SetBit(*loop, loop->wanted, detail::ObjectPool::IndexOf(object), isOn);
        }
    }
    /// Holds back all of an object's ticks, and leaves their switches as they are. Call Switch first.
    void Suspend(const Object& object, bool isSuspended)
    {
        for (Loop* loop : *static_cast<ClassLoops*>(detail::ObjectPool::Of(object).ownerData))
            SetBit(*loop, loop->suspended, detail::ObjectPool::IndexOf(object), isSuspended);
    }
    void SwitchOne(const Object& object, std::string_view method, bool enabled);

    void AddSystem(LifetimeId owner, SystemSettings settings, std::function<void(float)> run);
    void RunStage(TickStage stage, float dt, bool isPaused);
    [[nodiscard]] std::vector<ScheduledTick> GetSchedule(std::span<const Class* const> moreClasses) const;

private:
    /// One tick of one exact class, or a system.
    struct Loop
    {
        std::string name;
        bool runsWhilePaused = false;

        const Class* type = nullptr;
        const TickFunction* function = nullptr;
        const detail::ObjectPool* pool = nullptr;
        std::vector<std::uint64_t> wanted;
        std::vector<std::uint64_t> suspended;
        std::vector<std::uint64_t>
            running; ///< `wanted`, less the suspended and those switched on during the present stage.
        bool isStale = false;

        std::function<void(float)> system;
        LifetimeId systemOwner;
        TickSlot systemSlot;
    };
    using ClassLoops = std::vector<Loop*>;

    static std::vector<Loop> ListLoops(const Class& exact);
    static std::vector<TickNode> Sort(std::span<const Loop* const> loops);
    void AddClass(detail::ObjectPool& pool);
    void SetBit(Loop& loop, std::vector<std::uint64_t>& mask, std::uint32_t index, bool isSet);
    void Update();
    void Run(Loop& loop, float dt);
    void RunInParallel(const Loop& loop, float dt);

    const Services& services_;
    TransformStore& transforms_;
    std::vector<std::unique_ptr<Loop>> loops_;
    std::vector<std::unique_ptr<ClassLoops>> classes_;
    std::vector<Loop*> staleLoops_;
    std::array<std::vector<Loop*>, TickStageCount> stages_;
    std::vector<ParallelBatch> batches_;
    bool needsSort_ = false;
    bool isRunning_ = false;
};
}

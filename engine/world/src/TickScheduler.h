#pragma once

#include "src/ParallelBatch.h"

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
            SetBit(*loop, detail::ObjectPool::IndexOf(object), isOn);
        }
    }
    void SwitchOne(const Object& object, std::string_view method, bool enabled);

    void AddSystem(LifetimeId owner, SystemSettings settings, std::function<void(float)> run);
    void RunStage(TickStage stage, float dt, bool isPaused);
    [[nodiscard]] std::vector<ScheduledTick> GetSchedule();

private:
    /// One tick of one exact class, or a system.
    struct Loop
    {
        std::string name;
        bool runsWhilePaused = false;

        const detail::ObjectPool* pool = nullptr;
        const TickFunction* function = nullptr;
        std::vector<std::uint64_t> wanted;
        std::vector<std::uint64_t> running; ///< `wanted`, less those switched on during the present stage.
        bool isStale = false;

        std::function<void(float)> system;
        LifetimeId systemOwner;
        TickSlot systemSlot;
    };
    using ClassLoops = std::vector<Loop*>;
    struct Entry
    {
        Loop* loop;
        std::uint8_t priority;
    };

    void AddClass(detail::ObjectPool& pool);
    void SetBit(Loop& loop, std::uint32_t index, bool isOn);
    void Update();
    void Run(Loop& loop, float dt);
    void RunInParallel(const Loop& loop, float dt);

    const Services& services_;
    TransformStore& transforms_;
    std::vector<std::unique_ptr<Loop>> loops_;
    std::vector<std::unique_ptr<ClassLoops>> classes_;
    std::vector<Loop*> staleLoops_;
    std::array<std::vector<Entry>, TickStageCount> stages_;
    std::vector<ParallelBatch> batches_;
    bool needsSort_ = false;
    bool isRunning_ = false;
};
}

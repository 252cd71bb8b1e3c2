#pragma once

#include "src/ParallelBatch.h"
#include "src/TickPlan.h"
#include "src/Tickables.h"

#include <array>
#include <memory>
#include <set>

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
        if (!RequireClass(object).loops.empty())
            SwitchLoops(object, state);
    }
    [[gnu::noinline]] void SwitchLoops(const Object& object, detail::TickSwitch state)
    {
        SwitchSome(object, RequireClass(object).loops, state);
    }
    void SwitchSome(const Object& object, std::span<TickLoop* const> loops, detail::TickSwitch state)
    {
        const std::uint32_t index = detail::ObjectPool::IndexOf(object);
        for (TickLoop* loop : loops)
        {
            const bool isOn = state == detail::TickSwitch::AsDeclared ? !loop->function->startsDisabled
                                                                      : state == detail::TickSwitch::On;
            if (loop->function->interval > 0) [[unlikely]]
                loop->StartPace(index);
            if (loop->SetWanted(index, isOn))
                staleLoops_.push_back(loop);
        }
    }
    /// Holds back all of an object's ticks, and leaves their switches as they are.
    void Suspend(const Object& object, bool isSuspended)
    {
        for (TickLoop* loop : RequireClass(object).loops)
            if (loop->SetSuspended(detail::ObjectPool::IndexOf(object), isSuspended))
                staleLoops_.push_back(loop);
    }
    void SwitchOne(const Object& object, std::string_view method, bool enabled);
    /// The last thing before an actor's or a component's lifetime ends.
    static void Forget(const Object& object)
    {
        const auto* own = static_cast<const ClassLoops*>(detail::ObjectPool::Of(object).ownerData);
        if (own && own->hasObjectRules) [[unlikely]]
            own->scheduler.ForgetRules(object);
    }

    /// These serve actors and components alike, from their constructors on. No method means all.
    static void SetInterval(const Object& object, std::string_view method, float seconds);
    static Result<> AddPrerequisite(const Object& object, std::string_view method, const Object& first,
                                    std::string_view firstMethod);
    static void RemovePrerequisite(const Object& object, const Object& first);
    static Result<> SetLeader(const Object& object, const Object* leader);

    /// Between stages, after the object's class has been given other ticks. Returns the loops that are new.
    std::vector<TickLoop*> FollowClass(const Object& object);

    void AddSystem(TickLoop system);
    [[nodiscard]] Tickables& GetTickables() { return tickables_; }

    /// The order changes only here, since a tick that moved to another stage in mid-frame would be lost or doubled.
    void BeginFrame();
    void RunStage(TickStage stage, float dt, bool isPaused);
    [[nodiscard]] std::vector<ScheduledTick> GetSchedule(std::span<const Class* const> moreClasses) const;

private:
    struct ClassLoops
    {
        TickScheduler& scheduler;
        std::vector<TickLoop*> loops;
        bool hasObjectRules = false; ///< Some object has had an interval, or been in a link.
    };
    struct DueSystem
    {
        const TickLoop* loop;
        float dt;
    };

    ClassLoops& RequireClass(const Object& object)
    {
        detail::ObjectPool& pool = detail::ObjectPool::Of(object);
        return pool.ownerData ? *static_cast<ClassLoops*>(pool.ownerData) : AddClass(pool);
    }
    ClassLoops& AddClass(detail::ObjectPool& pool);
    TickLoop& AddLoop(TickLoop loop);
    [[nodiscard]] std::vector<TickLoop*> ListLiveLoops() const;
    const LoopGraph& GetGraph();
    void InsertNewLoops();

    /// Null for a class's defaults, which have no world, and for what has been destroyed.
    static TickScheduler* Find(const Object& object);
    TickLoop* FindLoop(const Object& object, std::string_view method);
    Result<> Link(const Object& object, FunctionRef<bool(const TickLoop&)> isFollower, const Object& first,
                  std::string_view firstMethod, bool isToLeader);
    void Unlink(const Object& object, FunctionRef<bool(const TickLink&)> isUnwanted);
    void ForgetRules(const Object& object);

    void Run(const TickStep& step, float dt);
    void RunInParallel(TickRun run, float dt);
    void RunDueSystems();
    void ApplyBatches(std::size_t count);

    const Services& services_;
    TransformStore& transforms_;
    std::vector<std::unique_ptr<TickLoop>> loops_;
    std::vector<std::unique_ptr<ClassLoops>> classes_;
    std::vector<TickLoop*> staleLoops_;
    std::optional<LoopGraph> graph_;
    TickLinks links_;
    Tickables tickables_;
    std::array<std::vector<TickStep>, TickStageCount> stages_;
    std::vector<DueSystem> dueSystems_;
    std::vector<ParallelBatch> batches_;
    std::set<std::string> reportedCycles_;
    bool needsPlan_ = false;
    bool hasNewLoops_ = false;
    bool hasLoners_ = false; ///< Some object runs apart from its class.
    bool isRunning_ = false;
};
}

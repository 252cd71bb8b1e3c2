#pragma once

#include <lantern/object/Object.h>

#include <memory>

namespace lantern
{
namespace detail
{
class Tape;
}

/// Destroys what NewObject made once no chain of Handle properties leads to it from the root set: the actors,
/// components, subsystems and whatever else NewObject did not make, and what AddToRoot adds. It works a little at
/// the end of each frame. An engine has one among its services. Game thread only.
class OBJECT_API GarbageCollector
{
public:
    /// Heaps whose services hold it use it, and must go before it.
    GarbageCollector();
    ~GarbageCollector();
    GarbageCollector(const GarbageCollector&) = delete;
    GarbageCollector& operator=(const GarbageCollector&) = delete;

    /// Keeps an object for as long as `owner` lives: the way for a module or a plain class to hold one.
    template <LifetimeOwner Owner>
    void AddToRoot(const Object& object, const Owner& owner)
    {
        SetRooted(object, owner.GetLifetime(), true);
    }
    template <LifetimeOwner Owner>
    void RemoveFromRoot(const Object& object, const Owner& owner)
    {
        SetRooted(object, owner.GetLifetime(), false);
    }

    /// Starts a collection at the end of this frame, or after the one that is under way.
    void RequestCollection();
    /// At the end of this frame all garbage goes, however long that takes.
    void RequestFullCollection();
    /// True also while one is only requested.
    [[nodiscard]] bool IsCollecting() const;

    // For the engine only.

    /// The engine calls it at the end of a frame, when no object is on the call stack. A collection starts by itself
    /// after `intervalSeconds`, or once the collected objects have doubled.
    void RunSlice(double dt, double budgetSeconds, double intervalSeconds, detail::Tape* tape = nullptr);

private:
    friend class ObjectHeap;
    class State;

    void SetRooted(const Object& object, LifetimeId owner, bool isRooted);
    void AddPool(detail::ObjectPool& pool);
    void RemovePool(detail::ObjectPool& pool);
    void AddObject(LifetimeId id);

    std::unique_ptr<State> state_;
};
}

#pragma once

#include <lantern/core/Lifetime.h>

#include <array>
#include <deque>
#include <functional>
#include <optional>
#include <vector>

namespace lantern
{
/// How a timer counts.
struct TimerSettings
{
    bool repeats = false;
    /// Goes on during a pause, and ignores dilation.
    bool isRealTime = false;
    /// Takes the place of the period, the first time.
    std::optional<double> firstDelay;
};

/// Refers to a timer. It may be kept for ever, also after its world has gone; dropping it does not stop the timer.
class WORLD_API TimerHandle
{
public:
    TimerHandle() = default;

    /// Whether it is still to fire. A paused timer is.
    [[nodiscard]] bool IsActive() const;
    /// Seconds until it fires, on its own clock; 0 if it is not active.
    [[nodiscard]] double GetRemaining() const;
    /// Stops it for good. Safe from any callback, its own too, and on a timer that has ended.
    void Clear() const;
    /// Holds it where it is, or lets it go on.
    void SetPaused(bool paused) const;

private:
    friend class TimerManager;
    explicit TimerHandle(LifetimeId id) : id_(id) {}

    LifetimeId id_;
};

/// Calls functions later. Each world has one, and the Engine another that outlasts maps. Game thread only.
class WORLD_API TimerManager
{
public:
    /// A repeating timer fires once for each period that has passed, but at most this often in one frame.
    static constexpr int MaxCallsPerFrame = 64;

    TimerManager() = default;
    ~TimerManager();
    TimerManager(const TimerManager&) = delete;
    TimerManager& operator=(const TimerManager&) = delete;

    /// Calls `callback` after `seconds`, unless `owner` has gone by then. With 0 seconds it is called when timers
    /// next run, and a repeating one once a frame. A parallel tick must wrap the call in World::Defer.
    template <LifetimeOwner Owner, std::invocable<> Callback>
    TimerHandle SetTimer(const Owner& owner, double seconds, Callback callback, const TimerSettings& settings = {})
    {
        return Add(owner.GetLifetime(), seconds, std::move(callback), settings);
    }
    /// The same for a member function of `owner`.
    template <LifetimeOwner Owner, class Method>
        requires std::is_member_function_pointer_v<Method>
    TimerHandle SetTimer(Owner& owner, double seconds, Method method, const TimerSettings& settings = {})
    {
        return Add(owner.GetLifetime(), seconds, [&owner, method] { (owner.*method)(); }, settings);
    }

    /// Clears all of an owner's timers. It looks at every timer, so prefer TimerHandle::Clear.
    template <LifetimeOwner Owner>
    void ClearTimers(const Owner& owner)
    {
        ClearOwned(owner.GetLifetime());
    }
    /// Those that are active.
    [[nodiscard]] std::size_t CountTimers() const;

private:
    friend class Engine;
    friend class TimerHandle;
    friend class WorldDriver;

    struct Timer
    {
        TimerManager* manager = nullptr;
        LifetimeId id;
        LifetimeId owner;
        std::function<void()> callback;
        double due = 0; ///< While it is paused, the seconds that remain.
        double period = 0;
        std::uint64_t ticket = 0; ///< That of its one entry that counts.
        bool repeats = false;
        bool isRealTime = false;
        bool isPaused = false;
    };
    struct Entry
    {
        double due;
        std::uint64_t ticket;
        Timer* timer;
    };
    struct Clock
    {
        double now = 0;
        std::vector<Entry> heap;
        std::vector<Entry> arrivals; ///< They join the heap when timers next run, so a callback cannot loop for ever.
    };

    static Timer* Find(LifetimeId id);
    static bool IsLater(const Entry& first, const Entry& second);
    TimerHandle Add(LifetimeId owner, double seconds, std::function<void()> callback, const TimerSettings& settings);
    Clock& GetClock(const Timer& timer) { return clocks_[timer.isRealTime ? 1 : 0]; }
    void Enqueue(Timer& timer, double seconds);
    void Release(Timer& timer);
    void ClearOwned(LifetimeId owner);
    void DropEnded();
    void Advance(double gameSeconds, double realSeconds);
    void RunDue(bool isPaused);
    void Fire(Clock& clock, Timer& timer);

    detail::LifetimeAllocator lifetimes_;
    std::deque<Timer> timers_;
    std::vector<Timer*> free_;
    std::array<Clock, 2> clocks_;
    std::uint64_t lastTicket_ = 0;
    std::uint64_t nextDropTicket_ = 0;
};
}

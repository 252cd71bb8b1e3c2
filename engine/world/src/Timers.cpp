#include <lantern/core/Check.h>
#include <lantern/core/detail/Diagnostics.h>
#include <lantern/object/detail/ParallelAccess.h>
#include <lantern/world/Timers.h>

#include <algorithm>
#include <cmath>

namespace lantern
{
namespace
{
// Sixty frames of "1/60" must make a second, however that number was rounded.
constexpr double TimerSlack = 2e-5;
}

bool TimerHandle::IsActive() const
{
    return TimerManager::Find(id_) != nullptr;
}

double TimerHandle::GetRemaining() const
{
    const auto* timer = TimerManager::Find(id_);
    return timer ? std::max(timer->due - (timer->isPaused ? 0 : timer->manager->GetClock(*timer).now), 0.0) : 0;
}

void TimerHandle::Clear() const
{
    detail::CheckNotInParallelTick("clear a timer");
    if (auto* timer = TimerManager::Find(id_))
        timer->manager->Release(*timer);
}

void TimerHandle::SetPaused(bool paused) const
{
    detail::CheckNotInParallelTick("pause a timer");
    auto* timer = TimerManager::Find(id_);
    if (!timer || timer->isPaused == paused)
        return;
    timer->due = GetRemaining();
    timer->isPaused = paused;
    timer->ticket = 0;
    if (!paused)
        timer->manager->Enqueue(*timer, timer->due);
}

TimerManager::~TimerManager()
{
    // All end before any callback is destroyed, as what it holds may clear another.
    for (const Timer& timer : timers_)
        if (timer.id.IsAlive())
            lifetimes_.End(timer.id);
}

TimerManager::Timer* TimerManager::Find(LifetimeId id)
{
    auto* timer = static_cast<Timer*>(detail::ResolveLifetime(id.index, id.generation));
    return timer && timer->owner.IsAlive() ? timer : nullptr;
}

bool TimerManager::IsLater(const Entry& first, const Entry& second)
{
    return std::pair(first.due, first.ticket) > std::pair(second.due, second.ticket);
}

TimerHandle TimerManager::Add(LifetimeId owner, double seconds, std::function<void()> callback,
                              const TimerSettings& settings)
{
    detail::CheckNotInParallelTick("set a timer");
    const double delay = settings.firstDelay.value_or(seconds);
    LN_VERIFY(!std::isnan(seconds) && !std::isnan(delay), "A timer was set for a time that is not a number");
    if (free_.empty())
        free_.push_back(&timers_.emplace_back());
    Timer& timer = *free_.back();
    free_.pop_back();
    timer = {.manager = this,
             .id = lifetimes_.Begin(&timer),
             .owner = owner,
             .callback = std::move(callback),
             .period = std::max(seconds, 0.0),
             .repeats = settings.repeats,
             .isRealTime = settings.isRealTime};
    const TimerHandle handle(timer.id);
    Enqueue(timer, std::max(delay, 0.0));
    return handle;
}

void TimerManager::Enqueue(Timer& timer, double seconds)
{
    Clock& clock = GetClock(timer);
    timer.due = clock.now + seconds;
    timer.ticket = ++lastTicket_;
    clock.arrivals.push_back({timer.due, timer.ticket, &timer});
}

void TimerManager::Release(Timer& timer)
{
    const std::function<void()> destroyedLast = std::exchange(timer.callback, nullptr);
    lifetimes_.End(timer.id);
    timer.ticket = 0;
    free_.push_back(&timer);
}

void TimerManager::ClearOwned(LifetimeId owner)
{
    detail::CheckNotInParallelTick("clear a timer");
    // NOLINTNEXTLINE(modernize-loop-convert): what a callback holds may set more as it goes
    for (std::size_t index = 0; index < timers_.size(); ++index)
        if (Timer& timer = timers_[index]; timer.owner == owner && timer.id.IsAlive())
            Release(timer);
}

std::size_t TimerManager::CountTimers() const
{
    return std::ranges::count_if(timers_, [](const Timer& timer) { return Find(timer.id) != nullptr; });
}

// Long timers that were cleared or lost their owner would otherwise pile up. It comes seldom enough to cost a constant
// for each timer that is set.
void TimerManager::DropEnded()
{
    // NOLINTNEXTLINE(modernize-loop-convert): what a callback holds may set more as it goes
    for (std::size_t index = 0; index < timers_.size(); ++index)
        if (Timer& timer = timers_[index]; timer.id.IsAlive() && !timer.owner.IsAlive())
            Release(timer);
    const auto isStale = [](const Entry& entry) { return entry.ticket != entry.timer->ticket; };
    for (Clock& clock : clocks_)
    {
        std::erase_if(clock.arrivals, isStale);
        std::erase_if(clock.heap, isStale);
        std::ranges::make_heap(clock.heap, IsLater);
    }
    nextDropTicket_ = lastTicket_ + timers_.size() / 2 + 64;
}

void TimerManager::Advance(double gameSeconds, double realSeconds)
{
    clocks_[0].now += gameSeconds;
    clocks_[1].now += realSeconds;
}

void TimerManager::RunDue(bool isPaused)
{
    if (lastTicket_ > nextDropTicket_)
        DropEnded();
    for (Clock& clock : clocks_)
    {
        for (const Entry& entry : clock.arrivals)
        {
            clock.heap.push_back(entry);
            std::ranges::push_heap(clock.heap, IsLater);
        }
        clock.arrivals.clear();
    }
    for (Clock& clock : std::span(clocks_).subspan(isPaused ? 1 : 0))
    {
        while (!clock.heap.empty() && clock.heap.front().due <= clock.now + TimerSlack)
        {
            std::ranges::pop_heap(clock.heap, IsLater);
            const Entry entry = clock.heap.back();
            clock.heap.pop_back();
            if (entry.ticket == entry.timer->ticket)
                Fire(clock, *entry.timer);
        }
    }
}

// The timer is ended or queued again first, so that its callback sees how it will stand afterwards.
void TimerManager::Fire(Clock& clock, Timer& timer)
{
    const LifetimeId id = timer.id;
    const bool isWanted = timer.owner.IsAlive();
    std::function<void()> callback = std::exchange(timer.callback, nullptr);
    if (!isWanted || !timer.repeats)
        Release(timer);
    else if (timer.period <= TimerSlack)
        Enqueue(timer, 0);
    else
    {
        const double earliest = clock.now + TimerSlack - (MaxCallsPerFrame - 1.5) * timer.period;
        timer.due = std::max(timer.due + timer.period, earliest);
        timer.ticket = ++lastTicket_;
        clock.heap.push_back({timer.due, timer.ticket, &timer});
        std::ranges::push_heap(clock.heap, IsLater);
    }
    if (!isWanted)
        return;
    const detail::Activity activity("the callback of a", "timer");
    callback();
    if (id.IsAlive())
        timer.callback = std::move(callback);
}
}

#pragma once

#include <lantern/core/Lifetime.h>

#include <functional>
#include <mutex>
#include <vector>

namespace lantern
{
/// Carries results from other threads to the game thread, which applies them in FrameStart.
class CORE_API MainThreadQueue
{
public:
    /// Any thread. The task is dropped if its owner has gone by then.
    void Post(LifetimeId owner, std::function<void()> task);

    /// Runs what was posted before this call, in order.
    void RunPending();

private:
    struct Entry
    {
        LifetimeId owner;
        std::function<void()> task;
    };

    std::mutex mutex_;
    std::vector<Entry> posted_;
};
}

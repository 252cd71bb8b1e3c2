#pragma once

#include <lantern/core/Lifetime.h>

#include <functional>
#include <mutex>
#include <optional>
#include <vector>

namespace lantern
{
namespace detail
{
class Tape;
}

/// Carries results from other threads to the game thread, which applies them in FrameStart.
class CORE_API MainThreadQueue
{
public:
    /// Any thread. The task is dropped if its owner has gone by then.
    void Post(LifetimeId owner, std::function<void()> task);

    // For the engine only.

    /// Runs what was posted before this call, in order. A replay runs what the recorded frame ran, and waits for it.
    void RunPending(detail::Tape* tape = nullptr);

private:
    struct Entry
    {
        LifetimeId owner;
        std::function<void()> task;
    };

    [[nodiscard]] std::optional<Entry> Await(std::uint32_t kind);

    std::mutex mutex_;
    std::vector<Entry> posted_;
};
}

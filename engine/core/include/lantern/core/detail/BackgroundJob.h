#pragma once

#include <atomic>
#include <functional>
#include <memory>

namespace lantern
{
class TaskPool;
}

namespace lantern::detail
{
/// Work on a worker thread that cannot outlast its holder. It may write to members that are declared before it, and
/// the holder may read those once it is done.
class CORE_API BackgroundJob
{
public:
    /// Long work should look at `isCancelled` now and then.
    BackgroundJob(TaskPool& pool, std::function<void(const std::atomic<bool>& isCancelled)> work);
    /// Cancels, and waits.
    ~BackgroundJob();
    BackgroundJob(const BackgroundJob&) = delete;
    BackgroundJob& operator=(const BackgroundJob&) = delete;

    [[nodiscard]] bool IsDone() const { return flags_->isDone; }
    void Wait() const { flags_->isDone.wait(false); }
    void Cancel() { flags_->isCancelled = true; }

private:
    struct Flags
    {
        std::atomic<bool> isDone = false;
        std::atomic<bool> isCancelled = false;
    };
    std::shared_ptr<Flags> flags_ = std::make_shared<Flags>();
};
}

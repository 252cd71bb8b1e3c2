#include <lantern/core/TaskPool.h>
#include <lantern/core/detail/BackgroundJob.h>

namespace lantern::detail
{
BackgroundJob::BackgroundJob(TaskPool& pool, std::function<void(const std::atomic<bool>&)> work)
{
    pool.Submit([flags = flags_, work = std::move(work)]() mutable {
        work(flags->isCancelled);
        work = nullptr;
        flags->isDone = true;
        flags->isDone.notify_all();
    });
}

BackgroundJob::~BackgroundJob()
{
    Cancel();
    Wait();
}
}

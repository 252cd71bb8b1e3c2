#include <lantern/core/Check.h>
#include <lantern/core/FrameArena.h>
#include <lantern/core/TaskPool.h>
#include <lantern/core/detail/Os.h>

#include <taskflow/taskflow.hpp>

namespace lantern
{
namespace
{
class WorkerSetUp final : public tf::WorkerInterface
{
    void scheduler_prologue(tf::Worker& worker) override { os::SetUpThread(Format("Worker {}", worker.id() + 1)); }
    void scheduler_epilogue(tf::Worker& /*worker*/, std::exception_ptr /*error*/) override {}
};

// Shared with the helpers, because one that was busy elsewhere may arrive after the loop is over.
struct SharedLoop
{
    void Work()
    {
        for (std::size_t batch = nextBatch++; batch < batchCount; batch = nextBatch++)
        {
            body(batch * batchSize, std::min(count, (batch + 1) * batchSize));
            if (++batchesDone == batchCount)
                batchesDone.notify_one();
        }
    }

    FunctionRef<void(std::size_t, std::size_t)> body;
    std::size_t count;
    std::size_t batchSize;
    std::size_t batchCount;
    std::atomic<std::size_t> nextBatch = 0;
    std::atomic<std::size_t> batchesDone = 0;
};
}

struct TaskPool::Executor : tf::Executor
{
    using tf::Executor::Executor;
};

int TaskPool::GetDefaultWorkerCount()
{
    return std::clamp(os::CountUsableCores() - 1, 1, 16);
}

TaskPool::TaskPool(int workerCount) : workerCount_(workerCount)
{
    LN_VERIFY(workerCount >= 0 && workerCount <= MaxWorkers, "A pool has 0 to {} workers", MaxWorkers);
    if (workerCount > 0)
        executor_ = std::make_unique<Executor>(workerCount, tf::make_worker_interface<WorkerSetUp>());
}

TaskPool::~TaskPool() = default;

void TaskPool::Submit(std::function<void()> task)
{
    if (!executor_)
    {
        task();
        return;
    }
    // Taskflow would swallow an exception; noexcept turns it into a crash report.
    executor_->silent_async([task = std::move(task)]() noexcept {
        task();
        detail::ResetFrameArena();
    });
}

void TaskPool::ParallelFor(std::size_t count, std::size_t batchSize, FunctionRef<void(std::size_t, std::size_t)> body)
{
    LN_VERIFY(batchSize > 0, "ParallelFor needs a batch size of at least 1");
    const std::size_t batchCount = count / batchSize + (count % batchSize != 0 ? 1 : 0);
    if (batchCount <= 1 || !executor_)
    {
        SharedLoop{body, count, batchSize, batchCount}.Work();
        return;
    }

    const auto loop = std::make_shared<SharedLoop>(body, count, batchSize, batchCount);
    for (std::size_t helper = std::min<std::size_t>(workerCount_, batchCount - 1); helper > 0; --helper)
        Submit([loop] { loop->Work(); });
    loop->Work();
    for (std::size_t done = loop->batchesDone; done != batchCount; done = loop->batchesDone)
        loop->batchesDone.wait(done);
}
}

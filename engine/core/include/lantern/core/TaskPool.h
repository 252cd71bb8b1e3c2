#pragma once

#include <lantern/core/FunctionRef.h>

#include <cstddef>
#include <functional>
#include <memory>

namespace lantern
{
/// An engine's worker threads, shared by ticks, physics and loading. Any thread may use it.
class CORE_API TaskPool
{
public:
    static constexpr int MaxWorkers = 256;

    /// One fewer than the cores that the process may use, since the thread that waits for work also does some.
    [[nodiscard]] static int GetDefaultWorkerCount();

    /// With no workers, every task runs at once on the thread that submits it.
    explicit TaskPool(int workerCount);
    /// Waits for the tasks that remain.
    ~TaskPool();
    TaskPool(const TaskPool&) = delete;
    TaskPool& operator=(const TaskPool&) = delete;

    [[nodiscard]] int GetWorkerCount() const { return workerCount_; }

    /// Each call allocates, so submit a few large tasks.
    void Submit(std::function<void()> task);

    /// Calls body(begin, end) over 0..count in ranges of `batchSize`, here and on idle workers, and returns when
    /// all are done. The ranges are the same at any worker count. It may be nested.
    void ParallelFor(std::size_t count, std::size_t batchSize, FunctionRef<void(std::size_t, std::size_t)> body);

private:
    struct Executor;
    std::unique_ptr<Executor> executor_;
    int workerCount_;
};
}

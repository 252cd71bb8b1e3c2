#pragma once

#include "src/JoltTypes.h"

#include <lantern/core/TaskPool.h>

#include <Jolt/Core/FixedSizeFreeList.h>
#include <Jolt/Core/JobSystemWithBarrier.h>

#include <memory>

namespace lantern::physics
{
/// Runs Jolt's jobs on the engine's workers. The thread that waits runs any job that they have not taken, so a busy
/// or empty pool only makes a step slower. A step submits one task for each helper, however many jobs it has.
class PoolJobSystem final : public JPH::JobSystemWithBarrier
{
public:
    explicit PoolJobSystem(TaskPool& pool);

    /// Around each update. A few bodies are not worth waking a worker for.
    void BeginStep(std::size_t awakeBodies);
    void EndStep();

    int GetMaxConcurrency() const override { return helperCount_ + 1; }
    JobHandle CreateJob(const char* name, JPH::ColorArg color, const JobFunction& function,
                        JPH::uint32 dependencies) override;

private:
    struct Shared;

    void QueueJob(Job* job) override { QueueJobs(&job, 1); }
    void QueueJobs(Job** jobs, JPH::uint count) override;
    void FreeJob(Job* job) override { jobs_.DestructObject(job); }

    TaskPool& pool_;
    int helperCount_ = 0;
    std::shared_ptr<Shared> shared_;
    JPH::FixedSizeFreeList<Job> jobs_;
};
}

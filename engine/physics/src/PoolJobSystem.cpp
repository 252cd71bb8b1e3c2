#include "src/PoolJobSystem.h"

#include <lantern/core/Check.h>

#include <Jolt/Physics/PhysicsSettings.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <vector>

namespace lantern::physics
{
/// Outlives the job system, because a helper that was busy elsewhere may arrive long after its step.
struct PoolJobSystem::Shared
{
    void Help()
    {
        std::unique_lock lock(mutex);
        while (isStepping)
        {
            if (queue.empty())
            {
                hasWork.wait(lock);
                continue;
            }
            Job* job = queue.front();
            queue.erase(queue.begin());
            ++runningJobs;
            lock.unlock();
            job->Execute();
            job->Release();
            lock.lock();
            if (--runningJobs == 0 && !isStepping)
                isIdle.notify_one();
        }
        --helpers;
    }

    std::mutex mutex;
    std::condition_variable hasWork;
    std::condition_variable isIdle;
    std::vector<Job*> queue;
    int helpers = 0; ///< Submitted and not yet returned.
    int runningJobs = 0;
    bool isStepping = false;
};

PoolJobSystem::PoolJobSystem(TaskPool& pool) : JobSystemWithBarrier(1), pool_(pool), shared_(std::make_shared<Shared>())
{
    constexpr JPH::uint JobsPerPage = 128;
    jobs_.Init(JPH::cMaxPhysicsJobs, JobsPerPage);
    shared_->queue.reserve(JobsPerPage);
}

void PoolJobSystem::BeginStep(std::size_t awakeBodies)
{
    constexpr std::size_t BodiesPerHelper = 64;
    constexpr std::size_t MaxHelpers = 31; // Jolt uses no more than 32 threads.
    helperCount_ =
        std::min(pool_.GetWorkerCount(), static_cast<int>(std::min(awakeBodies / BodiesPerHelper, MaxHelpers)));
    int missing = 0;
    {
        const std::scoped_lock lock(shared_->mutex);
        shared_->isStepping = helperCount_ > 0;
        missing = std::max(helperCount_ - shared_->helpers, 0);
        shared_->helpers += missing;
    }
    for (; missing > 0; --missing)
        pool_.Submit([shared = shared_] { shared->Help(); });
}

void PoolJobSystem::EndStep()
{
    std::unique_lock lock(shared_->mutex);
    shared_->isStepping = false;
    shared_->hasWork.notify_all();
    shared_->isIdle.wait(lock, [&] { return shared_->runningJobs == 0; });
    for (Job* job : shared_->queue)
        job->Release();
    shared_->queue.clear();
}

JPH::JobHandle PoolJobSystem::CreateJob(const char* name, JPH::ColorArg color, const JobFunction& function,
                                        JPH::uint32 dependencies)
{
    const JPH::uint32 index = jobs_.ConstructObject(name, color, this, function, dependencies);
    LN_VERIFY(index != decltype(jobs_)::cInvalidObjectIndex, "A physics step made more jobs than Jolt allows");
    Job* job = &jobs_.Get(index);
    JobHandle handle(job);
    if (dependencies == 0)
        QueueJob(job);
    return handle;
}

void PoolJobSystem::QueueJobs(Job** jobs, JPH::uint count)
{
    if (helperCount_ == 0)
        return;
    {
        const std::scoped_lock lock(shared_->mutex);
        // Where no helper has come, jobs that the waiting thread ran would otherwise pile up.
        std::erase_if(shared_->queue, [](Job* job) { return job->IsDone() && (job->Release(), true); });
        for (Job* job : std::span(jobs, count))
        {
            job->AddRef();
            shared_->queue.push_back(job);
        }
    }
    for (JPH::uint woken = 0; woken < count; ++woken)
        shared_->hasWork.notify_one();
}
}

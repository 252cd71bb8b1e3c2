#include "src/StepQueue.h"

#include <lantern/core/Check.h>
#include <lantern/core/Trace.h>
#include <lantern/core/detail/Os.h>
#include <lantern/physics/detail/Runtime.h>

#include <algorithm>

namespace lantern::physics
{
StepThread::StepThread(TaskPool& pool)
{
    LN_VERIFY(Runtime::IsStarted(), "Start a physics::Runtime before the physics thread");
    queue_ = std::make_unique<Queue>(pool);
}

StepThread::~StepThread() = default;

StepThread::Queue::Queue(TaskPool& pool) : jobs_(pool), thread_([this] { Run(); }) {}

StepThread::Queue::~Queue()
{
    {
        const std::scoped_lock lock(mutex_);
        isStopping_ = true;
    }
    added_.notify_one();
    thread_.join();
}

void StepThread::Queue::Add(Steppable& step)
{
    {
        const std::scoped_lock lock(mutex_);
        steps_.push_back(&step);
    }
    added_.notify_one();
}

void StepThread::Queue::WaitFor(const Steppable& step)
{
    std::unique_lock lock(mutex_);
    finished_.wait(lock, [&] { return !std::ranges::contains(steps_, &step); });
}

void StepThread::Queue::Run()
{
    os::SetUpThread("Physics");
    for (;;)
    {
        std::unique_lock lock(mutex_);
        added_.wait(lock, [&] { return isStopping_ || !steps_.empty(); });
        if (steps_.empty())
            return;
        Steppable& step = *steps_.front();
        lock.unlock();
        {
            const TraceScope trace("frame", "PhysicsStep");
            step.RunStep(jobs_);
        }
        lock.lock();
        steps_.erase(steps_.begin());
        lock.unlock();
        finished_.notify_all();
    }
}
}

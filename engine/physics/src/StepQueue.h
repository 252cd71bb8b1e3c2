#pragma once

#include "src/PoolJobSystem.h"

#include <lantern/physics/detail/StepThread.h>

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace lantern::physics
{
class Steppable
{
public:
    virtual void RunStep(PoolJobSystem& jobs) = 0;

protected:
    ~Steppable() = default;
};

class StepThread::Queue
{
public:
    explicit Queue(TaskPool& pool);
    ~Queue();

    void Add(Steppable& step);
    /// Returns once it is no longer queued or running.
    void WaitFor(const Steppable& step);

private:
    void Run();

    PoolJobSystem jobs_;
    std::mutex mutex_;
    std::condition_variable added_;
    std::condition_variable finished_;
    std::vector<Steppable*> steps_; ///< The first may be running.
    bool isStopping_ = false;
    std::thread thread_;
};
}

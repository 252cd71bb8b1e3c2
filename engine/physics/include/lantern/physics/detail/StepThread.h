#pragma once

#include <memory>

namespace lantern
{
class TaskPool;
}

namespace lantern::physics
{
/// An engine's physics thread. Its simulations step on it in the order that they were kicked, helped by idle workers.
class PHYSICS_API StepThread
{
public:
    /// Needs a Runtime. `pool` must outlive it, and it must outlive its simulations.
    explicit StepThread(TaskPool& pool);
    ~StepThread();
    StepThread(const StepThread&) = delete;
    StepThread& operator=(const StepThread&) = delete;

    class Queue;

private:
    friend class Simulation;
    std::unique_ptr<Queue> queue_;
};
}

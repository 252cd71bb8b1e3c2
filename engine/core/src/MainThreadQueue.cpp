#include <lantern/core/MainThreadQueue.h>

namespace lantern
{
void MainThreadQueue::Post(LifetimeId owner, std::function<void()> task)
{
    const std::scoped_lock lock(mutex_);
    posted_.push_back({owner, std::move(task)});
}

void MainThreadQueue::RunPending()
{
    std::vector<Entry> due;
    {
        const std::scoped_lock lock(mutex_);
        due.swap(posted_);
    }
    for (const Entry& entry : due)
        if (entry.owner.IsAlive())
            entry.task();
}
}

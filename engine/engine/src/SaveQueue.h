#pragma once

#include <lantern/core/TaskPool.h>

#include <condition_variable>
#include <deque>
#include <mutex>

namespace lantern
{
/// Runs writes on the task pool, one at a time and in order.
class SaveQueue : public std::enable_shared_from_this<SaveQueue>
{
public:
    void Add(TaskPool& pool, std::function<void()> write)
    {
        std::unique_lock lock(mutex_);
        waiting_.push_back(std::move(write));
        if (std::exchange(isBusy_, true))
            return;
        lock.unlock();
        pool.Submit([self = shared_from_this()] { self->Drain(); });
    }

    void Wait()
    {
        std::unique_lock lock(mutex_);
        becameIdle_.wait(lock, [this] { return !isBusy_; });
    }

private:
    void Drain()
    {
        std::unique_lock lock(mutex_);
        while (!waiting_.empty())
        {
            const std::function<void()> write = std::move(waiting_.front());
            waiting_.pop_front();
            lock.unlock();
            write();
            lock.lock();
        }
        isBusy_ = false;
        becameIdle_.notify_all();
    }

    std::mutex mutex_;
    std::condition_variable becameIdle_;
    std::deque<std::function<void()>> waiting_;
    bool isBusy_ = false;
};
}

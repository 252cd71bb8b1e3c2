#include "src/HangReport.h"

#include <lantern/core/Log.h>
#include <lantern/core/detail/Diagnostics.h>
#include <lantern/core/detail/Os.h>

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace lantern::detail
{
class WatchdogThread
{
public:
    static WatchdogThread& Get()
    {
        static auto* const Instance = new WatchdogThread;
        return *Instance;
    }

    void Add(Watchdog& watchdog)
    {
        const std::scoped_lock lock(membershipMutex_, mutex_);
        watched_.push_back(&watchdog);
        if (watched_.size() == 1)
            thread_ = std::thread([this] { Run(); });
    }

    void Remove(Watchdog& watchdog)
    {
        const std::scoped_lock membership(membershipMutex_);
        std::unique_lock lock(mutex_);
        std::erase(watched_, &watchdog);
        if (!watched_.empty())
            return;
        lock.unlock();
        wake_.notify_one();
        thread_.join();
    }

private:
    static constexpr std::chrono::milliseconds Period{250};

    void Run()
    {
        os::SetUpThread("Watchdog");
        std::unique_lock lock(mutex_);
        while (!wake_.wait_for(lock, Period, [this] { return watched_.empty(); }))
            for (Watchdog* watchdog : watched_)
                Check(*watchdog);
    }

    // Silence is counted in checks, not by the clock, so a process that was suspended has not hung.
    static void Check(Watchdog& watchdog)
    {
        const std::uint64_t beats = watchdog.beats_.load(std::memory_order_relaxed);
        if (std::exchange(watchdog.beatsSeen_, beats) != beats)
        {
            watchdog.silence_ = 0;
            watchdog.hasReported_ = false;
            return;
        }
        watchdog.silence_ += std::chrono::duration<double>(Period).count();
        const double timeout = watchdog.timeout_.load(std::memory_order_relaxed);
        if (timeout <= 0 || watchdog.silence_ < timeout || std::exchange(watchdog.hasReported_, true) ||
            os::IsDebuggerAttached())
            return;
        const std::string report = WriteHangReport(watchdog.silence_);
        LogError("The game thread has not moved for {:.1f} seconds. {}", watchdog.silence_,
                 report.empty() ? "No report could be written" : "The report is " + report);
    }

    std::mutex membershipMutex_; ///< Held while the thread starts or stops.
    std::mutex mutex_;
    std::condition_variable wake_;
    std::vector<Watchdog*> watched_;
    std::thread thread_;
};

Watchdog::Watchdog()
{
    WatchdogThread::Get().Add(*this);
}

Watchdog::~Watchdog()
{
    WatchdogThread::Get().Remove(*this);
}
}

#pragma once

#include <atomic>
#include <cstdint>
#include <string>
#include <string_view>

namespace lantern::detail
{
/// Counted. While installed, a fault on any thread writes a report into `folder` and is then raised again.
CORE_API void InstallCrashHandler(const std::string& folder);
CORE_API void UninstallCrashHandler();

class Activity;
[[gnu::tls_model("initial-exec")]] extern CORE_API thread_local constinit Activity* innermostActivity;

/// Says in crash and hang reports what the thread was doing. The texts must outlive it.
class Activity
{
public:
    /// Runs in a signal handler, so it may only read.
    using SubjectNamer = std::string_view (*)(const void* subject);

    Activity(std::string_view activityKind, std::string_view activityName, SubjectNamer namer = nullptr,
             const void* firstSubject = nullptr)
        : outer(innermostActivity), kind(activityKind), name(activityName), nameSubject(namer), subject(firstSubject)
    {
        std::atomic_signal_fence(std::memory_order_release);
        innermostActivity = this;
    }
    ~Activity() { innermostActivity = outer; }
    Activity(const Activity&) = delete;
    Activity& operator=(const Activity&) = delete;

    Activity* const outer;
    const std::string_view kind;
    const std::string_view name;
    const SubjectNamer nameSubject;
    const void* volatile subject; ///< What it is working on just now, if anything.
    bool isForgiving = false;
};

/// An activity that calls the engine for a script. A check that fails in it, and in no activity within it, is about
/// the call's own arguments: it throws a FailedCheck, and does not end the process.
class ForgivingActivity : public Activity
{
public:
    struct CORE_API FailedCheck
    {
        std::string message;
    };

    ForgivingActivity(std::string_view activityKind, std::string_view activityName)
        : Activity(activityKind, activityName)
    {
        isForgiving = true;
    }
};

/// Writes every thread's stack into a report once Beat has not been called for too long, and lets the process go on.
/// It stays quiet under a debugger. All watchdogs in a process share one thread.
class CORE_API Watchdog
{
public:
    static constexpr int DefaultSeconds = 30;

    Watchdog();
    ~Watchdog();
    Watchdog(const Watchdog&) = delete;
    Watchdog& operator=(const Watchdog&) = delete;

    void Beat() { beats_.fetch_add(1, std::memory_order_relaxed); }
    /// Zero turns it off.
    void SetTimeout(double seconds) { timeout_.store(seconds, std::memory_order_relaxed); }

private:
    friend class WatchdogThread;

    std::atomic<std::uint64_t> beats_ = 0;
    std::atomic<double> timeout_ = DefaultSeconds;
    std::uint64_t beatsSeen_ = 0;
    double silence_ = 0;
    bool hasReported_ = false;
};
}

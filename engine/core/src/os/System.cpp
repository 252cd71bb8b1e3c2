#include <lantern/core/Files.h>
#include <lantern/core/detail/Os.h>
#include <lantern/core/detail/Terminal.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <mutex>

#include <sched.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace lantern::os
{
namespace
{
constinit std::atomic<int> exitSignalCount = 0;
constinit std::atomic<int> exitSignalsBeforeCatching = 0;

void OnExitSignal(int number)
{
    if (++exitSignalCount - exitSignalsBeforeCatching < 3)
        return;
    RestoreTerminal();
    std::signal(number, SIG_DFL);
    std::raise(number);
}
}

std::int64_t NowNanoseconds()
{
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1'000'000'000 + now.tv_nsec;
}

void SleepSeconds(double seconds)
{
    if (seconds <= 0)
        return;
    const std::int64_t end = NowNanoseconds() + static_cast<std::int64_t>(seconds * 1e9);
    const timespec deadline{end / 1'000'000'000, end % 1'000'000'000};
    while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &deadline, nullptr) == EINTR)
    {
    }
}

void SetFineTimerResolution(bool fine)
{
    // In nanoseconds; zero restores the thread's default.
    prctl(PR_SET_TIMERSLACK, fine ? 1000UL : 0UL);
}

int CountUsableCores()
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof(cores), &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

std::uint32_t GetThreadId()
{
    return gettid();
}

std::optional<std::string> GetEnvironment(const char* name)
{
    const char* value = std::getenv(name);
    return value && *value != '\0' ? std::optional<std::string>(value) : std::nullopt;
}

void SetEnvironment(const char* name, const std::optional<std::string>& value)
{
    if (value)
        setenv(name, value->c_str(), 1);
    else
        unsetenv(name);
}

std::string GetExecutablePath()
{
    std::string path(4096, '\0');
    path.resize(std::max<ssize_t>(readlink("/proc/self/exe", path.data(), path.size()), 0));
    return path;
}

bool IsDebuggerAttached()
{
    const Result<std::string> status = ReadFile("/proc/self/status", MaxSettingsFileSize);
    return status && status->contains("TracerPid:") && !status->contains("TracerPid:\t0\n");
}

void CatchExitSignals(bool on)
{
    static std::mutex mutex;
    static int users = 0;
    static struct sigaction previousTerminate;
    static struct sigaction previousInterrupt;
    const std::scoped_lock lock(mutex);
    if (on && users++ == 0)
    {
        exitSignalsBeforeCatching = exitSignalCount.load();
        struct sigaction action{};
        action.sa_handler = OnExitSignal;
        action.sa_flags = SA_RESTART;
        sigaction(SIGTERM, &action, &previousTerminate);
        sigaction(SIGINT, &action, &previousInterrupt);
    }
    else if (!on && --users == 0)
    {
        sigaction(SIGTERM, &previousTerminate, nullptr);
        sigaction(SIGINT, &previousInterrupt, nullptr);
    }
}

int CountExitSignals()
{
    return exitSignalCount;
}
}

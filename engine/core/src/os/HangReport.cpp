#include "src/HangReport.h"

#include "src/os/Report.h"

#include <lantern/core/Files.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/Os.h>

#include <atomic>
#include <csignal>

namespace lantern::detail
{
namespace
{
constinit os::ThreadSnapshot askedSnapshot;
constinit std::atomic<std::uint32_t> askedThread = 0;
constinit std::atomic<bool> hasAnswered = false;

void OnSnapshotSignal(int /*number*/, siginfo_t* /*sender*/, void* context)
{
    // A thread that answers too late finds that it is no longer the one asked.
    std::uint32_t self = os::GetThreadId();
    if (!askedThread.compare_exchange_strong(self, 0))
        return;
    const int savedError = errno;
    askedSnapshot = {};
    askedSnapshot.Capture(context);
    hasAnswered = true;
    errno = savedError;
}

bool AskForSnapshot(std::uint32_t thread, int signalNumber)
{
    hasAnswered = false;
    askedThread = thread;
    tgkill(getpid(), static_cast<pid_t>(thread), signalNumber);
    for (int waits = 0; !hasAnswered; ++waits)
    {
        if (std::uint32_t asked = thread; waits >= 500 && askedThread.compare_exchange_strong(asked, 0))
            return false;
        os::SleepSeconds(0.001);
    }
    return true;
}
}

std::string WriteHangReport(double silentSeconds)
{
    // .NET takes SIGRTMIN itself. The handler stays, since a late signal would otherwise end the process.
    const int signalNumber = SIGRTMIN + 4;
    struct sigaction action{};
    action.sa_sigaction = OnSnapshotSignal;
    action.sa_flags = SA_SIGINFO | SA_RESTART;
    sigaction(signalNumber, &action, nullptr);

    const os::Report report("hang", Format("Lantern hung: no heartbeat for {:.1f} seconds", silentSeconds));
    if (!report.IsOpen())
        return {};
    report.WriteLogTail();
    for (const std::string& name : ListFolder("/proc/self/task"))
    {
        const auto thread = static_cast<std::uint32_t>(ParseInteger(name).value_or(0));
        if (thread == os::GetThreadId())
            continue;
        if (!AskForSnapshot(thread, signalNumber))
        {
            report.Write(Format("\nThread {} did not answer\n", thread));
            continue;
        }
        report.Write("\nStack of " + os::DescribeFrames(askedSnapshot));
        report.WriteAddresses(askedSnapshot);
    }
    return std::string(report.GetPath());
}
}

#include "src/os/Report.h"

#include "src/os/CrashRecording.h"

#include <lantern/core/detail/Diagnostics.h>
#include <lantern/core/detail/Os.h>
#include <lantern/core/detail/Terminal.h>

#include <atomic>
#include <csignal>
#include <ctime>
#include <mutex>

#include <sys/wait.h>

namespace lantern::detail
{
namespace
{
struct FatalSignal
{
    int number;
    std::string_view description;
    struct sigaction previous;
};

constinit std::array<FatalSignal, 5> fatalSignals{{
    {SIGSEGV, "SIGSEGV, a bad memory access or a stack overflow", {}},
    {SIGBUS, "SIGBUS, a bad memory access", {}},
    {SIGFPE, "SIGFPE, an arithmetic fault", {}},
    {SIGILL, "SIGILL, an illegal instruction", {}},
    {SIGABRT, "SIGABRT, a failed check or an uncaught exception", {}},
}};
constinit std::mutex crashHandlerMutex;
constinit int crashHandlerUsers = 0;
constinit std::atomic<std::uint32_t> crashingThread = 0;

void RestorePreviousHandlers()
{
    for (const FatalSignal& fatal : fatalSignals)
        sigaction(fatal.number, &fatal.previous, nullptr);
}

// Reading debug information allocates, in a heap that may be broken. A child takes that risk, for a limited time.
pid_t StartNamingFrames(const os::Report& report, const os::ThreadSnapshot& thread)
{
    const pid_t child = _Fork();
    if (child == 0)
    {
        for (const FatalSignal& fatal : fatalSignals)
            std::signal(fatal.number, SIG_DFL);
        std::signal(SIGALRM, SIG_DFL);
        alarm(20);
        const std::string frames = "Stack of " + os::DescribeFrames(thread);
        report.Write("\n" + frames);
        os::WriteAll(STDERR_FILENO, frames);
        _exit(0);
    }
    return child;
}

/// False if the child has had no processor time for a second.
bool WaitWhileItWorks(pid_t child)
{
    constexpr int LooksPerSecond = 100;
    clockid_t clock{};
    const bool hasClock = clock_getcpuclockid(child, &clock) == 0;
    timespec last{};
    for (int stillLooks = 0; stillLooks < LooksPerSecond; os::SleepSeconds(1.0 / LooksPerSecond))
    {
        if (waitpid(child, nullptr, WNOHANG) != 0)
            return true;
        timespec used{};
        const bool isStill =
            hasClock && clock_gettime(clock, &used) == 0 && used.tv_sec == last.tv_sec && used.tv_nsec == last.tv_nsec;
        stillLooks = isStill ? stillLooks + 1 : 0;
        last = used;
    }
    return false;
}

// A lock that another thread held at the fork stays held in the child. That thread goes on here, so a later child is
// free.
void WriteNamedFrames(const os::Report& report, const os::ThreadSnapshot& thread)
{
    for (int triesLeft = 5; triesLeft > 0; --triesLeft)
    {
        const pid_t child = StartNamingFrames(report, thread);
        if (child < 0 || WaitWhileItWorks(child))
            return;
        if (triesLeft > 1)
            kill(child, SIGKILL);
        while (waitpid(child, nullptr, 0) < 0 && errno == EINTR)
        {
        }
    }
}

void AttachRecording(const os::Report& report)
{
    // Not on the handler's small stack.
    static constinit os::FixedText<4200> path;
    path << report.GetPath().substr(0, report.GetPath().rfind('.')) << ".lreplay";
    if (!report.IsOpen() || !os::SaveCrashRecording(path.GetCString()))
        return;
    for (const std::string_view part :
         {std::string_view("\nTo repeat the run: --replay "), path.GetText(), std::string_view("\n")})
    {
        report.Write(part);
        os::WriteAll(STDERR_FILENO, part);
    }
}

void WriteCrashReport(int number, const siginfo_t& fault, const void* context)
{
    os::RestoreTerminal();
    os::FixedText<256> title;
    title << "Lantern crashed: ";
    for (const FatalSignal& fatal : fatalSignals)
        if (fatal.number == number)
            title << fatal.description;
    if (fault.si_code > 0)
        (title << ", at address 0x").AddNumber(reinterpret_cast<std::uintptr_t>(fault.si_addr), 16);
    os::WriteAll(STDERR_FILENO, title.GetText());
    os::WriteAll(STDERR_FILENO, "\n");

    const os::Report report("crash", title.GetText());
    report.WriteLogTail();
    os::ThreadSnapshot thread;
    thread.Capture(context);
    report.WriteAddresses(thread);
    AttachRecording(report);
    WriteNamedFrames(report, thread);
    if (report.IsOpen())
        os::WriteAll(STDERR_FILENO, (os::FixedText<4200>() << "The report is " << report.GetPath() << "\n").GetText());
}

void OnFatalSignal(int number, siginfo_t* fault, void* context)
{
    std::uint32_t first = 0;
    if (crashingThread.compare_exchange_strong(first, os::GetThreadId()))
        WriteCrashReport(number, *fault, context);
    else if (first != os::GetThreadId())
        os::SleepSeconds(30); // The first thread ends the process once its report is whole.

    // A real fault happens again on return, so the system dumps core at the true place.
    RestorePreviousHandlers();
    if (fault->si_code <= 0)
        std::raise(number);
}
}

thread_local constinit Activity* innermostActivity = nullptr;

void InstallCrashHandler(const std::string& folder)
{
    const std::scoped_lock lock(crashHandlerMutex);
    if (crashHandlerUsers++ > 0)
        return;
    os::Report::SetFolder(folder);
    struct sigaction action{};
    action.sa_sigaction = OnFatalSignal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    for (FatalSignal& fatal : fatalSignals)
        sigaction(fatal.number, &action, &fatal.previous);
}

void UninstallCrashHandler()
{
    const std::scoped_lock lock(crashHandlerMutex);
    if (--crashHandlerUsers == 0)
        RestorePreviousHandlers();
}
}

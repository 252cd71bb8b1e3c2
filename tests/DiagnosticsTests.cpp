#include "Launcher.h"

#include <lantern/core/detail/Memory.h>

namespace lantern::test
{
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;

struct Diagnostics : testing::Test
{
    void SetUp() override
    {
        if (!LN_CHECKS || detail::IsSanitized)
            GTEST_SKIP() << "Shipping has no debug commands, and sanitizers catch faults themselves";
        folder.Write("P.lproj", R"({"Name": "P"})");
    }

    os::ProcessResult Execute(const std::string& commands) const
    {
        return RunLantern({"run", ConfigSwitch, folder.GetPath(), "--headless", "--frames=1", "--exec=" + commands,
                           "--set=Core.HangSeconds=1"});
    }

    /// All of that kind, since a slow machine may add a hang of its own.
    [[nodiscard]] std::string ReadReports(std::string_view kind) const
    {
        std::string reports;
        for (const std::string& name : ListFolder(folder / "Saved/Crashes"))
            if (name.starts_with(kind) && name.ends_with(".txt"))
                reports += folder.Read("Saved/Crashes/" + name);
        return reports;
    }

    Scratch folder;
};

TEST_F(Diagnostics, ACrashLeavesAReportAndIsRaisedAgain)
{
    EXPECT_THAT(Execute("debug.crash"), Exited(128 + 11, "The report is " + folder / "Saved/Crashes/crash-"));
    EXPECT_THAT(ReadReports("crash"),
                AllOf(ContainsRegex("CrashOnPurpose at .*Commands.cpp:[0-9]+"),
                      HasSubstr("during the boot step StartGame"), HasSubstr("Playing /Engine/Maps/Empty"),
                      ContainsRegex("build id [0-9a-f]{16}")));
}

TEST_F(Diagnostics, AStackOverflowIsReportedOnAnyThread)
{
    for (const char* command : {"debug.crash stack", "debug.crash stack thread"})
    {
        Must(RemovePath(folder / "Saved"));
        EXPECT_THAT(Execute(command), Exited(128 + 11, "The report is"));
        EXPECT_THAT(ReadReports("crash"), ContainsRegex("OverflowOnPurpose at .*Commands.cpp:[0-9]+")) << command;
    }
}

TEST_F(Diagnostics, TheWatchdogStaysQuietUnderADebugger)
{
    if (RunProgram({"bash", "-c", "gdb -batch -ex run --args true | grep -q 'exited normally'"}).exitStatus != 0)
        GTEST_SKIP() << "Needs gdb, and leave to use it";
    const os::ProcessResult run = RunProgram(
        {"gdb", "-batch", "-readnever", "-ex", "run", "--args", os::GetEngineBinaryFolder() + "/lantern-player",
         folder.GetPath(), "--headless", "--frames=1", "--exec=debug.hang 2", "--set=Core.HangSeconds=0.5"});
    EXPECT_THAT(run.output, HasSubstr("exited normally"));
    EXPECT_EQ(ReadReports("hang"), "");
}

TEST_F(Diagnostics, AHangLeavesEveryThreadsStackAndTheGameGoesOn)
{
    EXPECT_THAT(Execute("debug.hang 4"), Exited(0, "The game thread has not moved"));
    EXPECT_THAT(ReadReports("hang"), AllOf(ContainsRegex("Stack of Thread [0-9]+ Game"), HasSubstr("Commands.cpp:"),
                                           HasSubstr("Worker 1"), HasSubstr("Physics")));
}
}

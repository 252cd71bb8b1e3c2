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

    /// The report of that kind; a slow machine may add one of a hang to that of a crash.
    [[nodiscard]] std::string ReadReport(std::string_view kind) const
    {
        for (const std::string& name : ListFolder(folder / "Saved/Crashes"))
            if (name.starts_with(kind))
                return folder.Read("Saved/Crashes/" + name);
        return "(no report)";
    }

    Scratch folder;
};

TEST_F(Diagnostics, ACrashLeavesAReportAndIsRaisedAgain)
{
    EXPECT_THAT(Execute("debug.crash"), Exited(128 + 11, "The report is " + folder / "Saved/Crashes/crash-"));
    EXPECT_THAT(ReadReport("crash"),
                AllOf(ContainsRegex("CrashOnPurpose at .*Commands.cpp:[0-9]+"),
                      HasSubstr("during the boot step StartGame"), HasSubstr("Playing /Engine/Maps/Empty"),
                      ContainsRegex("build id [0-9a-f]{16}")));
}

TEST_F(Diagnostics, AHangLeavesEveryThreadsStackAndTheGameGoesOn)
{
    EXPECT_THAT(Execute("debug.hang 4"), Exited(0, "The game thread has not moved"));
    EXPECT_THAT(ReadReport("hang"), AllOf(ContainsRegex("Stack of Thread [0-9]+ Game"), HasSubstr("Commands.cpp:"),
                                          HasSubstr("Worker 1"), HasSubstr("Physics")));
}
}

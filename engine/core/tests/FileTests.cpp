#include "TestSupport.h"

#include <lantern/core/FileSystem.h>
#include <lantern/core/Json.h>
#include <lantern/core/Trace.h>

namespace lantern::test
{
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Files, ReadingSaysWhyItCannot)
{
    const Scratch folder;
    const std::string file = folder.Write("a b/é.txt", "12345");
    EXPECT_EQ(Must(ReadFile(file, 5)), "12345");
    EXPECT_THAT(Refusal(ReadFile(file, 4)), HasSubstr("larger than the limit of 4"));
    EXPECT_THAT(Refusal(ReadFile(folder / "a b", 4)), HasSubstr("a folder"));
    EXPECT_THAT(Refusal(ReadFile(folder / "none", 4)), HasSubstr("none: there is no such file"));
    EXPECT_FALSE(WriteFile(folder / "a b", "over a folder"));
    EXPECT_THAT(ListFilesBelow(folder.GetPath()), ElementsAre("a b/é.txt"));
}

TEST(FileSystem, ALaterMountLiesOverAnEarlierOne)
{
    const Scratch folder;
    folder.Write("base/Maps/A.lmap", "base a");
    folder.Write("base/Maps/B.lmap", "base b");
    folder.Write("patch/Maps/A.lmap", "patch a");
    FileSystem files;
    files.MountFolder("/Game", folder / "base");
    files.MountFolder("/Game", folder / "patch");
    EXPECT_EQ(Must(files.Read("/Game/Maps/A.lmap", 99)), "patch a");
    EXPECT_EQ(Must(files.Read("/Game/Maps/B.lmap", 99)), "base b");
    EXPECT_THAT(files.ListFilesBelow("/Game"), ElementsAre("/Game/Maps/A.lmap", "/Game/Maps/B.lmap"));
    EXPECT_THAT(Refusal(files.Read("/Game/Maps/b.lmap", 99)), HasSubstr("did you mean '/Game/Maps/B.lmap'?"));
    files.Unmount("/Game");
    EXPECT_THAT(Refusal(files.Read("/Game/Maps/A.lmap", 99)), HasSubstr("nothing is mounted at /Game"));
}

TEST(FileSystem, NoPathLeavesItsMount)
{
    const Scratch folder;
    folder.Write("outside", "x");
    folder.Write("content/inside", "x");
    FileSystem files;
    files.MountFolder("/Game", folder / "content");
    for (const std::string& path : {std::string("/Game/../outside"), "/Game/" + folder / "outside",
                                    std::string("Game/inside"), std::string("/Game\\inside")})
        EXPECT_THAT(Refusal(files.Read(path, 99)), HasSubstr("is not a content path")) << path;
    EXPECT_FALSE(files.Exists("/Gameinside"));
}

TEST(Log, TextCannotDriveTheTerminalOrForgeALine)
{
    const Scratch folder;
    Must(detail::OpenLogFile(folder / "Logs/Test.log"));
    LogDebug("{}", "{x}\x1b[2J\nerror: forged");
    detail::CloseLogFile();
    EXPECT_THAT(folder.Read("Logs/Test.log"), HasSubstr("debug: {x}\\x1b[2J\n    error: forged\n"));
}

TEST(Trace, WritesNestedCompleteEventsUntilItsLastUserStops)
{
    const Scratch folder;
    Must(detail::StartTrace(folder / "trace.json"));
    Must(detail::StartTrace(folder / "ignored.json"));
    Must(detail::StopTrace());
    {
        TraceScope outer("boot", "Outer");
        outer.AddArgument("object", "a \"name\"");
        const TraceScope inner("boot", "Inner");
    }
    Must(detail::StopTrace());
    const Json trace = Must(Json::Parse(folder.Read("trace.json"), "trace"));
    const std::span<const Json> events = trace.Find("traceEvents")->GetItems().last(2);
    EXPECT_EQ(events[0].Find("name")->AsString(), "Inner");
    EXPECT_EQ(events[1].Find("args")->Find("object")->AsString(), "a \"name\"");
    EXPECT_LE(events[1].Find("ts")->AsNumber(), events[0].Find("ts")->AsNumber());
    EXPECT_GE(events[1].Find("dur")->AsNumber(), events[0].Find("dur")->AsNumber());
}
}

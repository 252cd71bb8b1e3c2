// What only a whole process shows: exits, signals, crash reports, and which libraries load.

#include "ScriptFixture.h"

namespace lantern::test
{
using testing::HasSubstr;
using testing::Not;

namespace
{
os::ProcessResult Play(const ScriptProject& project, std::vector<std::string> switches = {})
{
    switches.insert(switches.begin(), {os::GetEngineBinaryFolder() + "/lantern-player", project.GetProject(),
                                       "--headless", "--set=Scripts.Dotnet=" + GetDotnetFolder()});
    return RunProgram(std::move(switches));
}

constexpr std::string_view WithRules = R"({"Name": "Game", "GameMode": "Rules"})";
}

TEST(ScriptProcess, ReportsANativeCrashButNoScriptsException)
{
    const ScriptProject project(R"(public class Rules : GameModeBase {
        int[]? nothing = null;
        public override void InitGame(Url url)
        {
            if (url.FindOption("Stop") is not null)
                System.Diagnostics.Process.Start("sh", ["-c", $"kill -TERM {Environment.ProcessId}"]);
            var thread = new Thread(() => throw new FormatException("aside"));
            thread.Start();
            thread.Join();
            Forget();
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
        [System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.NoInlining)]
        static void Forget() => _ = Task.FromException(new FormatException("unheard"));
        public override void BeginPlay() => Log.Info($"{nothing!.Length}"); })",
                                WithRules);
    const std::string crashes = project.GetProject() + "/Saved/Crashes";
    const os::ProcessResult run = Play(project, {"--frames=3"});
    EXPECT_THAT(run, Exited(0, "System.NullReferenceException"));
    EXPECT_THAT(run.errors, HasSubstr("A script's thread ended with System.FormatException: aside"));
    EXPECT_THAT(run.errors, HasSubstr("nothing awaited ended with System.FormatException: unheard"));
    const os::ProcessResult stopped =
        Play(project, {"/Engine/Maps/Empty?Stop", "--seconds=300", "--trace=" + project / "trace.json"});
    EXPECT_EQ(stopped.exitStatus, 0);
    EXPECT_LT(stopped.seconds, 300) << "SIGTERM did not end it";
    EXPECT_THAT(project.Read("trace.json"), HasSubstr("UnloadLibraries"));
    EXPECT_THAT(ListFolder(crashes), testing::IsEmpty());

    EXPECT_THAT(Play(project, {"--frames=3", "--exec=debug.crash"}), Exited(128 + 11, "Lantern crashed: SIGSEGV"));
    ASSERT_THAT(ListFolder(crashes), testing::ElementsAre(testing::EndsWith(".lreplay"), testing::EndsWith(".txt")));
    EXPECT_THAT(Must(ReadFile(JoinPath(crashes, ListFolder(crashes).back()), SIZE_MAX)), HasSubstr("Commands.cpp"));
}

TEST(ScriptProcess, NamesEachMistakeAtItsLine)
{
    const ScriptProject project(R"(public partial class Rules : GameModeBase {
        [Property] public int Plain { get; set; }
        [Property] public partial List<int> Changeable { get; set; }
        [Replicated(OnChange = "Missing")] public partial int Heard { get; set; }
        [Server] public partial void Fire(int power);
        [Tick] void Spin() { } }
    public partial class Item : EngineObject { [Replicated] public partial int Count { get; set; } })");
    const os::ProcessResult run = Play(project, {"--frames=1"});
    EXPECT_EQ(run.exitStatus, 2);
    for (const std::string_view expected :
         {"2:31: error LN0001: declare it as 'partial", "3:45: error LN0001: the engine would not see a change",
          "4:63: error LN0001: Rules has no method 'Missing'", "5:38: error LN0001: Fire needs a method OnFire",
          "6:21: error LN0001: [Tick] must stand before", "7:80: error LN0001: only an Actor or"})
        EXPECT_THAT(run.errors, HasSubstr(Format("My Game/Scripts/Main.cs:{}", expected)));
    EXPECT_TRUE(IsFile(project / "My Game/Scripts/Scripts.csproj"));

    project.Save("namespace Mine; public class Pawn : Actor;");
    EXPECT_THAT(Play(project, {"--frames=1"}), Exited(2, "Gameplay has a class named Pawn already"));
    project.Save("public class Place : World;");
    EXPECT_THAT(Play(project, {"--frames=1"}), Exited(2, "Place cannot extend World, which is final"));
}

TEST(ScriptProcess, UsesPluginsAndLibrariesAndLeavesOutTheClientsScriptsWhenHeadless)
{
    const ScriptProject project(
        R"(public class Rules : GameModeBase {
        public override void BeginPlay() => Log.Info($"crc {System.IO.Hashing.Crc32.HashToUInt32("123456789"u8):x} {AddComponent<HealthComponent>("Health").GetName()}"); })",
        R"({"Name": "Game", "GameMode": "Rules", "Plugins": [{"Name": "GameplayExtras", "Enabled": true}]})");
    project.Write("My Game/Scripts/Client/Menu.cs", "public class Menu : Widget;");
    const std::string sdks = GetDotnetFolder() + "/sdk/";
    project.Write("My Game/Scripts/Libraries/System.IO.Hashing.dll",
                  Must(ReadFile(sdks + ListFolder(sdks).front() + "/System.IO.Hashing.dll", SIZE_MAX)));
    EXPECT_THAT(Play(project, {"--frames=1"}), Exited(0, "crc cbf43926 Health"));
}

TEST(ScriptProcess, RunsItsCppWithoutARuntime)
{
    const ScriptProject project("public class Rules : GameModeBase; public class Lamp : Actor;", WithRules);
    project.Write("My Game/Content/RedLamp.lclass", R"({"Parent": "Lamp"})");
    project.Write("My Game/Content/Hall.lmap",
                  R"({"Actors": {"Lamp": {"Class": "Lamp"}, "Red": {"Class": "RedLamp"}, "Sun": {"Class": "Sun"}}})");
    const os::ProcessResult run =
        Play(project, {"/Game/Hall", "--frames=2", "--set=Scripts.Dotnet=" + project / "none"});
    EXPECT_THAT(run, Exited(0, "warning: The game runs without its scripts: " + project / "none holds no runtime"));
    EXPECT_THAT(run.errors, HasSubstr("GameModeBase stands in for Rules"));
    EXPECT_THAT(run.errors, HasSubstr("Playing /Game/Hall"));
}

TEST(ScriptProcess, LoadsNothingOfDotnetWithoutScripts)
{
    const ScriptProject project("");
    Must(RemovePath(project / "My Game/Scripts/Main.cs"));
    using enum os::ProcessOptions::Stream;
    const os::ProcessResult run =
        Must(os::RunProcess({.arguments = {os::GetEngineBinaryFolder() + "/lantern-player", project.GetProject(),
                                           "--headless", "--frames=1"},
                             .environment = {{"LD_DEBUG", "files"}, {"DOTNET_ROOT", GetDotnetFolder()}},
                             .errors = Capture}));
    EXPECT_THAT(run, Exited(0, "libLantern-Engine.so"));
    EXPECT_THAT(run.errors, Not(testing::AnyOf(HasSubstr("Scripting"), HasSubstr("hostfxr"), HasSubstr("coreclr"))));
}
}

#include "Launcher.h"

#include <lantern/core/Json.h>

namespace lantern::test
{
using testing::HasSubstr;
using testing::Not;

namespace
{
os::ProcessResult RunArena(const Scratch& saved, std::vector<std::string> arguments)
{
    arguments.append_range(std::array{ConfigSwitch, "--saved=" + saved.GetPath()});
    return RunLantern(std::move(arguments));
}
}

TEST(Run, BadInputExitsWithTwoAndNamesItsCause)
{
    const Scratch folder;
    const auto project = [&](const std::string& name, std::string_view members, std::string_view map = "{}") {
        folder.Write(name + "/Content/Main.lmap", map);
        return folder.Write(name + "/P.lproj", Format("{{\"Name\": \"P\", \"DefaultMap\": \"Main\",\n{}}}", members));
    };
    folder.Write("ini/Config/Game.ini", "[Core]\nMaxFPS=fast");
    const std::string good = project("good é", "");
    for (auto [arguments, message] : std::vector<std::pair<std::vector<std::string>, std::string>>{
             {{folder / "None.lproj"}, "None.lproj: there is no such file"},
             {{"--project", folder / "none"}, "none: there is no such project"},
             {{folder / "none"}, "none: there is no such project"},
             {{project("cut", "\"GameMode\": ")}, "P.lproj:2: this is not valid JSON"},
             {{project("new", "\"FormatVersion\": 9")}, "P.lproj:2: the file has format version 9"},
             {{project("mode", R"("GameMode": "Nope")")}, "P.lproj:2: no loaded module has a class named 'Nope'"},
             {{project("module", R"("Modules": ["Nope"])")}, "P.lproj:2: the module Nope has no"},
             {{project("map", "", "{\n\"Actors\": {\"A\": {\"Class\": \"Actr\"}}}")}, "Main.lmap:2: no loaded module"},
             {{project("ini", "")}, "Game.ini:2: Core.MaxFPS must be a whole number"},
             {{good, "/Game/Mian"}, "Mian.lmap: there is no such map as /Game/Mian; did you mean '/Game/Main'?"},
             {{good, "Main", "more"}, "unexpected argument 'more'"},
             {{good, "--frame=1"}, "did you mean '--frames'?"},
             {{good, "--fixed-dt=0"}, "--fixed-dt must be a number"},
             {{good, "--size=big"}, "--size must be like 1280x720"},
             {{good, "--screenshot=a.png"}, "--headless draws none"},
             {{good, "--set", "Core.MaxFSP=1"}, "did you mean 'Core.MaxFPS'?"},
             {{good, "--exec", "qiut"}, "did you mean 'quit'?"},
             {{good, "--trace", folder.GetPath()}, "cannot write the trace"}})
    {
        arguments.insert(arguments.begin(), {"run", ConfigSwitch, "-HEADLESS", "-frames", "1"});
        EXPECT_THAT(RunLantern(arguments), Exited(2, message));
    }
    EXPECT_THAT(RunLantern({"rnu"}), Exited(2, "did you mean 'run'?"));
    EXPECT_THAT(RunLantern({"inspect", folder / "None.glb"}), Exited(2, "None.glb"));
    EXPECT_THAT(RunLantern({"view", folder.Write("Bad.gltf", "{\n]")}), Exited(2, "Bad.gltf:2"));
}

TEST(Run, TheProjectInTheCurrentFolderComesBeforeTheSample)
{
    const Scratch folder;
    folder.Write("Here.lproj", R"({"Name": "Here"})");
    EXPECT_THAT(RunLantern({"run", ConfigSwitch, "--headless", "--exec=quit"}, folder.GetPath()),
                Exited(0, "/Engine/Maps/Empty"));
    EXPECT_THAT(folder.Read("Saved/Logs/Game.log"), HasSubstr("Here.lproj"));
}

TEST(Run, AModelInContentIsCookedAndCollidedWith)
{
    const Scratch folder;
    folder.Write("P.lproj", R"({"Name": "P", "DefaultMap": "Main"})");
    folder.Write("Content/Main.lmap", R"({"Actors": {"A": {"Class": "Actor", "Components": {
        "Body": {"Class": "BodyComponent", "Shape": "TriangleMesh", "Model": "/Game/Floor é.obj"}}}}})");
    folder.Write("Content/Floor é.obj", "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n");
    const std::vector<std::string> command{"run", ConfigSwitch, folder.GetPath(), "--headless", "--frames=2"};
    const os::ProcessResult run = RunLantern(command);
    EXPECT_THAT(run, Exited(0, "Playing /Game/Main"));
    EXPECT_THAT(run.errors, Not(HasSubstr("error")));
    Must(RemovePath(folder / "Content/Floor é.obj"));
    EXPECT_THAT(RunLantern(command), Exited(2, "Main.lmap:2: "));
}

TEST(Run, AServerLoadsNoScreenLibraryAndStopsInOrderOnSigterm)
{
    const Scratch saved;
    const os::ProcessResult run =
        RunProgram({SourceFolder + "/tests/scripts/stop-server", ConfigSwitch, saved.GetPath()});
    EXPECT_THAT(run, Exited(0, "Final scores: Bot 1"));
    EXPECT_THAT(run.output, HasSubstr("libJolt"));
    for (const char* library : {"SDL", "vulkan", "X11", "Lantern-Client", "Lantern-Render", "assimp", "openal",
                                "sndfile", "Lantern-Ui", "litehtml", "freetype", "harfbuzz"})
        EXPECT_THAT(run.output, Not(HasSubstr(library)));
}

TEST(Run, AServerObeysItsStandardInputAndOutlivesItsEnd)
{
    const Scratch saved;
    const auto serve = [&](const std::string& input, const std::string& limit) {
        return RunProgram({"bash", "-c", R"(printf %s "$1" | ./lantern serve "${@:2}")", "serve", input, ConfigSwitch,
                           "--saved=" + saved.GetPath(), "--bind=127.0.0.1", "--port=0", limit});
    };
    const os::ProcessResult run = serve("nonsense\r\nServer.TickRate 500\narena.scores; quit", "--frames=100000");
    EXPECT_THAT(run, Exited(0, "unknown command or variable 'nonsense'"));
    EXPECT_THAT(run.errors, HasSubstr("Server.TickRate = 500"));
    EXPECT_THAT(run.errors, HasSubstr("info: Bot 1: 0"));

    const std::string log = serve("open Arena?Password=sesame\nopen \"Arena?Password=sesame\n"
                                  "net.bots 1 Arena?Password=sesame",
                                  "--frames=10")
                                .errors;
    EXPECT_THAT(log, testing::AllOf(testing::ContainsRegex("Playing.*Playing"), HasSubstr("closing quote"),
                                    HasSubstr("names no server"), testing::Not(HasSubstr("sesame"))));
}

TEST(Run, FourClientsPlayTravelAndAgreeOnTheScoresThoughOneIsKilled)
{
    const Scratch saved;
    const os::ProcessResult run =
        RunProgram({SourceFolder + "/tests/scripts/play-online", ConfigSwitch, saved.GetPath()});
    ASSERT_THAT(run, Exited(0, "Di has rejoined"));
    const std::vector<std::string_view> lines = Split(Trim(run.output), '\n');
    ASSERT_EQ(lines.size(), 5U) << run.output;
    const auto getResult = [](std::string_view line) { return std::string(line.substr(line.find(':'))); };
    EXPECT_THAT(getResult(lines[0]), testing::AllOf(testing::ContainsRegex("Di: [1-9]"), HasSubstr("Ada"),
                                                    HasSubstr("Bob"), HasSubstr("Cy")));
    for (const std::string_view line : lines)
        EXPECT_EQ(getResult(line), getResult(lines[0]));
}

TEST(Run, AnIdleServerWakesForEachMatchTellsBothOfItsEndAndLogsJson)
{
    const Scratch saved;
    ASSERT_THAT(RunProgram({SourceFolder + "/tests/scripts/host-matches", ConfigSwitch, saved.GetPath()}),
                Exited(0, ""));
    const std::string log = saved.Read("server.json");
    for (const std::string_view line : Split(Trim(log), '\n'))
        EXPECT_TRUE(Json::Parse(line, "the log")) << line;
    EXPECT_THAT(log, HasSubstr(R"("match":2,"message":"Guest2 has joined)"));
}

TEST(Run, ClientsThatComeAndGoOverABadLinkLeaveNothingBehind)
{
    EXPECT_THAT(RunProgram({SourceFolder + "/tests/scripts/soak", "10", "8", ConfigSwitch}), Exited(0, ""));
}

TEST(Run, AnErrorBeforeTheBootIsJsonToo)
{
    EXPECT_THAT(RunLantern({"serve", ConfigSwitch, "--set=Log.Json=true", "--workers=many"}),
                Exited(2, R"("level":"error","message":"--workers)"));
}

TEST(Run, ArenasBotsHaveTheirPawnsBeforePlayBegins)
{
    const Scratch saved;
    ASSERT_THAT(
        RunArena(saved, {"serve", "--bind=127.0.0.1", "--port=0", "--frames=0", "--trace=" + saved / "trace.json"}),
        Exited(0, ""));
    const std::string trace = saved.Read("trace.json");
    EXPECT_LT(trace.rfind("\"Possess\""), trace.find("\"BeginPlay\""));
}

TEST(Run, WithNoDisplayAndNoArgumentsBotsPlayAndAPictureIsSaved)
{
    const std::string picture = ArenaFolder + "/Saved/Screenshot.png";
    Must(RemovePath(picture));
    const os::ProcessResult run = RunLantern({"run", ConfigSwitch});
    EXPECT_THAT(run, Exited(0, "Final scores"));
    EXPECT_THAT(run.errors, Not(HasSubstr("Player 1: 0,")));
    EXPECT_THAT(run.output, HasSubstr(picture));
    EXPECT_GT(Must(GetFileStamp(picture)).size, 20'000);
}

TEST(Run, PhysicsAndDrawingHaveThreadsOfTheirOwnInEitherFrameOrder)
{
    for (const auto& [isInFrame, order] :
         {std::pair(0, "JoinPhysics FrameStart Paused PrePhysics DuringPhysics "
                       "PostPhysics Cameras UI Extract KickPhysics FrameEnd Audio CoreTicker CollectGarbage Frame "),
          {1, "FrameStart Paused PrePhysics KickPhysics DuringPhysics JoinPhysics "
              "PostPhysics Cameras UI Extract FrameEnd Audio CoreTicker CollectGarbage Frame "}})
    {
        const Scratch saved;
        ASSERT_THAT(RunArena(saved, {"run", "--frames=1", "--size=64x64", "--trace=" + saved / "trace.json",
                                     Format("--set=Physics.InFrame={}", isInFrame)}),
                    Exited(0, ""));
        std::map<std::int64_t, std::string> endsByThread;
        const Json trace = Must(Json::Parse(saved.Read("trace.json"), "trace"));
        for (const Json& event : trace.Find("traceEvents")->GetItems())
            if (event.Find("cat") && event.Find("cat")->AsString() == "frame")
                endsByThread[event.Find("tid")->AsInteger()] += event.Find("name")->AsString() + " ";
        EXPECT_THAT(std::vector(std::from_range, std::views::values(endsByThread)),
                    testing::UnorderedElementsAre(order, "PhysicsStep ", "RenderFrame "));
    }
}

TEST(Run, AFailureInAClientsBootStepUnwindsCleanly)
{
    if (!LN_CHECKS)
        GTEST_SKIP() << "Shipping cannot force a failure";
    for (const std::string step :
         {"ObjectSystem", "Window", "Audio", "Renderer", "Fonts", "GameUI", "GameInstance", "StartGame"})
    {
        const Scratch saved;
        EXPECT_THAT(RunArena(saved, {"run", "--size=64x64", "--frames=1", "--set=Debug.FailBootStep=" + step}),
                    Exited(1, Format("the boot step {} was made to fail", step)));
    }
}
}

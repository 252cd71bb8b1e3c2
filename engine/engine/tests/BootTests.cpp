#include "EngineFixture.h"

#include "src/FrameLimiter.h"

#include <lantern/core/Json.h>
#include <lantern/engine/BootTable.h>
#include <lantern/modules/ModuleInterface.h>

#include <ranges>

namespace lantern::test
{
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

namespace
{
std::vector<std::string> ReadTracedNames(const Scratch& folder, std::string_view category)
{
    std::vector<std::string> names;
    const Json trace = Must(Json::Parse(folder.Read("trace.json"), "trace"));
    for (const Json& event : trace.Find("traceEvents")->GetItems())
        if (event.Find("cat") && event.Find("cat")->AsString() == category)
            names.push_back(event.Find("name")->AsString());
    return names;
}

template <char Letter>
class NotingModule : public ModuleInterface
{
    Result<> StartupModule(Engine& engine) override
    {
        engine_ = &engine;
        Note(engine, Format("Start {} {}", Letter, engine.onPreEngineInit.HasFired() ? "after" : "before"));
        engine.onPreEngineInit.Add(*this, [this] { Note(*engine_, Format("Pre {}", Letter)); });
        engine.GetConsole().AddCommand(*this, Format("{}", Letter), "", [](auto) { return "here"; });
        return Letter == 'X' ? Result<>(Failure("no licence")) : Result<>();
    }
    void ShutdownModule() override
    {
        Note(*engine_, Format("Stop {}{}", Letter, engine_->GetConsole().Execute("B") ? " with B" : ""));
    }

    Engine* engine_ = nullptr;
};

template <char Letter, detail::ModuleRecordFunction Link = nullptr>
const detail::ModuleRecord* GetRecord()
{
    static constexpr char Name[] = {Letter, '\0'};
    static constexpr detail::ModuleRecordFunction Links[] = {Link, nullptr};
    static constexpr detail::ModuleRecord Record{Name, Links, nullptr,
                                                 []() -> ModuleInterface* { return new NotingModule<Letter>; }};
    return &Record;
}
}

TEST_F(Game, AFailureInEachBootStepInTurnIsUndoneInReverse)
{
    if (!LN_CHECKS)
        GTEST_SKIP() << "Shipping cannot force a failure";
    options.trace = folder / "trace.json";
    Start();
    Must(application->Stop());
    const std::vector<std::string> steps = ReadTracedNames(folder, "boot");
    ASSERT_GT(steps.size(), 25);
    const std::size_t threads = ListFolder("/proc/self/task").size();
    const std::size_t descriptors = ListFolder("/proc/self/fd").size();

    for (std::size_t failing = 0; failing < steps.size(); ++failing)
    {
        SCOPED_TRACE(steps[failing]);
        journal.clear();
        options.variables = {{"Debug.FailBootStep", steps[failing]}};
        const Result<> started = TryStart();
        ASSERT_FALSE(started);
        EXPECT_THAT(started.error().message, HasSubstr(steps[failing]));

        std::vector<std::string> undone = ReadTracedNames(folder, "shutdown");
        std::erase_if(undone, [&](const std::string& name) { return !std::ranges::contains(steps, name); });
        EXPECT_THAT(undone, testing::ElementsAreArray(std::vector(
                                std::from_range, steps | std::views::take(failing + 1) | std::views::reverse)));
        EXPECT_EQ(std::ranges::count(journal, "Instance.Init"), std::ranges::count(journal, "Instance.Shutdown"));
        EXPECT_EQ(std::ranges::count(journal, "Prop.BeginPlay"), std::ranges::count(journal, "Prop.EndPlay Quit"));
        EXPECT_EQ(ListFolder("/proc/self/fd").size(), descriptors);
    }
    // A thread that has been joined may be listed for a moment more, but a leak would leave dozens.
    EXPECT_LE(ListFolder("/proc/self/task").size(), threads + 3);
    options.variables.clear();
    Start();
    EXPECT_TRUE(Frame());
}

TEST(TwoEngines, RunInterleavedShareNothingAndStopInEitherOrder)
{
    for (const std::size_t firstToStop : {0, 1})
    {
        std::array<RunningGame, 2> games;
        games[1].options.variables = {{"Physics.InFrame", "1"}};
        for (RunningGame& game : games)
            game.Start();
        const std::array<Handle<Actor>, 2> props{games[0].GetWorld().FindActor("Prop"),
                                                 games[1].GetWorld().FindActor("Prop")};
        for (int round = 0; round < 5; ++round)
            for (const std::size_t turn : {0, 1, 1})
                games[turn].Frame();
        EXPECT_EQ(games[0].GetWorld().GetStepNumber(), 5);
        EXPECT_EQ(games[1].GetWorld().GetStepNumber(), 10);
        EXPECT_EQ(Must(games[0].GetEngine().GetConsole().Execute("Physics.InFrame")), "Physics.InFrame = false");
        EXPECT_EQ(&lantern::GetEngine(*props[1]), &games[1].GetEngine());

        Must(games[firstToStop].application->Stop());
        RunningGame& survivor = games[1 - firstToStop];
        EXPECT_FALSE(props[firstToStop]);
        EXPECT_TRUE(props[1 - firstToStop]);
        survivor.journal.clear();
        survivor.GetGame().OpenLevel("First");
        EXPECT_TRUE(survivor.Frame());
        EXPECT_THAT(survivor.journal, Contains("Prop.BeginPlay"));
        EXPECT_THAT(survivor.journal, Contains("Prop.FixedTick"));
    }
}

TEST_F(Game, ModulesStartByPhaseAndLinkAndStopInReverse)
{
    folder.Write("Test.lproj", R"({"Name": "Test", "Modules": ["A", "B", {"Name": "C", "LoadingPhase": "Core"},
        {"Name": "D", "Type": "Client"}, {"Name": "E", "Type": "Editor"}]})");
    options.linkedModules.append_range(std::array{GetRecord<'A', GetRecord<'B'>>(), GetRecord<'B'>(), GetRecord<'C'>(),
                                                  GetRecord<'D'>(), GetRecord<'E'>()});
    Start();
    Must(application->Stop());
    EXPECT_THAT(journal, ElementsAre("Engine.Start C after", "Engine.Pre C", "Engine.Start B after", "Engine.Pre B",
                                     "Engine.Start A after", "Engine.Pre A", "Engine.Stop A with B",
                                     "Engine.Stop B with B", "Engine.Stop C"));
}

TEST_F(Game, AModuleThatCannotStartStopsTheBootAndThoseBeforeIt)
{
    folder.Write("Test.lproj", R"({"Name": "Test", "Modules": ["C", "X"]})");
    options.linkedModules.append_range(std::array{GetRecord<'C'>(), GetRecord<'X'>()});
    EXPECT_EQ(TryStart().error().message, "the module X did not start: no licence");
    EXPECT_EQ(journal.back(), "Engine.Stop C");
    EXPECT_THAT(journal, testing::Not(Contains("Engine.Stop X")));
}

TEST_F(Game, ALinkToAModuleThatIsLaterOrLeftOutIsRefused)
{
    options.linkedModules.append_range(std::array{GetRecord<'A', GetRecord<'B'>>(), GetRecord<'B'>()});
    folder.Write("Test.lproj",
                 R"({"Name": "Test", "Modules": ["A", {"Name": "B", "LoadingPhase": "PostEngineInit"}]})");
    EXPECT_THAT(Refusal(TryStart()), HasSubstr("A -> B, which loads in a later phase"));
    folder.Write("Test.lproj", R"({"Name": "Test", "Modules": ["A", {"Name": "B", "Type": "Editor"}]})");
    EXPECT_THAT(Refusal(TryStart()),
                HasSubstr("A -> B, which is left out of the project: its module B is for the editor"));
    folder.Write("Test.lproj", R"({"Name": "Test", "Modules": ["Unbuilt"]})");
    EXPECT_THAT(Refusal(TryStart()), HasSubstr("Test.lproj:1: the module Unbuilt is not built"));
}

TEST_F(Game, SettingsComeFromEngineProjectUserAndSwitchInTurn)
{
    const auto read = [&] {
        Start();
        return Must(GetEngine().GetConsole().Execute("Core.MaxFPS"));
    };
    EXPECT_EQ(read(), "Core.MaxFPS = 165");
    folder.Write("Config/Game.ini", "[Core]\nMaxFPS=90\nMaxFSP=1");
    const Complaints complaints;
    EXPECT_EQ(read(), "Core.MaxFPS = 90");
    EXPECT_THAT(complaints.text, HasSubstr("Game.ini:3: unknown setting 'Core.MaxFSP'; did you mean 'Core.MaxFPS'?"));
    folder.Write("Saved/Config/User.ini", "[core]\r\nmaxfps = 75\r\n");
    EXPECT_EQ(read(), "Core.MaxFPS = 75");
    options.variables = {{"core.maxfps", "0"}};
    EXPECT_EQ(read(), "Core.MaxFPS = 0");
}

TEST(BootTable, AMistakeInOrderNamesItsCause)
{
    const auto step = [](const char* name, std::vector<std::string> needs) {
        return BootStep{name, std::move(needs), "", [] { return Result<>(); }};
    };
    BootTable table;
    Must(table.Append(step("Window", {})));
    Must(table.Append(step("Renderer", {"Window"})));
    EXPECT_EQ(table.InsertAfter("Window", step("Ui", {"Renderer"})).error().message,
              "the boot step Ui needs Renderer, which comes after it");
    EXPECT_THAT(table.Append(step("Ui", {"Fonts"})).error().message, HasSubstr("Fonts, which is not in the table"));
    EXPECT_THAT(table.InsertAfter("Windw", step("Ui", {})).error().message, HasSubstr("did you mean 'Window'?"));
    Must(table.Run([](const BootStep&) { return Result<>(); }));
    EXPECT_THAT(table.InsertAfter("Window", step("Ui", {})).error().message, HasSubstr("comes too late"));
}

TEST(FrameLimiter, KeepsItsRateThroughLateWakesAndDoesNotBurstAfterAStall)
{
    FrameLimiter limiter;
    EXPECT_EQ(limiter.BeginFrame(10), 1.0F / 60);
    EXPECT_DOUBLE_EQ(limiter.GetNextDeadline(10.002, 100), 10.01);
    EXPECT_NEAR(limiter.BeginFrame(10.011), 0.011, 1e-6);
    EXPECT_DOUBLE_EQ(limiter.GetNextDeadline(10.012, 100), 10.02);
    limiter.BeginFrame(10.02);
    EXPECT_DOUBLE_EQ(limiter.GetNextDeadline(13, 100), 13);
    EXPECT_EQ(limiter.BeginFrame(13), 0.25F);
    EXPECT_DOUBLE_EQ(limiter.GetNextDeadline(13.001, 100), 13.01);
    EXPECT_DOUBLE_EQ(limiter.GetNextDeadline(13.002, 0), 13.002);
}
}

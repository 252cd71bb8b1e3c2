#include "ScriptFixture.h"

#include <lantern/core/detail/Memory.h>
#include <lantern/scene/MeshComponent.h>

namespace lantern::test
{
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

namespace
{
std::string Edit(std::string text, std::initializer_list<std::pair<std::string_view, std::string_view>> changes)
{
    for (const auto& [from, to] : changes)
    {
        LN_VERIFY(text.contains(from), "The script has no '{}'", from);
        text.replace(text.find(from), from.size(), to);
    }
    return text;
}

// The JIT keeps up to 16 MB of scratch memory and frees it by the clock, which would drown a leak or pass for one.
// It reads the setting once, when the first test of the process starts .NET.
struct WithoutJitCache : testing::Environment
{
    void SetUp() override { os::SetEnvironment("DOTNET_JitHostMaxSlabCache", "0"); }
};
[[maybe_unused]] const testing::Environment* const JitSettings = testing::AddGlobalTestEnvironment(new WithoutJitCache);

const std::string Clock = R"(
public enum Mood { Calm, Late }
public class Cog { public int Teeth; public Cog? Next; }
public partial class Clock : Actor
{
    readonly MeshComponent face;
    readonly Dictionary<Cog, Clock> drives = [];
    readonly List<Cog> cogs = [];
    Mood mood;
    //fields
    public Clock() { face = AddComponent<MeshComponent>("Face"); face.Glow = 1; /*constructor*/ }
    [Property] public partial int Hour { get; set; } = 1;
    [Property] public partial string Maker { get; set; } = "old";
    [Property] public partial int Gone { get; set; }
    public override void BeginPlay()
    {
        int chimes = 0;
        var cog = new Cog { Teeth = 12 };
        cog.Next = cog;
        cogs.Add(cog);
        drives[cog] = this;
        mood = Mood.Late;
        SetTimer(1, () => Journal.Note(this, $"one {++chimes}"), repeats: true);
    }
    [Function] public void Tell() => Journal.Note(this, $"{Hour} {Maker} {face.Glow} {mood} {cogs[0].Next!.Teeth} {drives[cogs[0]] == this}");
    //members
})";
}

TEST(Reload, KeepsValuesFieldsAndTimersAndBringsNewMembers)
{
    const ScriptProject project(Clock);
    TestOptions options = WithScripts(project.GetProject());
    options.content["Tower.lclass"] = R"({"Parent": "Clock", "Defaults": {"Maker": "mason", "Gone": 4}})";
    TestGame game(options);
    Actor& set = Spawn(game, "Clock");
    Actor& tower = Spawn(game, "Tower");
    WriteValue(set, "Hour", 9);
    set.FindComponent<MeshComponent>()->SetGlow(5);
    game.Play(1.1);
    EXPECT_THAT(TakeNotes(game), ElementsAre("one 1", "one 1"));

    project.Save(
        Edit(Clock, {{"$\"one ", "$\"two "},
                     {"Calm, Late", "Early, Calm, Late"},
                     {"\"old\"", "\"new\""},
                     {"} = 1;", "} = 2;"},
                     {"[Property] public partial int Gone { get; set; }", ""},
                     {"//fields", "readonly List<int> laps = [3]; readonly MeshComponent hand; void Shift() { }"},
                     {"/*constructor*/", "hand = AddComponent<MeshComponent>(\"Hand\"); hand.Glow = 7;"},
                     {"//members", R"(
        [Replicated(OnChange = nameof(Show))] public partial string Chime { get; set; } = "bong";
        void Show() => Journal.Note(this, Chime);
        public override void Tick(float dt) { Chime += $" {laps[0]} {hand.Glow}"; SetTickEnabled(false); })"}}));
    Must(GetScripts(game).Reload());
    Call(set, "Tell");
    Call(tower, "Tell");
    game.Play(1);
    Call(Spawn(game, "Tower"), "Tell");
    EXPECT_THAT(TakeNotes(game),
                ElementsAre("9 new 5 Late 12 True", "2 mason 1 Late 12 True", "bong", "bong", "bong 3 7", "bong 3 7",
                            "two 2", "two 2", "bong", "2 mason 1 Late 12 True"));
    EXPECT_EQ(set.GetClass().FindProperty("Gone"), nullptr);
    EXPECT_THAT(game.TakeProblems(), IsEmpty());

    // With a second lambda in the method, nothing says which the timers had.
    project.Save(Edit(Clock, {{"int chimes = 0;", "int chimes = 0; SetTimer(9, () => --chimes);"}}));
    Must(GetScripts(game).Reload());
    game.Play(1.1);
    EXPECT_THAT(TakeNotes(game), IsEmpty());
    EXPECT_THAT(game.TakeProblems(), HasSubstr("A callback from Clock.BeginPlay has no counterpart"));
}

TEST(Reload, KeepsValuesWhoseTypesWereEdited)
{
    const std::string script = R"(
public enum Mood { Calm, Late, Gone }
[Flags] public enum Days { Monday = 1, Friday = 2 }
public record struct Lap(Mood Mood, Actor? Judge, int Seconds);
public partial class Base : Actor { /*base*/ }
public partial class Runner : Base
{
    [Property] public partial Mood Mood { get; set; } = Mood.Calm;
    [Property] public partial Mood Other { get; set; }
    [Property] public partial Days Days { get; set; }
    [Property] public partial IReadOnlyList<Lap> Laps { get; set; }
    [Property] public partial int Pace { get; set; }
    [Property] public partial string Club { get; set; }
    [Function] void Run()
    {
        (Mood, Other, Days, Pace, Club) = (Mood.Late, (Mood)2, Days.Monday | Days.Friday, 4, "Hares");
        Laps = [new Lap { Mood = Mood.Late, Judge = this, Seconds = 61 }];
    }
    [Function] void Tell() => Journal.Note(this, $"{Mood} {Other} {Days} {Pace} {Club} "
        + string.Concat(Laps.Select(each => $"{each.Mood} {each.Judge == this} {each.Seconds}")));
})";
    const ScriptProject project(script);
    TestOptions options = WithScripts(project.GetProject());
    options.content["Straggler.lclass"] = R"({"Parent": "Runner", "Defaults": {"Mood": "Late"}})";
    TestGame game(options);
    Actor& runner = Spawn(game, "Runner");
    Actor& idle = Spawn(game, "Runner");
    Actor& straggler = Spawn(game, "Straggler");
    Call(runner, "Run");

    const std::string_view club = "[Property] public partial string Club { get; set; }";
    project.Save(Edit(script, {{"Calm, Late, Gone", "Early, Late = 7, Calm"},
                               {"Monday = 1, Friday = 2", "Sunday = 1, Monday = 2, Friday = 4"},
                               {"Lap(", "Lap(string Note, "},
                               {"int Pace", "double Pace"},
                               {club, ""},
                               {"/*base*/", club}}));
    Must(GetScripts(game).Reload());
    for (Actor* each : {&runner, &idle, &straggler, &Spawn(game, "Straggler")})
        Call(*each, "Tell");
    EXPECT_THAT(TakeNotes(game), ElementsAre("Late Early Monday, Friday 4 Hares Late True 61", "Calm Early 0 0  ",
                                             "Late Early 0 0  ", "Late Early 0 0  "));
    EXPECT_THAT(game.TakeProblems(),
                AllOf(HasSubstr("Runner.Other has lost a value"), testing::Not(HasSubstr("Runner.Laps"))));

    // The first types come back to the places that they had, where the first values still lie.
    WriteValue(runner, "Pace", 0.0);
    WriteValue(idle, "Pace", 0.5);
    project.Save(script);
    Must(GetScripts(game).Reload());
    Call(runner, "Tell");
    EXPECT_THAT(TakeNotes(game), ElementsAre("Late Calm Monday, Friday 0 Hares Late True 61"));
    EXPECT_THAT(game.TakeProblems(), HasSubstr("In 1 of its objects, Runner.Pace has lost a value"));
}

TEST(Reload, WarnsOfAClassThatHasGone)
{
    const ScriptProject project("public class Lamp : Actor; public class Bell : Actor;");
    TestGame game(WithScripts(project.GetProject()));
    project.Save("[Formerly(\"Lamp\")] public class Torch : Actor;");
    Must(GetScripts(game).Reload());
    EXPECT_THAT(game.TakeProblems(),
                AllOf(HasSubstr("Lamp is now Torch, which needs a restart"), HasSubstr("no longer have a class Bell")));
    Spawn(game, "Bell");
    EXPECT_THAT(game.TakeProblems(), HasSubstr("no longer have a class Bell"));

    project.Save("[Formerly(\"Lamp\")] public class Torch : Actor; public class Bell : Actor;");
    Must(GetScripts(game).Reload());
    Spawn(game, "Bell");
    EXPECT_THAT(game.TakeProblems(), IsEmpty());
}

TEST(Reload, FollowsEachSaveAndOutlastsMistakes)
{
    const std::string script =
        "public class Crier : Actor {\n public override void Tick(float dt) => Journal.Note(this, WORD);\n}";
    const ScriptProject project(Edit(script, {{"WORD", "GetOwner()!.ToString()!"}}));
    TestOptions options = WithScripts(project.GetProject());
    options.settings.back() = {"Scripts.Reload", "1"};
    TestGame game(options);
    Spawn(game, "Crier");
    game.Step();
    EXPECT_THAT(game.TakeProblems(), HasSubstr("is disabled"));
    const auto playUntil = [&](FunctionRef<bool()> isDone) {
        return game.PlayUntil([&] { return os::SleepSeconds(0.01), isDone(); }, 200);
    };

    project.Save("\xEF\xBB\xBF" + Edit(script, {{"WORD", "\"mended\""}, {"\n", "\r\n"}}));
    ASSERT_TRUE(playUntil([&] { return TakeNotes(game) == std::vector<std::string>{"mended"}; }));

    const std::string file = project.Save(script);
    std::string problems;
    ASSERT_TRUE(playUntil([&] { return !(problems = game.TakeProblems()).empty(); }));
    EXPECT_THAT(problems, AllOf(HasSubstr(file + ":2:60: error CS0103"), HasSubstr("go on as they were")));
    TakeNotes(game);
    game.Step();
    EXPECT_THAT(TakeNotes(game), ElementsAre("mended"));
}

TEST(Reload, RefusesWhatLiveObjectsOrClientsCannotFollow)
{
    const std::string script =
        "public partial class Bell : Actor { [Function] void Tell() => Journal.Note(this, \"old\"); }";
    const ScriptProject project(script);
    TestOptions options = WithScripts(project.GetProject(), "/Engine/Maps/Empty?listen");
    options.settings.emplace_back("Scripts.SpareBytes", "16");
    TestGame game(options);
    Actor& bell = Spawn(game, "Bell");
    const auto refusal = [&](std::string_view from, std::string_view to) {
        project.Save(Edit(script, {{from, to}, {"old", "new"}}));
        return Refusal(GetScripts(game).Reload());
    };
    EXPECT_THAT(refusal("Actor", "Pawn"), HasSubstr("Bell has another base class"));
    EXPECT_THAT(refusal("{", "{ [Property] partial string Note { get; set; }"), HasSubstr("no room left"));
    EXPECT_THAT(refusal("{", "{ [Replicated] partial int Size { get; set; }"), HasSubstr("the game is online"));
    Call(bell, "Tell");
    EXPECT_THAT(TakeNotes(game), ElementsAre("old"));

    // An object whose class is deleted stays, and gets its script back with the class.
    EXPECT_EQ(refusal("class Bell", "class Gong"), "(accepted)");
    Call(bell, "Tell");
    Call(Spawn(game, "Gong"), "Tell");
    project.Save(script);
    Must(GetScripts(game).Reload());
    Call(bell, "Tell");
    EXPECT_THAT(TakeNotes(game), ElementsAre("new", "old"));
}

// The next test relies on this count.
TEST(Reload, CountsOldCodeThatSomethingStillHolds)
{
    const ScriptProject project(
        "public class Miser : Actor { public Miser() => System.Runtime.InteropServices.GCHandle.Alloc(this); }");
    TestGame game(WithScripts(project.GetProject()));
    for (const std::string_view script : {"public class Miser : Actor;", "public sealed class Miser : Actor;"})
    {
        project.Save(script);
        Must(GetScripts(game).Reload());
    }
    const auto countOld = [&] { return os::SleepSeconds(0.01), GetScripts(game).MeasureMemory(true).oldVersions; };
    ASSERT_TRUE(game.PlayUntil([&] { return countOld() < 2; }));
    for (int time = 0; time < 20; ++time)
        EXPECT_EQ(countOld(), 1);
}

TEST(Reload, LeavesNoOldCodeAndNoMemoryAfterTwoHundred)
{
    const ScriptProject project(Clock);
    TestGame game(WithScripts(project.GetProject()));
    for (int made = 0; made < 50; ++made)
        Spawn(game, "Clock");
    const auto reload = [&](int times) {
        // Two versions in turn, so that all but the first compilations come from the cache.
        for (int time = 0; time < times; ++time)
        {
            project.Save(time % 2 == 0 ? Edit(Clock, {{"$\"one ", "$\"two "}}) : Clock);
            Must(GetScripts(game).Reload());
            game.Step(2);
        }
        // The engine's own upkeep must free them, and .NET does a part of that on a thread of its own.
        EXPECT_TRUE(game.PlayUntil([&] {
            os::SleepSeconds(0.01);
            return GetScripts(game).MeasureMemory(false).oldVersions == 0;
        }));
        TakeNotes(game);
        return GetScripts(game).MeasureMemory(true);
    };
    const detail::ScriptControl::Memory early = reload(10);
    const detail::AllocationCounter engineMemory;
    const detail::ScriptControl::Memory late = reload(200);
    EXPECT_EQ(GetScripts(game).CountLoads(), 211);
    EXPECT_LT(late.heapBytes - early.heapBytes, 100'000);
    // This counts .NET's native heap too, so a method that it is compiling in the background has to finish.
    EXPECT_TRUE(game.PlayUntil([&] { return os::SleepSeconds(0.01), engineMemory.GetGrowthInBytes() < 1'000'000; }))
        << engineMemory.GetGrowthInBytes();
    TakeNotes(game);
    game.Play(1);
    EXPECT_THAT(TakeNotes(game), AllOf(testing::SizeIs(50), testing::Each(testing::StartsWith("one "))));
}
}

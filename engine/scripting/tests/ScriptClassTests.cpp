#include "Padlock.h"
#include "ScriptFixture.h"

#include <lantern/object/GarbageCollector.h>

namespace lantern::test
{
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(ScriptClasses, OverrideAGamesHooksAndReachTheirBases)
{
    TestGame game(WithScripts());
    auto& padlock = static_cast<Padlock&>(Spawn(game, "SharpPadlock"));
    game.Step();
    EXPECT_THAT(TakeNotes(game), ElementsAre("before", "Padlock.BeginPlay", "Padlock.Tick", "after"));
    EXPECT_EQ(padlock.GetStrength(1), 40);
    std::vector<Name> sounds{"clank"};
    padlock.Rattle(sounds);
    EXPECT_THAT(sounds, ElementsAre(Name("clank"), Name("clink")));

    EXPECT_EQ(padlock.Approve(padlock).error().message, "not myself");
    EXPECT_THAT(game.TakeProblems(), IsEmpty());
    // One that may refuse does so when it throws, also once it has been disabled.
    for (int time = 0; time < 2; ++time)
        EXPECT_EQ(padlock.Approve(game.GetWorld().GetSettings()).error().message, "a script failed");
    EXPECT_THAT(game.TakeProblems(), HasSubstr("NullReferenceException"));
    EXPECT_EQ(padlock.GetStrength(1), 4);
}

TEST(ScriptClasses, RunTheBaseOfAHookThatThrowsExactlyOnce)
{
    TestGame game(WithScripts());
    auto& late = static_cast<Padlock&>(Spawn(game, "BrokenPadlock"));
    EXPECT_EQ(late.AddPin(), 4);
    EXPECT_EQ(late.pins, 4);
    EXPECT_EQ(late.AddPin(), 5);
    // This one has called the base of another hook, and not its own.
    EXPECT_EQ(static_cast<Padlock&>(Spawn(game, "BrokenPadlock")).GetStrength(10), 14);
    EXPECT_THAT(game.TakeProblems(), HasSubstr("NullReferenceException"));
}

TEST(ScriptClasses, CallAGamesMethodsAndHearItsDelegates)
{
    TestGame game(WithScripts());
    Call(Spawn(game, "Locksmith"), "Work", Handle<Actor>(game.Spawn<Padlock>()));
    EXPECT_THAT(TakeNotes(game), ElementsAre("Padlock.BeginPlay", "é✓ 2 false 5|a 5 true 5", "plain! Brass True True",
                                             "opened True 2.5", "12", "EngineException: wrong code", "8 100010"));
    const std::string comments = Must(
        ReadFile(FixtureGame + "/Intermediates/Scripts/" LN_QUOTE(LN_CONFIGURATION) "-Headless/Lantern.xml", SIZE_MAX));
    EXPECT_THAT(comments, HasSubstr("Every actor in the map is initialised by now."));
}

TEST(ScriptClasses, GetAnExceptionWhereCppWouldStop)
{
    TestGame game(WithScripts());
    Call(Spawn(game, "Locksmith"), "Blunder");
    EXPECT_THAT(TakeNotes(game),
                ElementsAre(HasSubstr("InvalidOperationException: A Locksmith has no scene component"),
                            HasSubstr("cannot be made with new"),
                            HasSubstr("The Actor that AttachTo was given is null"), HasSubstr("Furniture is abstract"),
                            HasSubstr("only on the game thread"), HasSubstr("did you mean 'Locksmith'?")));
}

TEST(ScriptClasses, HavePropertiesThatMapsAndBlueprintsSet)
{
    TestOptions options = WithScripts(FixtureGame, "Room");
    options.content["Wardrobe.lclass"] = R"({"Parent": "Dresser", "Defaults": {"Weight": 90, "Kind": "Wardrobe"}})";
    options.content["Maps/Room.lmap"] = R"({"Actors": {"Big": {"Class": "Wardrobe"}, "Plain": {"Class": "Dresser"},
        "Small": {"Class": "Commode", "Mass": 7, "Twin": "Big", "Knobs": {"top": [0, 4, 0]}, "Settings": {"Distance": 9},
                  "Drawers": [{"Label": "a", "Wood": "Pine", "Depths": [1, 2.5]}, {"Label": "b"}]}}})";
    TestGame game(options);
    for (const Name name : {"Big", "Plain", "Small"})
        Call(game.GetActor(name), "Tell");
    EXPECT_THAT(TakeNotes(game), ElementsAre("90 0  Wardrobe 150 ", "25 0   150 ", "7 a/Pine/3.5 b/Oak/0 4 90  9 "));

    const Actor& small = game.GetActor("Small");
    const Json saved = WriteProperties(small, small.GetClass().GetDefaults(), [](const Object& target, const Object&) {
        return std::string(target.GetClass().GetName());
    });
    EXPECT_EQ(saved.GetItems().size(), 5U);
    EXPECT_EQ(saved.Find("Drawers")->GetItems()[0].Find("Wood")->AsString(), "Pine");
    const Property& weight = *small.GetClass().FindProperty("Weight");
    EXPECT_TRUE(weight.isEditable);
    EXPECT_EQ(weight.min, 0);
    EXPECT_EQ(weight.comment, "In kilograms.");
}

TEST(ScriptClasses, ReplicateListsOfStructsAndKeepToConditions)
{
    TestNetwork network(WithScripts());
    TestGame& client = network.Join();
    Actor& dresser = Spawn(network.GetServer(), "Dresser");
    network.Play(0.2);
    Call(dresser, "Fill");
    network.Play(0.2);
    const std::vector<Actor*> copies = client.GetWorld().FindActors<Actor>(FindClass(client, "Dresser"));
    ASSERT_EQ(copies.size(), 1U);
    Call(*copies.front(), "Tell");
    EXPECT_THAT(TakeNotes(client), ElementsAre("25 socks/Pine/3 0   150 "));
}

TEST(ScriptClasses, KeepTheObjectsInTheirPropertiesFromBeingCollected)
{
    TestGame game(WithScripts());
    Actor& dresser = Spawn(game, "Dresser");
    Call(dresser, "Fill");
    game.GetEngine().GetServices().Get<GarbageCollector>().RequestFullCollection();
    game.Step(2);
    int socks = 0;
    dresser.GetHeap().ForEach(FindClass(game, "Sock"), [&](Object&) { ++socks; });
    EXPECT_EQ(socks, 1);
    EXPECT_TRUE(ReadValue<Handle<Object>>(dresser, "Sock"));
}

TEST(ScriptClasses, ThrowForADestroyedActorEvenWhenAnotherHasItsPlace)
{
    TestGame game(WithScripts());
    Actor& mourner = Spawn(game, "Mourner");
    Actor* first = &Spawn(game, "Dresser");
    Call(mourner, "Meet", Handle<Actor>(first));
    Call(mourner, "Visit");
    EXPECT_THAT(TakeNotes(game), ElementsAre("True nothing nothing nothing"));
    first->Destroy();
    Call(mourner, "Visit");
    game.Step();
    const Actor& second = Spawn(game, "Dresser");
    ASSERT_EQ(&second, first);
    Call(mourner, "Visit");
    const auto throws =
        testing::StartsWith("False ObjectD ObjectD ObjectDestroyedException: This Dresser has been destroyed");
    EXPECT_THAT(TakeNotes(game), ElementsAre(throws, throws));
    EXPECT_EQ(ReadValue<float>(second, "Weight"), 25);
}

TEST(ScriptClasses, TickInOneCrossingAndLoseOnlyTheScriptThatThrows)
{
    TestGame game(WithScripts());
    std::vector<Actor*> jugglers(200);
    std::ranges::generate(jugglers, [&] { return &Spawn(game, "Juggler"); });
    WriteValue(*jugglers[63], "IsClumsy", true);
    WriteValue(*jugglers[70], "IsClumsy", true);
    WriteValue(*jugglers[100], "Victim", Handle<Actor>(jugglers[101]));
    jugglers.erase(jugglers.begin() + 101);
    game.Step(3);
    EXPECT_EQ(GetScripts(game).CountTickCrossings(), 3U);
    for (std::size_t index = 0; index < jugglers.size(); ++index)
        ASSERT_EQ(ReadValue<int>(*jugglers[index], "Throws"), index == 63 || index == 70 ? 1 : 3) << index;
    EXPECT_THAT(game.TakeProblems(), AllOf(HasSubstr("The script of the Juggler 'Juggler' threw, and is disabled"),
                                           HasSubstr("at Juggler.Drop"), HasSubstr("Scripts/Classes.cs:line ")));

    const std::int64_t allocated = GetScripts(game).MeasureMemory(false).allocatedBytes;
    game.Step(10);
    EXPECT_EQ(GetScripts(game).MeasureMemory(false).allocatedBytes, allocated);
}

TEST(ScriptClasses, UseTimersAwaitAndTicksOfTheirOwn)
{
    TestGame game(WithScripts());
    Actor& sleeper = Spawn(game, "Sleeper");
    std::vector<std::string> notes;
    ASSERT_TRUE(game.PlayUntil([&] { return notes.append_range(TakeNotes(game)), notes.size() >= 4; }, 100'000));
    EXPECT_THAT(notes, ElementsAre("ring", "ring", "awake False", "Sleeper 10"));
    sleeper.SetTickEnabled("Snore", true);
    game.Play(1.1);
    EXPECT_THAT(TakeNotes(game), ElementsAre("snore 0.5", "snore 0.5"));
}

TEST(ScriptClasses, CanBeSubsystemsAndSaves)
{
    TestGame game(WithScripts());
    game.Step(3);
    Call(Spawn(game, "Chronicler"), "Write");
    game.Restart();
    game.Step(2);
    Call(Spawn(game, "Chronicler"), "Write");
    EXPECT_THAT(TakeNotes(game), ElementsAre("3 frames, 2 frames"));
}

TEST(ScriptClasses, CanRefuseALogin)
{
    TestNetwork network(WithScripts(FixtureGame, "/Engine/Maps/Empty?game=Doorman"));
    network.Join("?Name=Hen");
    std::string reason;
    TestGame& fox = network.AddClient("?Name=Fox");
    fox.GetEngine().onDisconnected.Add(fox.GetEngine(),
                                       [&](GameInstance&, const Disconnection& why) { reason = why.text; });
    ASSERT_TRUE(network.PlayUntil([&] { return !reason.empty(); }));
    EXPECT_THAT(reason, HasSubstr("no foxes"));
    static_cast<void>(fox.TakeProblems());
}

TEST(Fireflies, PlayToAWinnerWhomTheClientHearsOf)
{
    TestNetwork network(WithScripts(SourceFolder + "/samples/fireflies", "/Game/Maps/Meadow?Goal=3?Bots=0"));
    TestGame& client = network.Join("?Name=Moth");
    World& world = network.GetServer().GetWorld();
    const auto getWinner = [&] { return ReadValue<std::string>(client.GetState(), "Winner"); };
    network.Play(0.5);
    for (int swing = 0; swing < 3 && getWinner().empty(); ++swing)
    {
        const Vec3 place = world.FindActors<Actor>(FindClass(network.GetServer(), "Catcher")).front()->GetLocation();
        world.FindActors<Actor>(FindClass(network.GetServer(), "Firefly")).front()->SetLocation(place);
        client.Press(Key::E);
        client.Release(Key::E);
        network.Play(0.6);
    }
    EXPECT_EQ(getWinner(), "Moth");

    TestGame withBot(WithScripts(SourceFolder + "/samples/fireflies", "/Game/Maps/Meadow?Goal=4"));
    EXPECT_TRUE(withBot.PlayUntil([&] { return ReadValue<std::string>(withBot.GetState(), "Winner") == "Bot 1"; }));
}
}

#include "GraphFixture.h"

#include <lantern/gameplay/GameInstance.h>
#include <lantern/testing/TestNetwork.h>

namespace lantern::test
{
using GraphEvents = GraphGame;

TEST_F(GraphEvents, FollowTheLifecycle)
{
    Notebook& book = Spawn(Load(Compose(
        R"("Made": {"Event": "OnConstruction", "Then": "A"}, "Begin": {"Event": "beginplay", "Then": "B"},
           "Late": {"Event": "Tick", "Stage": "PostPhysics", "Then": "C"}, "Step": {"Event": "FixedTick", "Then": "D"},
           "End": {"Event": "EndPlay", "Then": "E"}, "Time": {"Format": "{T:.3f}", "Inputs": {"T": "@Late.Dt"}},)" +
        Says("A", "made") + Says("B", "begun") + Says("C", "@Time") + Says("D", "step") + Says("E", "@End.Reason"))));
    game.Step();
    book.Destroy();
    EXPECT_THAT(book.notes, ElementsAre("made", "begun", "step", "0.017", "Destroyed"));
}

TEST_F(GraphEvents, TickAtAnIntervalAndOneByOne)
{
    const auto type = Load(Compose(R"("T": {"Event": "Tick", "Interval": 0.25, "Then": "A"},)" + Says("A", "tick")));
    Notebook& slow = Spawn(type);
    Notebook& fast = Spawn(type);
    fast.SetTickInterval(0);
    Must(fast.AddTickPrerequisite(slow));
    game.Step(60);
    EXPECT_THAT(slow.notes.size(), testing::AnyOf(3, 4, 5));
    EXPECT_GE(fast.notes.size(), 59);
}

TEST_F(GraphEvents, RunAfterTheParentsUnlessTheyReplaceThem)
{
    const auto compose = [](std::string_view parent, std::string_view word, bool replaces) {
        return Compose(Format(R"("W": {{"Event": "Wake", "Replaces": {0}, "Then": "A"}},
                                 "T": {{"Event": "Tick", "Replaces": {0}, "Then": "A"}}, {1})",
                              replaces, Says("A", word)),
                       {}, parent);
    };
    Save("Elder", compose("TickingNotebook", "elder", false));
    Save("Between", R"({"Parent": "Elder", "Defaults": {"Pages": 3}})");
    Notebook& child = Spawn(Load(compose("Between", "child", false)));
    Notebook& rebel = Spawn(Load(compose("Between", "rebel", true)));
    child.Wake();
    rebel.Wake();
    game.Step();
    EXPECT_THAT(child.notes, ElementsAre("C++ wakes", "elder", "child", "C++ ticks", "elder", "child"));
    EXPECT_THAT(rebel.notes, ElementsAre("rebel", "rebel"));
    EXPECT_EQ(child.pages, 3);
}

TEST_F(GraphEvents, AnswerAndRefuse)
{
    Notebook& book = Spawn(Load(Compose(R"(
        "Guess": {"Event": "Guess", "Then": "IsBig"}, "Big": {"Do": "Greater", "Inputs": {"A": "@Guess.Hint", "B": 9}},
        "IsBig": {"Do": "Branch", "Inputs": {"Condition": "@Big"}, "True": "Answer"},
        "Answer": {"Return": "Guess", "Inputs": {"Value": 42}},
        "Admit": {"Event": "Admit", "Then": "Judge"}, "Judge": {"Return": "Admit", "Inputs": {"Refusal": "@Admit.Name"}})")));
    EXPECT_EQ(book.Guess(1), 2);
    EXPECT_EQ(book.Guess(10), 42);
    EXPECT_TRUE(book.Admit(""));
    EXPECT_EQ(book.Admit("not today").error().message, "not today");
    EXPECT_EQ(book.Admit("Mallory").error().message, "C++ refuses");
}

TEST_F(GraphEvents, OfTheirOwnTakeParametersAndMayCallThemselves)
{
    Notebook& book = Begin(R"(
        "Go": {"Call": "Factorial", "Inputs": {"N": 5}, "Then": "Say"},
        "F": {"Custom": "Factorial", "Parameters": {"N": "int"}, "Result": "int", "Then": "Test"},
        "IsZero": {"Do": "Equal", "Inputs": {"A": "@F.N", "B": 0}},
        "Test": {"Do": "Branch", "Inputs": {"Condition": "@IsZero"}, "True": "One", "False": "Again"},
        "One": {"Return": "F", "Inputs": {"Value": 1}}, "Less": {"Do": "Subtract", "Inputs": {"A": "@F.N", "B": 1}},
        "Again": {"Call": "Factorial", "Inputs": {"N": "@Less"}, "Then": "Many"},
        "Product": {"Do": "Multiply", "Inputs": {"A": "@F.N", "B": "@Again"}},
        "Many": {"Return": "F", "Inputs": {"Value": "@Product"}},
        "Echo": {"Custom": "Echo", "Parameters": {"Word": "string"}, "Then": "Repeat"},)" +
                           Says("Say", "@Go.Result") + Says("Repeat", "@Echo.Word"));
    Trigger(book, "Echo", std::string("from C++"));
    Trigger(book, "Factorial", 3);
    EXPECT_THAT(book.notes, ElementsAre("120", "from C++"));
}

TEST_F(GraphEvents, HearDelegates)
{
    Notebook& host = Spawn(&ClassOf<Notebook>());
    Notebook& book = Spawn(Load(Compose(R"(
        "Own": {"Event": "OnVisit", "Then": "A"},
        "Text": {"Format": "{Who} on {Floor}", "Inputs": {"Who": "@Own.Visitor", "Floor": "@Own.Floor"}},
        "Watch": {"Custom": "Watch", "Parameters": {"Other": "Notebook"}, "Then": "Ear"},
        "Ear": {"Listen": "Notebook.OnCount", "Inputs": {"Target": "@Watch.Other"}, "Then": "B", "Heard": "C"},)" +
                                        Says("A", "@Text") + Says("B", "listening") + Says("C", "@Ear.Int2"))));
    book.onVisit.Broadcast({host, 3});
    Trigger(book, "Watch", Handle(host));
    host.onCount.Broadcast(1, 2);
    EXPECT_THAT(book.notes, ElementsAre("Notebook on 3", "listening", "2"));
    book.Destroy();
    game.Step();
    EXPECT_EQ(host.onCount.CountSubscribers(), 0);
}

TEST_F(GraphEvents, HearOverlapsAndHits)
{
    Notebook& book = Spawn(Load(Compose(
        R"("In": {"Event": "OnBeginOverlap", "Of": "Zone", "Then": "A"}, "Out": {"Event": "OnEndOverlap", "Of": "Zone", "Then": "B"},
           "Hit": {"Event": "OnHit", "Of": "Floor", "Then": "C"},)" +
            Says("A", "@In.BodyComponent") + Says("B", "out") + Says("C", "@Hit.OtherActor"),
        R"("Components": {"Floor": {"Class": "BodyComponent"},
                          "Zone": {"Class": "BodyComponent", "IsTrigger": true, "Location": [0, 3, 0]}})")));
    Save("Ball", R"({"Parent": "Actor", "Defaults": {"Location": [0, 5, 0]},
                     "Components": {"Skin": {"Class": "BodyComponent", "Motion": "Dynamic"}}})");
    Spawn<Actor>(GetClasses().Resolve("Ball", ClassOf<Actor>()));
    game.Play(2);
    EXPECT_THAT(book.notes, ElementsAre("Skin", "out", "Ball"));
}

TEST(GraphInput, ActionsReachAPawn)
{
    TestGame game({.url = "/Engine/Maps/Empty?game=Mode",
                   .content = {{"Input/Keys.linput", R"({"Actions": {"Jump": ["Space"], "Duck": ["C"]}})"},
                               {"Mode.lclass", R"({"Parent": "GameModeBase", "Defaults": {"PawnClass": "Hopper"}})"},
                               {"Hopper.lclass", GraphGame::Compose(R"(
        "Jump": {"Action": "Jump", "Pressed": "Up", "Released": "Down"},
        "Up": {"Set": "State", "Inputs": {"Value": "up"}}, "Down": {"Set": "State", "Inputs": {"Value": "down"}})",
                                                                    R"("Variables": {"State": "string"})", "Pawn")}}});
    game.Tap(Key::C);
    EXPECT_EQ(ReadVariable<std::string>(game.GetPawn(), "State"), "");
    game.Hold(Key::Space, 0.1);
    EXPECT_EQ(ReadVariable<std::string>(game.GetPawn(), "State"), "up");
    game.Step();
    EXPECT_EQ(ReadVariable<std::string>(game.GetPawn(), "State"), "down");
}

TEST(GraphsOnline, ReplicateVariablesAndSendEvents)
{
    TestNetwork network(
        {.content = {{"Bell.lclass",
                      GraphGame::Compose(R"(
        "Ask": {"Custom": "Ask", "RunsOn": "Server", "Parameters": {"Words": "List<string>"}, "Then": "Keep"},
        "Keep": {"Set": "Words", "Inputs": {"Value": "@Ask.Words"}, "Then": "Tell"}, "Tell": {"Call": "Thank", "Then": "All"},
        "All": {"Call": "Ring"}, "Thank": {"Custom": "Thank", "RunsOn": "Client", "Then": "A"},
        "Ring": {"Custom": "Ring", "RunsOn": "Multicast", "Then": "B"},
        "Changed": {"OnChange": "Words", "Then": "Each"}, "Words": {"Get": "Words"},
        "Each": {"Do": "ForEach", "Inputs": {"List": "@Words"}, "Body": "C"},
        "Try": {"Custom": "Try", "Then": "Send"}, "Send": {"Call": "Ask", "Inputs": {"Words": ["one", "two"]}},)" +
                                             Says("A", "thanks") + Says("B", "ring") + Says("C", "@Each.Item"),
                                         R"("Variables": {"Words": {"Type": "List<string>", "Replicated": true}})")}}});
    TestGame& owner = network.Join();
    TestGame& other = network.Join();
    World& world = network.GetServer().GetWorld();
    const Notebook& bell =
        *world.SpawnActor<Notebook>(*Must(LoadClass<Notebook>(world, "Bell")), {}, world.FindActor<PlayerController>());
    network.Play(0.5);
    Trigger(*owner.GetWorld().FindActor<Notebook>(), "Try");
    network.Play(0.5);
    using testing::UnorderedElementsAre;
    EXPECT_THAT(bell.notes, ElementsAre("ring", "one", "two"));
    EXPECT_THAT(owner.GetWorld().FindActor<Notebook>()->notes, UnorderedElementsAre("thanks", "ring", "one", "two"));
    EXPECT_THAT(other.GetWorld().FindActor<Notebook>()->notes, UnorderedElementsAre("ring", "one", "two"));
}

TEST_F(GraphEvents, WaitOutsideAWorldToo)
{
    const Class& type = *Must(Load(Compose(R"("Start": {"Custom": "Start", "Then": "Wait"},
        "Wait": {"Do": "Delay", "Inputs": {"Seconds": 0.1}, "Then": "Done"}, "Done": {"Set": "IsDone", "Inputs": {"Value": true}})",
                                           R"("Variables": {"IsDone": "bool"})", "Scrap")));
    Object& scrap = game.GetGameInstance().GetHeap().Create(type);
    Trigger(scrap, "Start");
    EXPECT_FALSE(ReadVariable<bool>(scrap, "IsDone"));
    game.Play(0.2);
    EXPECT_TRUE(ReadVariable<bool>(scrap, "IsDone"));
}
}

#include "EditorFixture.h"

#include <lantern/gameplay/GameStateBase.h>
#include <lantern/gameplay/PlayerState.h>
#include <lantern/ui/GameUi.h>

namespace lantern::editor
{
namespace
{
Metronome& FindClock(const GameInstance& game)
{
    return *game.GetWorld()->FindActor<Metronome>();
}

std::vector<std::size_t> CountEverything(const Engine& engine)
{
    return {engine.GetGames().size(),
            engine.GetHeap().CountObjects(),
            engine.onCoreTicker.CountSubscribers(),
            engine.onContentChanged.CountSubscribers(),
            engine.onTravelFailed.CountSubscribers(),
            engine.onInitWorld.CountSubscribers(),
            engine.onObjectCreated.CountSubscribers(),
            engine.onPostLoadMap.CountSubscribers(),
            engine.onViewportResized.CountSubscribers()};
}
}

TEST_F(EditorTest, PlayIsACopyWithUnsavedChangesThatPausesAndSteps)
{
    Start();
    Edit([](Editing& editing) { return editing.SetProperty("Clock", "", "Beat", 7); });
    Press(Key::F5);
    Metronome& clock = FindClock(*GetEngine().GetGameInstance());
    EXPECT_EQ(clock.beat.Get(), 7);
    EXPECT_EQ(folder.Read(MapFile), HandWrittenMap);
    EXPECT_FALSE(GetActor("Clock").HasBegunPlay());

    Press(Key::F6);
    const int steps = clock.steps;
    Frames(20);
    EXPECT_EQ(clock.steps, steps);
    for (int count = 0; count < 3; ++count)
    {
        GetSession().play.Step();
        Frames(5, 1.0F / 240);
    }
    EXPECT_EQ(clock.steps, steps + 3);

    Press(Key::F8);
    Click("Actor.Clock");
    Fill("Metronome.Beat", "9");
    EXPECT_EQ(clock.beat.Get(), 9);
    EXPECT_EQ(Describe("Clock", {"Beat"}), "7");
    Click("Toolbar.Stop");
    EXPECT_FALSE(GetSession().play.IsActive());
    EXPECT_EQ(Metronome::lastEnd, EndPlayReason::EndPlayInEditor);
}

TEST_F(EditorTest, FiftyCyclesOfPlayLeaveNothingBehind)
{
    Start({"--size=320x240"});
    const std::vector<std::size_t> before = CountEverything(GetEngine());
    const std::size_t stageObjects = GetActor("Sun").GetHeap().CountObjects();
    std::vector<Handle<Object>> played;
    for (int cycle = 0; cycle < 50; ++cycle)
    {
        GetSession().preferences.playMode = static_cast<PlayMode>(cycle % 3);
        Do("Play/Play");
        Frames(cycle % 12);
        ASSERT_EQ(GetEngine().GetGames().size(), cycle % 3 == 0 ? 1 : 2);
        for (const GameInstance* game : GetEngine().GetGames())
            for (const ObjectHeap* heap :
                 {&game->GetHeap(), game->GetWorld() ? &game->GetWorld()->GetSettings().GetHeap() : &game->GetHeap()})
                heap->ForEach(ClassOf<Object>(), [&](Object& object) { played.emplace_back(object); });
        Do("Play/Stop");
    }
    EXPECT_GT(played.size(), 1000);
    EXPECT_EQ(std::ranges::count_if(played, [](const Handle<Object>& object) { return static_cast<bool>(object); }), 0);
    EXPECT_EQ(CountEverything(GetEngine()), before);
    EXPECT_EQ(GetActor("Sun").GetHeap().CountObjects(), stageObjects);
    EXPECT_EQ(GetDocument().ToBytes(), HandWrittenMap);
    EXPECT_EQ(folder.Read(MapFile), HandWrittenMap);
}

TEST_F(EditorTest, FourClientsPlayInTilesOverALaggingLink)
{
    Start();
    Do("Play/Dedicated server");
    GetSession().preferences.clients = 4;
    GetSession().preferences.lagMs = 200;
    Do("Window/Profiler");
    Do("Play/Play");
    Frames(240);
    const std::span games = GetSession().play.GetGames();
    ASSERT_EQ(games.size(), 5);
    const GameInstance& server = *games[4].instance;
    EXPECT_EQ(GetSession().play.GetInspected(), &server);
    EXPECT_FALSE(server.HasScreen() || server.GetServices().Find<GameUi>());
    ASSERT_EQ(GetGameState(server)->GetPlayers().size(), 4);
    EXPECT_GT(GetSession().play.GetTraffic().fromServer, 0) << "They meet in memory";
    EXPECT_NEAR(GetGameState(server)->GetPlayers()[0]->ping.Get(), 240, 60);
    EXPECT_TRUE(Shows("Cost.From the server") && Shows("Cost.Metronome.Tick") && Shows("Cost.PrePhysics"));

    FindClock(server).beat = 3;
    Frames(4);
    EXPECT_EQ(FindClock(*games[0].instance).beat.Get(), 0);
    Frames(20);
    for (const PlaySession::Game& client : games.first(4))
    {
        EXPECT_EQ(FindClock(*client.instance).beat.Get(), 3);
        EXPECT_TRUE(&client == games.data() || client.area.Intersect(games[0].area).IsEmpty());
    }

    Press(Key::F8);
    Click("Tile.Client 3");
    Press(Key::K);
    for (const PlaySession::Game& client : games.first(4))
        EXPECT_EQ(FindClock(*client.instance).presses, client.title == "Client 3" ? 1 : 0);
}

TEST_F(EditorTest, TravelAndExitActOnlyOnThePlaySession)
{
    folder.Write("Content/Maps/Cave.lmap", "{}");
    Start();
    Do("Play/Listen server");
    Do("Play/Play");
    Frames(30);
    Must(GetEngine().GetConsole().Execute("servertravel Cave"));
    Frames(30);
    for (const GameInstance* game : GetEngine().GetGames())
        EXPECT_EQ(game->GetWorld()->GetPersistentLevel().GetPath(), "/Game/Maps/Cave");
    EXPECT_EQ(GetSession().stage.GetWorld()->GetPersistentLevel().GetPath(), "/Game/Maps/Yard");

    GetEngine().GetGameInstance()->RequestExitGame();
    Frames(5);
    EXPECT_FALSE(hasExited || GetSession().play.IsActive());
    EXPECT_TRUE(GetEngine().GetGames().empty());
}

TEST_F(EditorTest, PlayEndsByItselfIfTheMapDoesNotLoad)
{
    folder.Write("Test.lproj", R"({"Name": "Test", "DefaultMap": "/Game/Maps/Yard", "GameMode": "Nonesuch"})");
    Start();
    const Complaints complaints;
    Do("Play/Play");
    Frames(3);
    EXPECT_THAT(complaints.text, testing::HasSubstr("Nonesuch"));
    EXPECT_FALSE(hasExited || GetSession().play.IsActive());
}

TEST_F(EditorTest, PlayTakesUnsavedProjectSettingsUntilTheyAreGivenUp)
{
    folder.Write("Content/Rules.lclass", R"({"Parent": "GameModeBase"})");
    Start();
    const auto playsRules = [&] {
        Do("Play/Play");
        bool isThere = false;
        GetEngine().GetWorld()->ForEach<Actor>(
            [&](const Actor& each) { isThere |= each.GetClass().GetName() == "Rules"; });
        Do("Play/Stop");
        return isThere;
    };
    Do("File/Project settings");
    Click("Project.GameMode");
    Click("Choice.Rules");
    EXPECT_TRUE(playsRules());
    Do("File/Close");
    Click("Dialog.Don't save");
    EXPECT_FALSE(playsRules());
}

TEST_F(EditorTest, TheLossSliderSetsTheLossOfPlay)
{
    Start({"--size=1600x900"});
    Do("Play/Listen server");
    Drag(Find("Toolbar.Loss"), Find("Toolbar.Loss") + Vec2(100, 0));
    EXPECT_EQ(GetSession().preferences.lossPercent, 50);

    // Beyond the slider's end, so that the outcome is certain.
    GetSession().preferences.lossPercent = 100;
    Do("Play/Play");
    Frames(30);
    const auto countPlayers = [&] { return GetGameState(*GetEngine().GetGameInstance())->GetPlayers().size(); };
    EXPECT_EQ(countPlayers(), 1);
    GetSession().preferences.lossPercent = 0;
    Frames(180);
    EXPECT_EQ(countPlayers(), 2);
}
}

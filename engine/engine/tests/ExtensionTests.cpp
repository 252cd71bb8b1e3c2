#include "EngineFixture.h"
#include "TestSubsystems.h"

#include <lantern/core/detail/Memory.h>
#include <lantern/core/detail/Os.h>

namespace lantern::test
{
using testing::ElementsAre;
using testing::HasSubstr;

struct Extensions : Game
{
    ~Extensions() override { wantedSubsystems.clear(); }

    Journal TakeEntriesWith(std::initializer_list<std::string_view> words)
    {
        Journal kept = TakeJournal();
        std::erase_if(kept, [&](const std::string& entry) {
            return std::ranges::none_of(words, [&](std::string_view word) { return entry.ends_with(word); });
        });
        return kept;
    }

    /// All of them, since a slow machine may add a hang of its own.
    [[nodiscard]] std::string ReadReports() const
    {
        std::string reports;
        for (const std::string& name : ListFolder(folder / "Saved/Crashes"))
            reports += ReadFile(folder / ("Saved/Crashes/" + name), SIZE_MAX).value_or("");
        return reports;
    }
};

TEST_F(Extensions, EachOwnersSubsystemsComeAndGoWithItDependenciesFirst)
{
    wantedSubsystems = {"Analytics", "Storage", "Palette", "Quests", "Hints", "Weather", "Tides"};
    Start();
    const auto story = [&] {
        return TakeEntriesWith(
            {"Up", "Down", ".Init", "Shutdown", "Tides", "OnRegister", "Prop.BeginPlay", "Part.EndPlay"});
    };
    EXPECT_THAT(story(), ElementsAre("Storage.Up", "Analytics.Up", "Quests.Up", "Instance.Init", "Hints.Up",
                                     "Weather.Up", "Part.OnRegister", "World.Tides", "Prop.BeginPlay"));
    EXPECT_EQ(&GetEngine().GetSubsystem<Storage>()->GetEngine(), &GetEngine());
    EXPECT_EQ(GetGameInstance(*GetGame().GetSubsystem<Quests>()), &GetGame());
    EXPECT_NE(GetGame().GetLocalPlayers().front()->GetSubsystem<Hints>(), nullptr);
    EXPECT_EQ(GetEngine().GetSubsystem<Palette>(), nullptr);
    EXPECT_EQ(GetGameMode(GetGame()), &GetMode());

    const Handle<Weather> weather = GetWorld().GetSubsystem<Weather>();
    GetGame().OpenLevel("Second");
    Frame();
    EXPECT_THAT(story(), ElementsAre("Part.EndPlay", "Weather.Down", "Weather.Up", "World.Tides"));
    EXPECT_FALSE(weather);
    Must(application->Stop());
    EXPECT_THAT(story(), ElementsAre("Weather.Down", "Instance.Shutdown", "Hints.Down", "Quests.Down", "Analytics.Down",
                                     "Storage.Down"));
}

TEST_F(Extensions, ASubsystemMayDeclineBeReplacedOrBelongToTheEditor)
{
    wantedSubsystems = {"Analytics"};
    Start();
    EXPECT_EQ(GetEngine().GetSubsystem<Analytics>(), nullptr) << "What it needs declined";

    wantedSubsystems = {"Analytics", "Storage", "CloudStorage", "Palette"};
    options.isEditor = true;
    Start();
    EXPECT_THAT(TakeEntriesWith({"Up"}), ElementsAre("CloudStorage.Up", "Analytics.Up", "Palette.Up"));
    EXPECT_TRUE(GetEngine().GetSubsystem<Storage>()->IsA<CloudStorage>());
}

TEST_F(Extensions, WrongSubsystemDependenciesAreNamed)
{
    wantedSubsystems = {"Ouroboros"};
    EXPECT_THAT(Refusal(TryStart()), HasSubstr("a cycle: Ouroboros -> Ouroboros"));
    wantedSubsystems = {"Confused", "Quests"};
    EXPECT_THAT(Refusal(TryStart()), HasSubstr("Confused depends on Storage, which is not a WorldSubsystem"));
    EXPECT_THAT(TakeEntriesWith({"Up", "Down"}), ElementsAre("Quests.Up", "Quests.Down"));
}

TEST_F(Extensions, EngineWideEventsFollowAGameFromMapToMap)
{
    Start();
    Engine& engine = GetEngine();
    std::vector<std::string> events;
    const Lifetime listener;
    const auto note = [&](auto& event, const char* name) {
        event.Add(listener, [&events, name](auto&&...) { events.emplace_back(name); });
    };
    note(engine.onTravelFailed, "failed");
    note(engine.onPreLoadMap, "leaving");
    note(engine.onWorldEnded, "ended");
    note(engine.onInitWorld, "world");
    note(engine.onWorldInitializedActors, "actors");
    note(engine.onPostLoadMap, "loaded");
    note(engine.onPreEngineShutdown, "shutdown");
    engine.onDisconnected.Add(listener, [&](GameInstance&, const Disconnection& why) { events.push_back(why.text); });
    engine.onObjectCreated.Add(listener, [&](Object& object) {
        if (object.IsA<NotingProp>())
            events.emplace_back("+prop");
    });
    engine.onObjectDestroyed.Add(listener, [&](Object& object) {
        if (object.IsA<NotingProp>())
            events.emplace_back("-prop");
    });

    for (const char* command : {"open Nowhere", "disconnect"})
    {
        Must(engine.GetConsole().Execute(command));
        Frame();
    }
    Must(application->Stop());
    EXPECT_THAT(events, ElementsAre("failed", "the player left", "leaving", "-prop", "ended", "world", "+prop",
                                    "actors", "loaded", "shutdown", "-prop", "ended"));
}

TEST_F(Extensions, SettingsLoadFromEveryLayerAndSaveOnlyWhatChanged)
{
    folder.Write("Config/Sound.ini", "[SoundSettings]\nVolume=0.5\noffset = 1, 2, 3\n");
    options.variables = {{"SoundSettings.IsMuted", "yes"}};
    Start();
    auto& sound = GetEngine().GetSettings<SoundSettings>();
    EXPECT_EQ(sound.volume, 0.5F);
    EXPECT_EQ(sound.offset, Vec3(1, 2, 3));
    EXPECT_TRUE(sound.isMuted);
    sound.device = " \"Zoë's\" ; speakers\n";
    sound.bands = {{"low #1", -3}, {"high", 2}};
    Must(sound.Save());
    EXPECT_THAT(folder.Read("Saved/Config/Settings.ini"), testing::Not(testing::ContainsRegex("Volume|IsMuted")));

    const auto saved = std::pair(sound.device, sound.bands);
    options.variables.clear();
    Start();
    const auto& again = GetEngine().GetSettings<SoundSettings>();
    EXPECT_EQ(std::pair(again.device, again.bands), saved);
    EXPECT_FALSE(again.isMuted);

    folder.Write("Config/Sound.ini", "[SoundSettings]\nVolume=loud");
    EXPECT_THAT(Refusal(TryStart()), HasSubstr("Sound.ini:2: 'Volume' must be a number, not the text 'loud'"));
}

TEST_F(Extensions, AMissingClassSaysWhichPluginHasItAndWhatToDo)
{
    folder.Write("Content/Trap.lmap", R"({"Actors": {"A": {"Class": "KillVolume"}}})");
    EXPECT_THAT(
        Refusal(TryStart("Trap")),
        HasSubstr(R"(it is in the plugin GameplayExtras, but it is off by default, and nothing enables it. Put )"
                  R"({"Name": "GameplayExtras", "Enabled": true})"));

    folder.Write("Test.lproj", R"({"Name": "Test", "GameInstance": "Tardy"})");
    folder.Write("Plugins/Late/Late.lplugin", R"({"Modules": [{"Name": "Late", "LoadingPhase": "PostEngineInit"}]})");
    folder.Write("Plugins/Late/Source/Late/Tardy.h", "LN_BODY(Tardy)");
    EXPECT_THAT(Refusal(TryStart()), HasSubstr("it is in the module Late, which loads later, in PostEngineInit"));
}

TEST_F(Extensions, AMissingBlueprintOfAPluginSaysWhatToChange)
{
    folder.Write("Content/Sky.lmap", R"({"Actors": {"A": {"Class": "Storm"}}})");
    folder.Write("Plugins/Weather/Content/Clouds/Storm.lclass", R"({"Parent": "Actor"})");
    folder.Write("Plugins/Weather/Weather.lplugin", R"({"EnabledByDefault": false, "ContainsContent": true})");
    EXPECT_THAT(Refusal(TryStart("Sky")), HasSubstr(R"(Put {"Name": "Weather", "Enabled": true})"));

    folder.Write("Plugins/Weather/Weather.lplugin", "{}");
    const Complaints complaints;
    EXPECT_THAT(Refusal(TryStart("Sky")), HasSubstr("'Storm'"));
    EXPECT_THAT(complaints.text,
                HasSubstr(R"(Weather.lplugin: its Content folder is not mounted; set "ContainsContent")"));
}

TEST_F(Extensions, APawnCanAskForItsSuccessorWhileItEnds)
{
    Start("Second");
    GetPlayer().Possess(*GetWorld().SpawnActor<Phoenix>());
    GetPlayer().GetPawn()->Destroy();
    ASSERT_NE(GetPlayer().GetPawn(), nullptr);
    EXPECT_TRUE(GetPlayer().GetPawn()->IsA<DefaultPawn>());
}

TEST_F(Extensions, PlayBeginsEvenWithoutAGameState)
{
    Start();
    GetEngine().onWorldInitializedActors.Add(GetGame(), [](World& world) { GetGameState(world)->Destroy(); });
    GetGame().OpenLevel("First");
    Frame();
    EXPECT_TRUE(GetWorld().FindActor("Prop")->HasBegunPlay());
}

TEST_F(Extensions, AGameplayCallInAConstructorSaysWhereToMoveIt)
{
    EXPECT_DEATH(
        {
            Blunderer::mistake = "world";
            Start();
        },
        "Blunderer has no world in its constructor.*move the call to BeginPlay");
}

TEST_F(Extensions, AFaultInAConstructorSaysThatThereIsNoGameYet)
{
    if (detail::IsSanitized)
        GTEST_SKIP() << "Sanitizers catch faults themselves";
    EXPECT_DEATH(
        {
            Blunderer::mistake = "game";
            Start();
        },
        "constructor of Blunderer.*gameplay calls belong in BeginPlay");
}

TEST_F(Extensions, ACrashReportNamesTheActorThatWasRunning)
{
    folder.Write("Content/Stage.lmap", R"({"Actors": {"Clown": {"Class": "Blunderer"}}})");
    EXPECT_DEATH(
        {
            Start("Stage");
            Blunderer::mistake = "tick";
            Frame();
        },
        "On purpose");
    EXPECT_THAT(ReadReports(), HasSubstr("during the tick Blunderer.Tick, of the actor Clown"));
}

TEST_F(Extensions, AHangDuringShutdownIsReported)
{
    options.variables = {{"Core.HangSeconds", "1"}};
    Start();
    const std::string place = "during the undo of the boot step StartGame";
    GetEngine().onWorldEnded.Add(GetEngine(), [&](World&) {
        for (int waits = 0; waits < 3000 && !ReadReports().contains(place); ++waits)
            os::SleepSeconds(0.01);
    });
    Must(application->Stop());
    EXPECT_THAT(ReadReports(), HasSubstr(place));
}
}

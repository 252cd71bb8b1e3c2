#include "EngineFixture.h"

#include <lantern/core/MainThreadQueue.h>
#include <lantern/core/detail/Memory.h>
#include <lantern/scene/BodyComponent.h>

namespace lantern::test
{
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(Game, HooksRunInTheLifecyclesOrderThoughNoneCallsItsBase)
{
    Start();
    EXPECT_THAT(TakeJournal(),
                ElementsAre("Instance.Init", "Instance.OnStart", "Instance.PreloadContent", "Part.OnRegister",
                            "Prop.OnConstruction", "Mode.InitGame", "Prop.PreInitializeComponents",
                            "Mode.InitGameState", "Part.Activate", "Part.InitializeComponent",
                            "Prop.PostInitializeComponents", "Controller.PostInitializeComponents",
                            "Session.RegisterPlayer", "Mode.ChoosePlayerStart", "Mode.OnLogin", "Mode.PostLogin",
                            "Mode.HandleStartingNewPlayer", "Mode.OnRestartPlayer", "Mode.ChoosePlayerStart",
                            "Pawn.PossessedBy", "Controller.OnPossess", "Mode.SetPlayerDefaults", "Mode.StartPlay",
                            "State.HandleBeginPlay", "Part.BeginPlay", "Prop.BeginPlay", "Instance.OnMapLoaded"));

    GetEngine().onCoreTicker.Add(GetGame(), [this](float) { journal.emplace_back("CoreTicker"); });
    GetEngine().GetServices().Get<MainThreadQueue>().Post(GetGame().GetLifetime(),
                                                          [this] { journal.emplace_back("Result"); });
    Frame();
    EXPECT_THAT(TakeJournal(),
                ElementsAre("Result", "Prop.FrameStart", "Controller.Tick", "Pawn.Tick", "Prop.FixedTick",
                            "Prop.DuringPhysics", "Prop.PostPhysics", "Prop.FrameEnd", "CoreTicker"));
    Must(GetEngine().GetConsole().Execute("pause"));
    Frame();
    EXPECT_THAT(TakeJournal(), ElementsAre("Prop.Paused", "CoreTicker"));

    Must(application->Stop());
    EXPECT_THAT(TakeJournal(),
                ElementsAre("Pawn.UnPossessed", "Prop.EndPlay Quit", "Part.EndPlay", "Instance.Shutdown"));
}

TEST_F(Game, ADedicatedServerHasNoPlayer)
{
    options.isServer = true;
    options.bind = "127.0.0.1";
    options.port = 0;
    Start();
    EXPECT_TRUE(GetGame().GetLocalPlayers().empty());
    EXPECT_THAT(journal, Contains("Prop.BeginPlay"));
    EXPECT_THAT(journal, testing::Not(Contains("Mode.OnLogin")));
}

TEST_F(Game, TheUrlNamesThePlayerTheStartAndTheMode)
{
    Start("first?name=Zoë?MaxPlayers=2#East");
    EXPECT_EQ(GetPlayer().GetPlayerState()->playerName, "Zoë");
    EXPECT_EQ(GetMode().GetGameSession()->maxPlayers, 2);
    EXPECT_THAT(GetPlayer().GetPawn()->GetLocation(), IsAt(Vec3(5, 0, 0)));
    EXPECT_THAT(GetPlayer().GetView().rotation * Forward, IsAt(-Right));

    for (const auto& [url, mode] : {std::pair("Second", "GameModeBase"), {"Second?GAME=NotingMode", "NotingMode"}})
    {
        GetGame().OpenLevel(url);
        Frame();
        EXPECT_EQ(GetMode().GetClass().GetName(), mode);
    }
}

TEST_F(Game, ASpectatorFliesAPawnOfItsOwn)
{
    Start("?SpectatorOnly");
    ASSERT_TRUE(GetPlayer().GetPawn()->IsA<SpectatorPawn>());
    GetGame().GetLocalPlayers().front()->GetInput().Apply({InputEvent::Type::KeyDown, Key::W});
    application->RunFrame(0.25F);
    EXPECT_THAT(GetPlayer().GetPawn()->GetLocation(), IsAt(Vec3(-5, 0, -1.5F)));
}

TEST_F(Game, PossessionStaysOneToOneAndStartsAvoidPawns)
{
    Start();
    PlayerController& player = GetPlayer();
    Controller& bot = *GetWorld().SpawnActor<Controller>();
    GetMode().RestartPlayer(bot);
    EXPECT_THAT(bot.GetPawn()->GetLocation(), IsAt(Vec3(5, 0, 0)));

    Pawn& first = *player.GetPawn();
    Pawn& second = *bot.GetPawn();
    player.Possess(second);
    EXPECT_EQ(bot.GetPawn(), nullptr);
    EXPECT_EQ(first.GetController(), nullptr);
    EXPECT_EQ(second.GetPlayerState(), player.GetPlayerState());

    journal.clear();
    player.Destroy();
    EXPECT_THAT(journal, ElementsAre("Mode.Logout", "Pawn.UnPossessed"));
    EXPECT_TRUE(GetGameState(second)->GetPlayers().empty());
}

TEST_F(Game, TravelWaitsForTheNextFrameAndKeepsThePlayer)
{
    Start();
    const Handle<World> old = GetWorld();
    const LocalPlayer* player = GetGame().GetLocalPlayers().front();
    GetGame().OpenLevel("Nowhere");
    GetGame().OpenLevel("/Game/Maps/Second");
    EXPECT_TRUE(old);
    journal.clear();
    Frame();
    EXPECT_FALSE(old);
    EXPECT_THAT(journal, ElementsAre("Pawn.UnPossessed", "Prop.EndPlay LevelTransition", "Part.EndPlay",
                                     "Instance.PreloadContent", "Instance.OnMapLoaded"));
    EXPECT_EQ(GetPlayer().GetPlayer(), player);
}

TEST_F(Game, TravelThatCannotWorkLeavesThePresentMapRunning)
{
    Start();
    folder.Write("Content/Cut.lmap", "{\"Actors\": {");
    folder.Write("Content/Odd.lmap", R"({"Actors": {"A": {"Class": "NotingProp", "Location": 1}}})");
    folder.Write("Content/Parent.lmap", R"({"Sublevels": ["/Game/Odd"]})");
    const Handle<World> world = GetWorld();
    for (const auto& [url, cause] : {std::pair("Secnod", "did you mean 'Second'?"),
                                     {"Cut", "Cut.lmap:1: this is not valid JSON"},
                                     {"Parent", "Odd.lmap:1: 'Location'"},
                                     {"First?game=Nope", "class named 'Nope'"},
                                     {"First?MaxPlayers=x", "MaxPlayers must be"},
                                     {"localhost?ServerKey=0", "?ServerKey"}})
    {
        journal.clear();
        GetGame().OpenLevel(url);
        ASSERT_TRUE(Frame());
        EXPECT_EQ(world.Get(), &GetWorld());
        EXPECT_THAT(journal.at(0), HasSubstr(cause));
        EXPECT_EQ(journal.at(1), "Prop.FrameStart");
    }
}

TEST_F(Game, AnExitCanBeWithdrawnOrVetoedByName)
{
    Start();
    GetEngine().RequestExit();
    GetEngine().CancelExit();
    EXPECT_TRUE(Frame());
    {
        const Lifetime editor;
        std::string log;
        const LogListener listener([&](LogLevel, std::string_view line) { log += line; });
        GetEngine().onExitRequested.Add(editor, [](ExitRequest& request) { request.Veto("unsaved work"); });
        GetGame().RequestExitGame();
        EXPECT_TRUE(Frame());
        EXPECT_EQ(log, "The exit was vetoed by unsaved work");
    }
    EXPECT_TRUE(Frame());
    GetGame().RequestExitGame();
    EXPECT_FALSE(Frame());
}

TEST_F(Game, ASteadyFramesAllocationsAreFewAndDoNotGrowWithActors)
{
    if (detail::IsSanitized)
        GTEST_SKIP() << "Sanitizers bring their own allocator";
    options.workers = 1;
    Start("Second");
    int spawned = 0;
    const auto measure = [&](int actors) {
        for (; spawned < actors; ++spawned)
        {
            GetWorld().SpawnActor<Drifter>();
            if (spawned % 20 == 0)
                GetWorld().SpawnActor<Actor>()->AddComponent<BodyComponent>("Body", [&](BodyComponent& body) {
                    body.SetMotion(BodyMotion::Dynamic);
                    body.SetRelativeLocation({spawned * 0.1F, 0, 0});
                });
        }
        for (int frame = 0; frame < 20; ++frame)
            Frame();
        const detail::AllocationCounter counter;
        for (int frame = 0; frame < 20; ++frame)
            Frame();
        return counter.GetCount() / 20;
    };
    // What is left is Taskflow's few for each task, and how many tasks there are depends on the threads' timing.
    EXPECT_LT(measure(200), 60);
    EXPECT_LT(measure(40'000), 60);
}
}

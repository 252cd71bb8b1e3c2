#include "TestSupport.h"
#include "TravelRules.h"

#include <lantern/core/detail/Memory.h>
#include <lantern/scene/PhysicsScene.h>
#include <lantern/testing/TestGame.h>
#include <lantern/world/Streaming.h>

#include <filesystem>

namespace lantern::test
{
using testing::ElementsAre;
using testing::HasSubstr;

struct Tour : TestGame
{
    Tour()
        : TestGame({.url = "Home?game=TouringMode",
                    .settings = {{"Engine.GameInstanceClass", "Witness"}},
                    .content = {{"Home.lmap", R"({"Actors": {"Bag": {"Class": "Luggage", "Tags": ["Keep"]},
                                    "Strap": {"Class": "Luggage", "AttachTo": "Bag"}, "Sofa": {"Class": "Luggage"}}})"},
                                {"Tunnel.lmap", R"({"Actors": {"Lamp": {"Class": "Luggage"}}})"},
                                {"Away.lmap", R"({"Settings": {"Gravity": [0, -2, 0]}, "Actors": {
                                    "Bag": {"Class": "Luggage"}, "Start": {"Class": "PlayerStart", "Location": [9, 0, 0]}}})"},
                                {"Wrong.lmap", R"({"Actors": {"A": {"Class": "Nonesuch"}}})"},
                                {"Bare.lmap", R"({"Actors": {"A": {"Class": "Actor", "Components": {
                                    "Mesh": {"Class": "MeshComponent", "Model": "/Game/Gone.glb"}}}}})"},
                                {"RichMode.lclass", R"({"Parent": "TouringMode", "Defaults": {
                                    "PlayerControllerClass": "RichController", "PlayerStateClass": "RichState"}})"}},
                    .workers = 1})
    {
        TakeNotes();
    }

    std::vector<std::string> TakeNotes() const { return GetGameInstance<Witness>().TakeNotes(); }
    [[nodiscard]] std::string GetMap() const { return GetWorld().GetPersistentLevel().GetPath(); }
    void Travel(const std::string& url)
    {
        GetGameInstance().ServerTravel(url);
        Step(2);
    }
};

TEST(SeamlessTravel, KeepsPlayersBotsAndChosenActorsThroughTheTransitionMap)
{
    Tour game;
    const Handle<PlayerController> player = game.GetController();
    const Handle<Bot> bot = game.Spawn<Bot>();
    const Handle<Luggage> bag = game.GetActor<Luggage>("Bag");
    const Handle<Actor> strap = game.GetActor("Strap");
    const Handle<GameModeBase> oldMode = game.GetMode();
    player->GetPlayerState()->score = 3;
    bot->GetPlayerState()->score = 5;

    game.GetGameInstance().ServerTravel("Away");
    game.Step();
    EXPECT_EQ(game.GetMap(), "/Game/Tunnel");
    EXPECT_THAT(game.TakeNotes(),
                ElementsAre("Mode.Leaving", "State.Leaving", "Pawn.UnPossessed", "Luggage.Left", "Luggage.BeginPlay"));
    EXPECT_TRUE(oldMode && !player->GetPawn());

    game.Step();
    EXPECT_EQ(game.GetMap(), "/Game/Away");
    EXPECT_THAT(game.TakeNotes(),
                testing::AllOf(testing::Contains("Mode.Arrived").Times(2), testing::Contains("Mode.AllArrived"),
                               testing::Contains("Luggage.BeginPlay").Times(1),
                               testing::Contains("Mode.PostLogin").Times(0)));
    EXPECT_FALSE(oldMode);
    EXPECT_EQ(&game.GetController(), player.Get());
    EXPECT_THAT(game.GetState().GetPlayers(),
                ElementsAre(testing::Field(&PlayerState::score, 3), testing::Field(&PlayerState::score, 5)));
    EXPECT_THAT(game.GetPawn().GetLocation(), IsAt(Vec3(9, 0, 0)));
    EXPECT_TRUE(bot->GetPawn());
    EXPECT_EQ(game.Spawn<Bot>().GetPlayerState()->playerId, 3);
    EXPECT_EQ(strap->GetAttachParent(), bag.Get());
    EXPECT_EQ(bag->ticks, 2);
    EXPECT_NE(&game.GetActor("Bag"), bag.Get());
    EXPECT_EQ(game.GetMode().GetServices().Get<PhysicsScene>().GetGravity().y, -2);
    game.Execute("collect");
    game.Step();
    EXPECT_TRUE(bag->souvenir);
}

TEST(SeamlessTravel, AModeWithOtherClassesGetsThoseWithTheOldValuesAndAKeptPawnIsPlaced)
{
    Tour game;
    const Handle<Pawn> pawn = game.GetPawn();
    pawn->AddTag("Keep");
    game.GetController().mouseSensitivity = 2;
    game.GetController().GetPlayerState()->score = 8;
    game.Travel("Away?game=RichMode");
    const auto& player = game.GetController<RichController>();
    EXPECT_EQ(player.mouseSensitivity, 2);
    ASSERT_THAT(game.GetState().GetPlayers(), ElementsAre(player.GetPlayerState()));
    EXPECT_TRUE(player.GetPlayerState()->IsA<RichState>());
    EXPECT_EQ(player.GetPlayerState()->score, 8);
    EXPECT_EQ(player.GetPlayerState()->playerName, "Player 1");
    EXPECT_EQ(player.GetPawn(), pawn.Get());
    EXPECT_THAT(pawn->GetLocation(), IsAt(Vec3(9, 0, 0)));
    EXPECT_THAT(game.TakeNotes(), testing::Not(testing::Contains("Mode.Logout")));
}

TEST(SeamlessTravel, ABadMapLeavesThePresentOneRunningAndSaysWhy)
{
    Tour game;
    std::vector<std::string> causes;
    const Lifetime listener;
    game.GetEngine().onTravelFailed.Add(listener,
                                        [&](GameInstance&, const Error& error) { causes.push_back(error.message); });
    for (const char* url : {"Gone", "Wrong", "Bare", "Away?game=Nobody"})
        game.Travel(url);
    game.GetMode().transitionMap = "Wrong";
    game.Travel("Away");
    EXPECT_THAT(causes, ElementsAre(HasSubstr("no such map"), HasSubstr("Nonesuch"), HasSubstr("Gone.glb"),
                                    HasSubstr("Nobody"), HasSubstr("Nonesuch")));
    EXPECT_THAT(game.TakeProblems(), HasSubstr("the present map goes on"));
    EXPECT_THAT(game.TakeNotes(), testing::IsEmpty());
    EXPECT_EQ(game.GetActor<Luggage>("Sofa").ticks, 10);
}

TEST(SeamlessTravel, AnotherTravelMayTakeOverInTheTransitionMap)
{
    Tour game;
    const Handle<Actor> bag = game.GetActor("Bag");
    game.GetGameInstance().ServerTravel("Away");
    game.Step();
    game.Travel("Home");
    EXPECT_TRUE(bag && game.GetMap() == "/Game/Home");

    game.GetGameInstance().ServerTravel("Home");
    game.Step();
    game.OpenLevel("Away");
    game.Step(2);
    EXPECT_TRUE(!bag && game.GetMap() == "/Game/Away");
}

TEST(SeamlessTravel, ItGoesOnIfTheOneThatTookOverFails)
{
    Tour game;
    game.GetGameInstance().ServerTravel("Away");
    game.Step();
    game.Travel("Wrong");
    EXPECT_THAT(game.TakeProblems(), HasSubstr("Nonesuch"));
    EXPECT_EQ(game.GetMap(), "/Game/Away");
    EXPECT_TRUE(game.GetController().GetPawn());
}

TEST(Travel, AThousandLeaveMemoryThreadsAndObjectsFlat)
{
    Tour game;
    SetTerminalLogLevel(LogLevel::Warning);
    const auto travel = [&](int times, bool isSeamless) {
        for (int index = 0; index < times; ++index)
        {
            game.GetWorld().GetStreaming().LoadLevel("/Game/Tunnel");
            game.Step();
            isSeamless ? game.Travel("Away") : game.OpenLevel("Away?game=TouringMode");
            game.TakeNotes();
        }
        game.Execute("collect");
        game.Step();
    };
    const auto countAll = [&] {
        return std::tuple(game.GetEngine().GetHeap().CountObjects(), game.GetWorld().GetHeap().CountObjects(),
                          game.GetMode().GetHeap().CountObjects(),
                          std::distance(std::filesystem::directory_iterator("/proc/self/task"), {}));
    };
    for (const bool isSeamless : {false, true})
    {
        travel(20, isSeamless);
        const auto before = countAll();
        const detail::AllocationCounter counter;
        travel(1000, isSeamless);
        EXPECT_EQ(countAll(), before);
        // Less than the smallest allocation for each travel.
        EXPECT_LT(counter.GetGrowthInBytes(), 8000) << isSeamless;
    }
}

TEST(SeveralGames, TickInOneEngineAndShareNothing)
{
    Tour game;
    const Handle<GameInstance> other = Must(game.GetEngine().AddGame("Away?game=WalkingMode"));
    const Handle<GameInstance> server = Must(game.GetEngine().AddGame("Home", {}, true));
    game.Step(3);
    EXPECT_EQ(game.GetEngine().GetGames().size(), 3U);
    EXPECT_TRUE(server->GetLocalPlayers().empty());
    World& world = *other->GetWorld();
    LocalPlayer& player = *other->GetLocalPlayers().front();
    EXPECT_EQ(GetGameInstance(player), other.Get());
    EXPECT_TRUE(GetGameMode<WalkingMode>(player));
    EXPECT_THAT(game.TakeNotes(), testing::IsEmpty());

    world.SetPaused(true);
    server->OpenLevel("Away");
    game.Step(2);
    EXPECT_EQ(Cast<Luggage>(world.FindActor("Bag"))->ticks, 3);
    EXPECT_EQ(game.GetActor<Luggage>("Bag").ticks, 5);
    EXPECT_EQ(game.GetMap(), "/Game/Home");

    other->RequestExitGame();
    game.Step(2);
    EXPECT_TRUE(!other && server && !game.HasExited());
}
}

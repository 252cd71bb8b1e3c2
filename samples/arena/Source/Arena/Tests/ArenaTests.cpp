#include "ArenaGameMode.h"
#include "BestScore.h"
#include "Coin.h"
#include "Props.h"
#include "Runner.h"

#include <lantern/scene/PhysicsScene.h>
#include <lantern/testing/TestNetwork.h>

#include <gmock/gmock.h>

using namespace lantern;

namespace
{
class ArenaGame : public TestGame
{
public:
    explicit ArenaGame(int bots, std::optional<int> workers = {})
        : TestGame({.settings = {{"Arena.Bots", Format("{}", bots)}}, .workers = workers})
    {
    }

    [[nodiscard]] Runner& GetRunner() const { return GetPawn<Runner>(); }
    [[nodiscard]] int GetScore() const { return GetController().GetPlayerState()->score; }

    [[nodiscard]] double GetSecondsLeft() const
    {
        return std::ceil(GetState<GameState>().GetRemainingSeconds().value());
    }

    /// Ends the match, and plays until the next has begun.
    void GoToNextMap()
    {
        const Handle<GameMode> mode = GetMode<GameMode>();
        mode->EndMatch();
        ASSERT_TRUE(PlayUntil([&] { return !mode; }, 6));
    }
};
}

TEST(Arena, EachMapLoadsWithoutAWarningAndGivesEveryoneARunnerAtOnce)
{
    ArenaGame game(3);
    for (const char* map : {"Arena", "Forge"})
    {
        game.OpenLevel(map);
        EXPECT_TRUE(game.GetRunner().HasBegunPlay());
        EXPECT_EQ(game.GetState().GetPlayers().size(), 4);
        game.Play(15);
        for (const PlayerState* player : game.GetState().GetPlayers())
            EXPECT_TRUE(!player->isBot || player->score >= 3) << game.Execute("arena.scores");
    }
    EXPECT_EQ(game.TakeProblems(), "");
}

TEST(Arena, MoreRunnersThanStartsStandApartOnFreeGround)
{
    const ArenaGame game(47);
    const std::vector<Runner*> runners = game.GetWorld().FindActors<Runner>();
    ASSERT_EQ(runners.size(), 48);
    PhysicsScene& physics = PhysicsScene::Of(game.GetWorld());
    for (const Runner* runner : runners)
    {
        const Vec3 place = runner->GetLocation();
        EXPECT_EQ(physics.FindOverlapsInSphere(0.34F, place).size(), 1) << place.x << ", " << place.z;
        EXPECT_TRUE(physics.Raycast(place, place - Up, {.ignoredActor = runner})) << place.x << ", " << place.z;
    }
}

TEST(Arena, RunningAheadTakesTheTwoCoinsInTheWay)
{
    ArenaGame game(0);
    game.Hold(Key::W, 1.2F);
    EXPECT_LT(game.GetRunner().GetLocation().z, 5);
    EXPECT_EQ(game.GetScore(), 2);
}

TEST(Arena, ACoinComesBackAndGoesToWhoeverWaitsOnIt)
{
    ArenaGame game(0);
    const Coin& coin = game.GetActor<Coin>("Coin1");
    game.GetRunner().SetLocation(coin.GetLocation());
    game.Play(coin.respawnSeconds - 0.5F);
    EXPECT_EQ(game.GetScore(), 1);
    game.Play(1);
    EXPECT_EQ(game.GetScore(), 2);
}

TEST(Arena, TheMouseTurnsTheCameraWhichFollowsFromBehind)
{
    ArenaGame game(0);
    const PlayerController& controller = game.GetController();
    game.MoveMouse({600, 0});
    game.Hold(Key::W, 0.5F);
    const Vec3 runner = game.GetRunner().GetLocation();
    EXPECT_GT(runner.x, 2);
    EXPECT_NEAR(runner.z, 11, 0.05);
    EXPECT_NEAR(controller.GetView().location.x, runner.x - 5.3F, 0.4);
    EXPECT_GT((controller.GetView().rotation * Forward).x, 0.9);
}

TEST(Arena, SpaceJumpsOnlyFromTheGround)
{
    ArenaGame game(0);
    game.Play(0.5F);
    const float standing = game.GetRunner().GetLocation().y;
    float highest = standing;
    for (int tap = 0; tap < 18; ++tap)
    {
        game.Hold(Key::Space, 1.0F / 60);
        game.Play(1.0F / 60);
        highest = std::max(highest, game.GetRunner().GetLocation().y);
    }
    EXPECT_NEAR(highest - standing, 1.4, 0.2);
}

TEST(Arena, CratesStandUntilARunnerKnocksThemOver)
{
    ArenaGame game(0);
    const auto findHighest = [&] {
        float highest = 0;
        game.GetWorld().ForEach<Crate>([&](const Crate& crate) { highest = std::max(highest, crate.GetLocation().y); });
        return highest;
    };
    game.Play(2);
    EXPECT_NEAR(findHighest(), 3.5 * Crate::Side, 0.1);
    game.GetRunner().SetLocation({0.5F, 0.88F, -4.5F});
    game.Hold(Key::W, 1.5F);
    game.Play(2);
    EXPECT_LT(findHighest(), 3 * Crate::Side);
}

TEST(Arena, ARunnerWhoFallsOffStartsAgain)
{
    ArenaGame game(0);
    const Handle<Runner> first = game.GetRunner();
    first->SetLocation({30, 0, 0});
    ASSERT_TRUE(game.PlayUntil([&] { return first->IsDead(); }, 2));
    game.Play(2.1);
    EXPECT_NEAR(game.GetRunner().GetLocation().z, 11, 0.1);
    game.Play(2);
    EXPECT_FALSE(first);
}

TEST(Arena, ARunnerWhoBurnsTopplesAndTheirPlayerKeepsTheScore)
{
    ArenaGame game(0);
    game.Hold(Key::W, 1.2F);
    game.Play(0.5);
    const Handle<Runner> first = game.GetRunner();
    first->SetLocation(game.GetActor("LavaEast").GetLocation() + Up * 0.88F);
    ASSERT_TRUE(game.PlayUntil([&] { return first->IsDead(); }, 2));
    game.Play(1.5);
    EXPECT_EQ(game.GetController().GetPawn(), nullptr);
    EXPECT_LT(first->GetLocation().y, 0.5);
    game.Play(1);
    EXPECT_NE(&game.GetRunner(), first.Get());
    EXPECT_EQ(game.GetScore(), 2);
}

TEST(Arena, AGamepadRunsAtTheSticksPaceAndPauses)
{
    ArenaGame game(0);
    game.Push(Key::GamepadLeftStickRight, 0.6F);
    game.Play(0.5);
    EXPECT_NEAR(game.GetRunner().GetMovement().GetVelocity().x, 3.5, 0.1);
    game.Tap(Key::GamepadStart);
    game.Play(10);
    game.Tap(Key::GamepadStart);
    game.Play(1);
    EXPECT_EQ(game.GetSecondsLeft(), 59);
}

TEST(Arena, LavaHurtsAndMedicineHeals)
{
    ArenaGame game(0);
    const HealthComponent& health = *game.GetRunner().FindComponent<HealthComponent>();
    game.GetRunner().SetLocation(game.GetActor("LavaEast").GetLocation() + Up * 0.88F);
    game.Play(0.5F);
    EXPECT_NEAR(health.GetHealth(), 72, 4);
    game.GetRunner().SetLocation(game.GetActor("MedicineEast").GetLocation());
    game.Play(0.2F);
    EXPECT_EQ(health.GetHealth(), 100);
}

TEST(Arena, TheLiftLeadsToTheHighCoin)
{
    ArenaGame game(0);
    game.GetRunner().SetLocation(game.GetActor("Lift").GetLocation() + Up);
    game.Play(4.1F);
    game.Hold(Key::A, 0.4F);
    EXPECT_EQ(game.GetScore(), 3);
}

TEST(Arena, ARunnerSwimsToTheCoinInThePoolAndWadesOut)
{
    ArenaGame game(0);
    game.GetRunner().SetLocation({-6, 0.88F, 12});
    game.Hold(Key::A, 2.5);
    EXPECT_EQ(game.GetRunner().GetMovement().GetMode(), MovementMode::Swimming);
    EXPECT_EQ(game.GetRunner().GetMesh().GetState(), Name("Swim"));
    EXPECT_EQ(game.GetScore(), 2);
    game.Hold(Key::D, 3);
    EXPECT_NEAR(game.GetRunner().GetMovement().GetFeet().y, 0, 0.01);
}

TEST(Arena, ABotFindsItsWayUpTheStairsThroughThePoolAndRoundTheLava)
{
    ArenaGame game(1);
    const PlayerState& bot = *game.GetState().GetPlayers()[1];
    const HealthComponent& health = *bot.GetPawn()->FindComponent<HealthComponent>();
    for (Coin* coin : game.GetWorld().FindActors<Coin>())
        if (coin->respawnSeconds = 0; coin->GetName() != "TerraceCoin" && coin->GetName() != "Coin5")
            coin->Destroy();
    bot.GetPawn()->SetLocation({12, 0.88F, -9});
    EXPECT_TRUE(game.PlayUntil([&] { return bot.score == 4; }, 20));
    EXPECT_EQ(health.GetHealth(), 100);
}

TEST(Arena, AClientDashesAtOnceWithNoCorrectionAndThenMustRest)
{
    TestNetwork network({.url = "Arena", .settings = {{"Arena.Bots", "0"}}}, {.delaySeconds = 0.075, .loss = 0.05});
    TestGame& ada = network.Join();
    network.Play(1);
    const Runner& runner = ada.GetPawn<Runner>();
    const Vec3 start = runner.GetLocation();
    for (int tap = 0; tap < 2; ++tap)
    {
        ada.Press(Key::LeftShift);
        network.Step(3);
        EXPECT_GT(glm::distance(runner.GetLocation(), start), 0.5F);
        ada.Release(Key::LeftShift);
        network.Play(1);
    }
    EXPECT_NEAR(glm::distance(runner.GetLocation(), start), 4.2, 0.4);
    EXPECT_LT(glm::distance(network.GetServer().GetWorld().FindActor<Runner>()->GetLocation(), runner.GetLocation()),
              0.01F);
    EXPECT_EQ(runner.GetMovement().CountCorrections(), 0);
}

TEST(Arena, TheDoorOpensForAClientOnEveryMachineAndClosesBehindThem)
{
    TestNetwork network({.url = "Arena", .settings = {{"Arena.Bots", "0"}}}, {.delaySeconds = 0.075, .loss = 0.05});
    TestGame& ada = network.Join();
    const TestGame& server = network.GetServer();
    const auto getLeaf = [](const TestGame& game) -> BodyComponent& {
        return *Cast<BodyComponent>(game.GetActor("ShrineDoor").FindComponent("Leaf"));
    };
    const auto isOpen = [&](const TestGame& game) {
        const auto hit = PhysicsScene::Of(game.GetWorld()).Raycast({8.5, 2, -14}, {8.5, 2, -17});
        return !hit || hit->body != &getLeaf(game);
    };
    Runner& runner = *server.GetWorld().FindActor<Runner>();
    runner.SetLocation({8.5, 0.88F, -10});
    network.Play(1);
    EXPECT_FALSE(isOpen(server) || isOpen(ada));

    ada.Press(Key::W);
    network.Play(2);
    ada.Release(Key::W);
    EXPECT_EQ(ada.GetController().GetPlayerState()->score, 2);
    const TestGame& latecomer = network.Join();
    network.Play(2);
    for (const TestGame* game : {&server, &std::as_const(ada), &latecomer})
        EXPECT_TRUE(isOpen(*game));

    ada.Press(Key::S);
    network.Play(1.2);
    ada.Release(Key::S);
    EXPECT_GT(runner.GetLocation().z, -13);
    network.Play(2);
    for (const TestGame* game : {&server, &std::as_const(ada), &latecomer})
        EXPECT_EQ(getLeaf(*game).GetRelativeLocation(), Vec3(0));
    EXPECT_EQ(ada.TakeProblems(), "");
}

TEST(Arena, WhenTheTimeIsUpCoinsStayAndTheLeaderIsShown)
{
    ArenaGame game(1);
    const PlayerState& bot = *game.GetState().GetPlayers()[1];
    game.Play(59.5);
    EXPECT_EQ(game.GetSecondsLeft(), 1);
    EXPECT_GT(bot.score, game.GetScore());
    ASSERT_TRUE(game.PlayUntil([&] { return !game.GetMode<GameMode>().IsMatchInProgress(); }, 0.6));
    const std::string scores = game.Execute("arena.scores");
    EXPECT_EQ(game.GetController().GetCameraManager()->GetViewTarget(), bot.GetController()->GetPawn());
    game.Hold(Key::W, 4);
    EXPECT_EQ(game.Execute("arena.scores"), scores);
    EXPECT_EQ(BestScore::Of(game.GetWorld()).Get(), 0) << "A bot sets no record";
}

TEST(Arena, PlayersAndScoresTravelToTheSecondMapAndANewCupFollows)
{
    ArenaGame game(3);
    game.Hold(Key::W, 1.2F);
    game.Play(5);
    const Handle<PlayerController> controller = game.GetController();
    const std::string scores = game.Execute("arena.scores");
    ASSERT_GE(game.GetScore(), 2);

    game.GoToNextMap();
    EXPECT_EQ(game.GetMode().GetUrl().map, "/Game/Maps/Forge");
    EXPECT_EQ(&game.GetController(), controller.Get());
    EXPECT_EQ(game.Execute("arena.scores"), scores);
    EXPECT_EQ(controller->GetCameraManager()->GetViewTarget(), &game.GetRunner());
    const int before = game.GetScore();
    game.Hold(Key::W, 0.7F);
    EXPECT_EQ(game.GetScore(), before + 1);

    game.GoToNextMap();
    EXPECT_EQ(game.GetMode().GetUrl().map, "/Game/Maps/Arena");
    EXPECT_THAT(game.Execute("arena.scores"), testing::StartsWith("Player 1: 0, Bot 2: 0, Bot 3: 0, Bot 4: 0"));
    EXPECT_EQ(game.TakeProblems(), "");
}

TEST(Arena, AClientRunsForCoinsThatVanishForEveryone)
{
    TestNetwork network({.url = "Arena", .settings = {{"Arena.Bots", "0"}}},
                        {.delaySeconds = 0.075, .jitterSeconds = 0.03, .loss = 0.05});
    TestGame& ada = network.Join("?Name=Ada");
    const TestGame& bob = network.Join("?Name=Bob");
    ada.Press(Key::W);
    network.Play(1.2);
    ada.Release(Key::W);
    network.Play(1.5);

    const auto describe = [](const TestGame& game) {
        int hidden = 0;
        game.GetWorld().ForEach<Coin>([&](const Coin& coin) { hidden += coin.GetMesh().IsVisible() ? 0 : 1; });
        return std::tuple(game.GetState().GetPlayers().front()->score.Get(), hidden,
                          game.GetWorld().FindActors<Crate>().size());
    };
    EXPECT_GE(std::get<0>(describe(ada)), 2);
    EXPECT_EQ(describe(ada), describe(network.GetServer()));
    EXPECT_EQ(describe(bob), describe(network.GetServer()));

    const float ground = ada.GetPawn().GetLocation().y;
    ada.Press(Key::Space);
    EXPECT_TRUE(network.PlayUntil(
        [&] { return bob.GetState().GetPlayers().front()->GetPawn()->GetLocation().y > ground + 1; }, 2));
}

TEST(Arena, TheBestScoreOutlastsTheRunAndOnlyRises)
{
    ArenaGame game(0);
    for (const auto& [seconds, best] : {std::pair(0.6, 1), {1.2, 2}, {0.6, 2}})
    {
        game.Hold(Key::W, seconds);
        game.GetMode<GameMode>().EndMatch();
        game.Restart();
        game.Step();
        EXPECT_EQ(BestScore::Of(game.GetWorld()).Get(), best);
    }
}

TEST(Arena, ADamagedSaveIsAWarningAndIsReplaced)
{
    ArenaGame game(0);
    ASSERT_TRUE(WriteFile(game.GetEngine().GetSavedFolder() + "/SaveGames/Records.lsave", "nonsense"));
    game.Restart();
    EXPECT_THAT(game.TakeProblems(), testing::HasSubstr("Records.lsave"));
    BestScore::Of(game.GetWorld()).Offer(7);
    game.Restart();
    EXPECT_EQ(BestScore::Of(game.GetWorld()).Get(), 7);
}

TEST(Arena, BotsScoreAndPlayTheSameGameAtAnyWorkerCount)
{
    const auto play = [](int workers) {
        ArenaGame game(3, workers);
        game.Play(10);
        for (const PlayerState* player : game.GetState().GetPlayers())
            EXPECT_TRUE(!player->isBot || player->score >= 3) << game.Execute("arena.scores");
        std::vector<Transform> places;
        game.GetWorld().ForEach<Actor>([&](const Actor& actor) { places.push_back(actor.GetTransform()); });
        return places;
    };
    const std::vector<Transform> alone = play(0);
    EXPECT_TRUE(play(1) == alone);
    EXPECT_TRUE(play(8) == alone);
}

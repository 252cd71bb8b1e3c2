#include "ArenaGameMode.h"
#include "Coin.h"
#include "Props.h"
#include "Runner.h"

#include <lantern/core/Files.h>
#include <lantern/core/Log.h>
#include <lantern/engine/Application.h>

#include <gmock/gmock.h>

using namespace lantern;

namespace
{
/// A headless Arena on a virtual clock.
class ArenaGame
{
public:
    explicit ArenaGame(int bots, std::optional<int> workers = {})
    {
        auto started = Application::Start({.project = LN_PROJECT_DIR,
                                           .isHeadless = true,
                                           .workers = workers,
                                           .variables = {{"Arena.Bots", Format("{}", bots)}},
                                           .saved = saved_.GetPath()});
        LN_VERIFY(started, "{}", started.error().message);
        application_ = std::move(*started);
    }

    [[nodiscard]] World& GetWorld() const { return *application_->GetEngine().GetWorld(); }
    [[nodiscard]] LocalPlayer& GetPlayer() const
    {
        return *application_->GetEngine().GetGameInstance()->GetLocalPlayers()[0];
    }
    [[nodiscard]] Runner& GetRunner() const { return *Cast<Runner>(GetPlayer().GetController()->GetPawn()); }
    [[nodiscard]] int GetScore() const { return GetPlayer().GetController()->GetPlayerState()->score; }
    [[nodiscard]] ArenaGameMode& GetMode() const { return *GetGameMode<ArenaGameMode>(GetRunner()); }

    void Play(float seconds, float dt = 1.0F / 60)
    {
        for (long frame = std::lround(seconds / dt); frame > 0; --frame)
            application_->RunFrame(dt);
    }

    void Hold(Key key, float seconds)
    {
        GetPlayer().GetInput().Apply({InputEvent::Type::KeyDown, key});
        Play(seconds);
        GetPlayer().GetInput().Apply({InputEvent::Type::KeyUp, key});
    }

private:
    TemporaryFolder saved_;
    std::unique_ptr<Application> application_;
};
}

TEST(Arena, LoadsWithoutAWarningAndGivesThePlayerARunnerAtOnce)
{
    std::string complaints;
    const LogListener listener([&](LogLevel level, std::string_view line) {
        if (level >= LogLevel::Warning)
            complaints += line;
    });
    ArenaGame game(3);
    EXPECT_TRUE(game.GetRunner().HasBegunPlay());
    EXPECT_EQ(GetGameState(game.GetRunner())->GetPlayers().size(), 4);
    game.Play(1);
    EXPECT_EQ(complaints, "");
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
    const Coin& coin = *Cast<Coin>(game.GetWorld().FindActor("Coin1"));
    game.GetRunner().SetLocation(coin.GetLocation());
    game.Play(coin.respawnSeconds - 0.5F);
    EXPECT_EQ(game.GetScore(), 1);
    game.Play(1);
    EXPECT_EQ(game.GetScore(), 2);
}

TEST(Arena, TheMouseTurnsTheCameraWhichFollowsFromBehind)
{
    ArenaGame game(0);
    const PlayerController& controller = *game.GetPlayer().GetController();
    game.GetPlayer().GetInput().Apply(
        {.type = InputEvent::Type::MouseMove, .delta{90 / controller.mouseSensitivity, 0}});
    game.Hold(Key::W, 0.5F);
    const Vec3 runner = game.GetRunner().GetLocation();
    EXPECT_GT(runner.x, 2);
    EXPECT_NEAR(runner.z, 11, 0.05);
    EXPECT_NEAR(controller.GetView().location.x, runner.x - 6.7F, 0.4);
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
    game.GetRunner().SetLocation({0.5F, 0.85F, -4.5F});
    game.Hold(Key::W, 1.5F);
    game.Play(2);
    EXPECT_LT(findHighest(), 3 * Crate::Side);
}

TEST(Arena, ARunnerWhoFallsOffStartsAgain)
{
    ArenaGame game(0);
    const Handle<Runner> first = game.GetRunner();
    first->SetLocation({30, 0, 0});
    game.Play(2);
    EXPECT_FALSE(first);
    EXPECT_NEAR(game.GetRunner().GetLocation().z, 11, 0.1);
}

TEST(Arena, LavaHurtsAndMedicineHeals)
{
    ArenaGame game(0);
    const HealthComponent& health = *game.GetRunner().FindComponent<HealthComponent>();
    game.GetRunner().SetLocation(game.GetWorld().FindActor("LavaEast")->GetLocation() + Up * 0.8F);
    game.Play(0.5F);
    EXPECT_NEAR(health.GetHealth(), 72, 4);
    game.GetRunner().SetLocation(game.GetWorld().FindActor("MedicineEast")->GetLocation());
    game.Play(0.2F);
    EXPECT_EQ(health.GetHealth(), 100);
}

TEST(Arena, TheLiftLeadsToTheHighCoin)
{
    ArenaGame game(0);
    game.GetRunner().SetLocation(game.GetWorld().FindActor("Lift")->GetLocation() + Up);
    game.Play(4.1F);
    game.Hold(Key::A, 0.4F);
    EXPECT_EQ(game.GetScore(), 3);
}

TEST(Arena, TheWinningScoreStartsANewRound)
{
    ArenaGame game(0);
    game.GetMode().winningScore = 2;
    game.Hold(Key::W, 0.6F);
    EXPECT_EQ(game.GetScore(), 1);
    game.Hold(Key::W, 0.6F);
    EXPECT_EQ(game.GetScore(), 0);
}

TEST(Arena, BotsScoreAndPlayTheSameGameAtAnyWorkerCount)
{
    const auto play = [](int workers) {
        ArenaGame game(3, workers);
        game.Play(10);
        for (const PlayerState* player : GetGameState(game.GetRunner())->GetPlayers())
            EXPECT_TRUE(!player->isBot || player->score >= 3) << game.GetMode().DescribeScores();
        std::vector<Transform> places;
        game.GetWorld().ForEach<Actor>([&](const Actor& actor) { places.push_back(actor.GetTransform()); });
        return places;
    };
    const std::vector<Transform> alone = play(0);
    EXPECT_TRUE(play(1) == alone);
    EXPECT_TRUE(play(8) == alone);
}

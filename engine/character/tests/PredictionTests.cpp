#include "Gym.h"

namespace lantern::test
{
namespace
{
std::string MakeCourse()
{
    return Stairs(5, 0.25F, 0.4F) + Box("Wall", {-9, 0, -30}, {-8, 3, 30}) + Box("Beam", {-6, 1.3F, 3}, {0, 2, 6}) +
           Box("Water", {-30, 0, -30}, {1, 1.5F, -8}, "WaterVolume");
}

/// Runs, turns, jumps, crouches, sprints and dashes at random, and then lets everything settle.
void Frolic(OnlineGym& gym, double seconds, std::uint64_t seed)
{
    Random random(seed);
    for (int frame = 0; frame < static_cast<int>(seconds * 60); ++frame)
    {
        const Vec3 home = -NormalizeOrZero(gym.own->GetFeet() * Vec3(1, 0, 1)) * 0.3F;
        if (random.Below(30) == 0)
            gym.own->SetMoveInput(home + Vec3(random.Between(-1, 1), 0, random.Between(-1, 1)));
        if (random.Below(70) == 0)
            gym.own->Jump();
        if (random.Below(100) == 0)
            gym.own->SetCrouching(random.Below(3) == 0);
        gym.own->wantsSprint ^= random.Below(45) == 0;
        gym.own->wantsDash |= random.Below(300) == 0;
        gym.client.GetController().Turn(random.Between(-2, 2), 0);
        gym.Step();
    }
    gym.own->SetMoveInput(Vec3(0));
    gym.own->wantsSprint = false;
    gym.Play(8);
}

Vec3 GetSpotOnDeck(const Athlete& athlete)
{
    const Actor& deck = *athlete.GetWorld().FindActor("Deck");
    return glm::conjugate(deck.GetRotation()) * (athlete.GetFeet() - deck.GetLocation());
}

void BoardDeck(OnlineGym& gym)
{
    auto& deck = gym.GetServer().GetActor<Carousel>("Deck");
    gym.real->SetLocation({23, 2.88F, 0});
    deck.spin = 0.8F;
    deck.velocity = {1, 0.2F, 0};
    gym.Play(2);
}
}

TEST(Prediction, AnswersAtOnce)
{
    OnlineGym gym(SlowLink);
    gym.own->SetMoveInput(Right);
    gym.Step(3);
    EXPECT_GT(gym.own->GetFeet().x, 0.03);
    EXPECT_EQ(gym.real->GetFeet().x, 0);
}

TEST(Prediction, AMinuteOfPlayNeedsNoCorrection)
{
    for (const net::LinkConditions& link : {SlowLink, LossyLink})
        for (std::uint64_t seed = 1; seed <= 2; ++seed)
        {
            OnlineGym gym(link, MakeCourse(), seed);
            Frolic(gym, 60, seed);
            EXPECT_EQ(gym.CountCorrections(), 0) << seed;
            EXPECT_THAT(gym.own->GetFeet(), IsAt(gym.real->GetFeet()));
            EXPECT_EQ(gym.own->events, gym.real->events);
            EXPECT_GT(gym.own->events["Jumped"], 10);
            EXPECT_GT(gym.own->events["Dash 7"], 3);
            EXPECT_EQ(gym.GetUmpire().calls, 0);
        }
}

TEST(Prediction, ACorrectionIsTakenAtOnceAndDrawnGradually)
{
    OnlineGym gym(SlowLink);
    gym.real->SetLocation(gym.real->GetLocation() + Right);
    gym.real->stamina = 0;
    ASSERT_TRUE(gym.PlayUntil([&] { return gym.CountCorrections() == 1; }, 1));
    EXPECT_NEAR(gym.own->GetFeet().x, 1, 1e-3);
    EXPECT_LT(gym.own->stamina, 0.5);
    EXPECT_LT(gym.own->GetMesh().GetDrawnTransform().location.x, 0.25);
    gym.Play(1);
    EXPECT_NEAR(gym.own->GetMesh().GetDrawnTransform().location.x, 1, 1e-3);

    gym.real->SetLocation(gym.real->GetLocation() + Right * 50.0F);
    ASSERT_TRUE(gym.PlayUntil([&] { return gym.CountCorrections() == 2; }, 1));
    EXPECT_NEAR(gym.own->GetMesh().GetDrawnTransform().location.x, 51, 1e-3) << "A teleport is not faded";

    gym.own->SetLocation({0, 9, 0});
    gym.Play(1);
    EXPECT_THAT(gym.own->GetFeet(), IsNear(Right * 51.0F, 0.003F));
    EXPECT_EQ(gym.CountCorrections(), 2);
}

TEST(Prediction, AReplayFiresNoEventTwiceAndLosesNone)
{
    // Each nudge moves the landing, and comes at another time before it.
    for (const float nudge : {0.0F, 0.25F, -0.1F})
        for (int wait = 36; wait <= 54; wait += 3)
        {
            OnlineGym gym(SlowLink);
            gym.own->Jump();
            gym.Step(wait);
            gym.real->SetLocation(gym.real->GetLocation() + Vec3(0.3F, nudge, 0));
            gym.Play(1.5);
            EXPECT_GT(gym.CountCorrections(), 0);
            EXPECT_EQ(gym.own->events, (std::map<std::string, int>{{"Jumped", 1}, {"Landed", 1}}))
                << nudge << ' ' << wait;
        }
}

TEST(Prediction, TheServersSettingsAndLaunchesReachTheOwner)
{
    OnlineGym gym(SlowLink);
    gym.real->GetMovement().walkSpeed = 2;
    gym.Play(0.5);
    gym.own->SetMoveInput(Right);
    gym.Play(1);
    EXPECT_THAT(gym.own->GetMovement().GetVelocity(), IsAt(Right * 2.0F));
    EXPECT_EQ(gym.CountCorrections(), 0);
    gym.real->GetMovement().Launch(Up * 10.0F);
    gym.Play(3);
    EXPECT_NEAR(gym.own->peak, 100 / (2 * 9.8), 0.01);
    EXPECT_EQ(gym.CountCorrections(), 1);
}

TEST(Prediction, TheServersGravityReachesTheOwner)
{
    OnlineGym gym(SlowLink);
    PhysicsScene::Of(*gym.real).SetGravity(Up * -4.9F);
    gym.Play(0.5);
    gym.own->Jump();
    gym.Play(2);
    EXPECT_NEAR(gym.own->peak, 1.8, 0.01);
    EXPECT_EQ(gym.CountCorrections(), 0);
}

TEST(Prediction, ARiderOfATurningPlatformStaysPut)
{
    OnlineGym gym(LossyLink, Box("Deck", {15, 1, -5}, {25, 2, 5}, "Carousel"));
    BoardDeck(gym);
    const Vec3 spot = GetSpotOnDeck(*gym.real);
    const int corrections = gym.CountCorrections();
    float drift = 0;
    for (int frame = 0; frame < 30 * 60; ++frame)
    {
        gym.Step();
        drift = std::max(
            {drift, glm::distance(GetSpotOnDeck(*gym.real), spot), glm::distance(GetSpotOnDeck(*gym.own), spot)});
    }
    EXPECT_LT(drift, 0.002F);
    EXPECT_EQ(gym.CountCorrections(), corrections);
}

TEST(Prediction, WalkingAndJumpingOnAPlatformIsPredictedToo)
{
    OnlineGym gym(LossyLink, Box("Deck", {15, 1, -5}, {25, 2, 5}, "Carousel"));
    BoardDeck(gym);
    const int corrections = gym.CountCorrections();
    const Actor& deck = gym.client.GetActor("Deck");
    for (int frame = 0; frame < 600; ++frame)
    {
        const Vec3 out = NormalizeOrZero((gym.own->GetFeet() - deck.GetLocation()) * Vec3(1, 0, 1));
        gym.own->SetMoveInput((glm::cross(out, Up) - out * 0.2F) * 0.3F);
        if (frame % 150 == 0)
            gym.own->Jump();
        gym.Step();
    }
    gym.own->SetMoveInput(Vec3(0));
    gym.Play(1);
    EXPECT_EQ(gym.CountCorrections(), corrections);
    EXPECT_THAT(GetSpotOnDeck(*gym.own), IsNear(GetSpotOnDeck(*gym.real), 0.005F));
}

TEST(Prediction, OthersSeeItSmoothlyAndHearItsEventsInTime)
{
    OnlineGym gym(SlowLink);
    gym.real->SetLocation({0, 0.88F, 5});
    const TestGame& watcher = gym.Join();
    gym.own->SetMoveInput(Right);
    gym.Play(2);
    Athlete* seen = nullptr;
    watcher.GetWorld().ForEach<Athlete>([&](Athlete& each) { seen = each.GetController() ? seen : &each; });
    ASSERT_NE(seen, nullptr);
    int uneven = 0;
    for (int frame = 0; frame < 300; ++frame)
    {
        const float before = seen->GetFeet().x;
        gym.Step();
        uneven += std::abs(seen->GetFeet().x - before - 0.1F) > 0.03F ? 1 : 0;
    }
    EXPECT_LT(uneven, 10);
    EXPECT_THAT(seen->GetMovement().GetVelocity(), IsAt(Right * 6.0F));

    gym.own->Jump();
    gym.own->SetCrouching(true);
    ASSERT_TRUE(gym.PlayUntil([&] { return seen->events["Landed"] == 1; }, 2));
    EXPECT_LT(seen->GetFeet().y, 0.2);
    EXPECT_EQ(seen->events["Jumped"], 1);
    EXPECT_TRUE(seen->GetMovement().IsCrouching());
    EXPECT_EQ(seen->steps, 0);
}

TEST(Prediction, StepsThatTheServerNeverRanAreTakenBackWhenItEnds)
{
    for (const bool dies : {false, true})
    {
        OnlineGym gym(SlowLink);
        gym.own->SetMoveInput(Right);
        gym.Step(2);
        dies ? gym.real->Die() : gym.real->GetMovement().SetActive(false);
        gym.Play(1);
        EXPECT_THAT(gym.own->GetFeet(), IsNear(gym.real->GetFeet(), 0.01F)) << dies;
    }
}

TEST(Prediction, EndsAndBeginsAgainWithPossessionAndAttachment)
{
    OnlineGym gym(LossyLink, Box("Seat", {30, 5, 0}, {31, 6, 1}, "Carousel"));
    Controller& controller = *gym.real->GetController();
    const auto expectControl = [&] {
        gym.Play(2);
        const float start = gym.own->GetFeet().z;
        gym.own->SetMoveInput(Forward);
        gym.Step(3);
        EXPECT_LT(gym.own->GetFeet().z, start - 0.02F);
        gym.Play(0.5);
        gym.own->SetMoveInput(Vec3(0));
        gym.Play(2);
        EXPECT_THAT(gym.own->GetFeet(), IsNear(gym.real->GetFeet(), 0.005F));
    };
    gym.own->wantsSprint = true;
    expectControl();
    controller.UnPossess();
    gym.real->SetLocation({9, 3, 0});
    gym.Play(2);
    EXPECT_FALSE(gym.real->wantsSprint);
    EXPECT_THAT(gym.own->GetFeet(), IsNear(Right * 9.0F, 0.01F));
    controller.Possess(*gym.real);
    expectControl();

    Must(gym.real->AttachTo(gym.GetServer().GetActor("Seat")));
    gym.real->GetRoot()->SetRelativeLocation(Up * 2.0F);
    gym.Play(2);
    EXPECT_THAT(gym.own->GetLocation(), IsNear(gym.real->GetLocation(), 0.02F));
    gym.real->Detach();
    gym.real->SetLocation({20, 1, 0});
    expectControl();
}
}

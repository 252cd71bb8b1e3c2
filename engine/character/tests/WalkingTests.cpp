#include "Gym.h"

namespace lantern::test
{
namespace
{
const Vec3 Ways[] = {Right, Right * 0.05F, glm::normalize(Vec3(1, 0, 1)), Vec3(0.1F, 0, 0.2F)};

/// Long enough to cover that many metres along X.
double GetSecondsFor(const Vec3& input, double metres)
{
    return metres / (6 * input.x) + 0.5;
}
}

TEST(Walking, ReachesItsSpeedAtItsAccelerationAndStops)
{
    Gym gym;
    gym.Run(Right, 0.2);
    EXPECT_NEAR(gym.movement.GetVelocity().x, 20.48 * 0.2, 1e-3);
    gym.Play(1);
    EXPECT_THAT(gym.movement.GetVelocity(), IsAt(Right * 6.0F));
    EXPECT_THAT(gym.athlete.GetRotation() * Forward, IsAt(Right));
    gym.Run(Vec3(0), 0.3);
    const Vec3 stop = gym.athlete.GetFeet();
    gym.Play(1);
    EXPECT_EQ(gym.athlete.GetFeet(), stop);
    EXPECT_NEAR(stop.y, 0, 0.002);
    EXPECT_EQ(gym.athlete.fallingSteps, 0);
}

TEST(Walking, AJumpPeaksAtNinetyCentimetres)
{
    Gym gym;
    gym.athlete.Jump();
    gym.Play(0.5);
    gym.athlete.Jump();
    gym.Play(1.5);
    EXPECT_NEAR(gym.athlete.peak, 0.9, 0.003);
    EXPECT_NEAR(gym.athlete.landingSpeed, 4.2, 0.15);
    EXPECT_EQ(gym.athlete.events, (std::map<std::string, int>{{"Jumped", 1}, {"Landed", 1}}));
    EXPECT_EQ(gym.athlete.modes, (std::vector{MovementMode::Falling, MovementMode::Walking}));
}

TEST(Walking, AJumpMayComeALittleEarlyOrLateOrTwice)
{
    Gym gym(Box("Ledge", {-5, 0, 5}, {0, 3, 15}));
    gym.athlete.Jump();
    gym.Play(0.8);
    gym.athlete.Jump();
    gym.Play(1.2);
    EXPECT_EQ(gym.athlete.events["Jumped"], 2) << "Just before landing";

    for (const auto& [late, jumps] : {std::pair(0.05, 3), std::pair(0.2, 3)})
    {
        gym.PutFeetAt({-2, 3, 10});
        gym.athlete.SetMoveInput(Right);
        ASSERT_TRUE(gym.PlayUntil([&] { return gym.movement.GetMode() == MovementMode::Falling; }));
        gym.Play(late);
        gym.athlete.Jump();
        gym.Run(Vec3(0), 2);
        EXPECT_EQ(gym.athlete.events["Jumped"], jumps) << late;
    }

    gym.movement.maxJumps = 2;
    gym.athlete.peak = 0;
    for (int press = 0; press < 3; ++press)
    {
        gym.athlete.Jump();
        gym.Step(26);
    }
    EXPECT_NEAR(gym.athlete.peak, 1.8, 0.01);
}

TEST(Walking, ClimbsAStepUpToItsLimitAndNoHigher)
{
    for (const float height : {0.05F, 0.2F, 0.44F, 0.47F, 0.53F})
        for (const Vec3& input : Ways)
        {
            Gym gym(Stairs(1, height, 1));
            gym.Run(input, GetSecondsFor(input, 4));
            SCOPED_TRACE(Format("{} m, with input ({}, {})", height, input.x, input.z));
            EXPECT_NEAR(gym.athlete.GetFeet().y, height < 0.45F ? height : 0, 0.003);
            EXPECT_LT(gym.athlete.peak, (height < 0.45F ? height : 0) + 0.01);
            EXPECT_EQ(gym.athlete.fallingSteps, 0);
        }
}

TEST(Walking, StepsOverAThinSillUpToItsLimit)
{
    for (const float width : {0.02F, 0.05F})
        for (const float height : {0.12F, 0.3F, 0.44F, 0.47F})
            for (const Vec3& input : Ways)
            {
                Gym gym(Box("Sill", {2, 0, -20}, {2 + width, height, 20}));
                gym.Run(input, GetSecondsFor(input, 4));
                SCOPED_TRACE(Format("{} by {} m, with input ({}, {})", width, height, input.x, input.z));
                EXPECT_EQ(gym.athlete.GetFeet().x > 3, height < 0.45F);
                EXPECT_EQ(gym.athlete.fallingSteps, 0);
            }
}

TEST(Walking, ALowerLimitHoldsForAStepThatItsRoundFootCouldRideOver)
{
    Gym gym(Stairs(1, 0.2F, 1));
    gym.movement.maxStepHeight = 0.15F;
    gym.Run(Right, 2);
    EXPECT_LT(gym.athlete.peak, 0.01);
    EXPECT_EQ(gym.athlete.bumped, Name("Stair0"));
}

TEST(Walking, ClimbsASlopeUpToItsLimitAndNoSteeper)
{
    for (const float degrees : {10.0F, 44.0F, 46.0F, 70.0F})
        for (const Vec3& input : Ways)
        {
            Gym gym(Ramp("Ramp", {2, 0, 0}, degrees));
            gym.Run(input, GetSecondsFor(input, 5));
            SCOPED_TRACE(Format("{} degrees, with input ({}, {})", degrees, input.x, input.z));
            EXPECT_EQ(gym.athlete.fallingSteps, 0);
            if (degrees > 45)
            {
                EXPECT_LT(gym.athlete.peak, 0.02);
                continue;
            }
            EXPECT_GT(gym.athlete.GetFeet().y, 3 * std::tan(glm::radians(degrees)));
            EXPECT_THAT(gym.movement.GetVelocity(), IsAt(input * 6.0F));
            gym.Run(Vec3(0), 0.5);
            const Vec3 rest = gym.athlete.GetFeet();
            gym.Play(2);
            EXPECT_THAT(gym.athlete.GetFeet(), IsAt(rest));
            gym.Run(-input, GetSecondsFor(input, 6));
            EXPECT_NEAR(gym.athlete.GetFeet().y, 0, 0.003);
            EXPECT_EQ(gym.athlete.fallingSteps, 0);
        }
}

TEST(Walking, JumpingGetsItNoWayUpASteepSlope)
{
    Gym gym(Ramp("Ramp", {2, 0, 0}, 50));
    for (int jump = 0; jump < 40; ++jump)
    {
        gym.athlete.Jump();
        gym.Run(Right, 0.2);
    }
    EXPECT_LT(gym.athlete.peak, 0.92);
}

TEST(Walking, GoesUpAndDownStairsWithoutFalling)
{
    for (const auto& [rise, tread] : {std::pair(0.17F, 0.28F), {0.25F, 0.25F}, {0.44F, 0.5F}, {0.3F, 1.0F}})
        for (const Vec3& input : {Right, Right * 0.2F, glm::normalize(Vec3(1, 0, 1))})
        {
            Gym gym(Stairs(8, rise, tread));
            SCOPED_TRACE(Format("{} by {}, with input ({}, {})", rise, tread, input.x, input.z));
            gym.Run(input, GetSecondsFor(input, 3 + 8 * tread));
            EXPECT_NEAR(gym.athlete.GetFeet().y, 8 * rise, 0.003);
            EXPECT_THAT(gym.movement.GetVelocity(), IsAt(input * 6.0F));
            gym.Run(-input, GetSecondsFor(input, 5 + 8 * tread));
            EXPECT_NEAR(gym.athlete.GetFeet().y, 0, 0.003);
            EXPECT_EQ(gym.athlete.fallingSteps, 0);
        }
}

TEST(Walking, FallsFromALedge)
{
    Gym gym(Box("Ledge", {-5, 0, 5}, {0, 1, 15}));
    gym.PutFeetAt({-2, 1, 10});
    gym.Run(Right * 0.2F, 4);
    EXPECT_EQ(gym.athlete.events["Landed"], 1);
    EXPECT_NEAR(gym.athlete.landingSpeed, std::sqrt(2 * 9.8 * 0.9), 0.3);
}

TEST(Walking, SlidesAlongAWallAndStopsInACorner)
{
    Gym gym(Box("Wall", {2, 0, -20}, {3, 3, 20}) + Box("End", {-20, 0, 10}, {20, 3, 11}));
    gym.Run(glm::normalize(Vec3(1, 0, 1)), 1.5);
    EXPECT_NEAR(gym.athlete.GetFeet().x, 2 - 0.34, 0.003);
    EXPECT_GT(gym.movement.GetVelocity().z, 3.5);
    gym.Play(3);
    EXPECT_THAT(gym.athlete.GetFeet(), IsNear(Vec3(1.66F, 0, 9.66F), 0.005F));
    EXPECT_THAT(gym.movement.GetVelocity(), IsAt(Vec3(0)));
}

TEST(Walking, CanJumpOutOfAWedge)
{
    Gym gym(Ramp("Ramp", {3, 0, 0}, 60) + Box("Wall", {2, 0, -20}, {4, 20, 20}));
    gym.PutFeetAt({4.6F, 6, 0});
    gym.Play(3);
    EXPECT_EQ(gym.athlete.modes, (std::vector{MovementMode::Falling, MovementMode::Walking}));
    gym.athlete.Jump();
    gym.Play(0.2);
    EXPECT_EQ(gym.athlete.events["Jumped"], 1);
}

TEST(Walking, CrouchesUnderABeamAndStandsWhenThereIsRoom)
{
    Gym gym(Box("Beam", {2, 1.25F, -5}, {5, 3, 5}));
    gym.Run(Right, 1);
    EXPECT_LT(gym.athlete.GetFeet().x, 2);
    gym.athlete.SetCrouching(true);
    gym.Play(0.6);
    gym.athlete.SetCrouching(false);
    gym.Play(0.1);
    EXPECT_TRUE(gym.movement.IsCrouching());
    EXPECT_THAT(gym.movement.GetVelocity(), IsAt(Right * 3.0F));
    const Vec3 feet = gym.athlete.GetFeet();
    const std::optional<SceneHit> head = PhysicsScene::Of(gym.athlete).Raycast(feet + Up * 1.24F, feet);
    EXPECT_NEAR(head.value_or({}).point.y, 1.2, 0.003);
    gym.Play(1);
    EXPECT_FALSE(gym.movement.IsCrouching());
    EXPECT_NEAR(gym.athlete.GetFeet().y, 0, 0.003);
}

TEST(Walking, EndsInTheSamePlaceAtAnyFrameRate)
{
    std::vector<Vec3> ends;
    for (const float rate : {30.0F, 60.0F, 240.0F})
    {
        Gym gym(Stairs(4, 0.3F, 0.4F) + Box("Wall", {9, 0, -20}, {10, 9, 20}), rate);
        gym.Run(glm::normalize(Vec3(3, 0, 1)), 1.2);
        gym.athlete.Jump();
        gym.Play(1.4);
        gym.Run(-Right, 2);
        ends.push_back(gym.athlete.GetFeet() + Up * gym.athlete.peak);
    }
    EXPECT_EQ(ends[0], ends[1]);
    EXPECT_EQ(ends[1], ends[2]);
}

TEST(Walking, IsDrawnEvenlyBetweenSteps)
{
    Gym gym("", 144);
    gym.Run(Right, 1);
    for (int frame = 0; frame < 50; ++frame)
    {
        const float before = gym.athlete.GetMesh().GetDrawnTransform().location.x;
        gym.Step();
        ASSERT_NEAR(gym.athlete.GetMesh().GetDrawnTransform().location.x - before, 6.0 / 144, 1e-3);
    }
    gym.Run(Vec3(0), 1);
    EXPECT_THAT(gym.athlete.GetMesh().GetDrawnTransform().location, IsAt(gym.athlete.GetFeet()));
}
}

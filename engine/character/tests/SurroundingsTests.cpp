#include "Gym.h"

namespace lantern::test
{
namespace
{
Vec3 GetPlaceOn(const Actor& base, const Athlete& athlete)
{
    return glm::conjugate(base.GetRotation()) * (athlete.GetFeet() - base.GetLocation());
}

/// A raised pool with 2.5 m of water, its rim 0.3 m above that, and on the side of X whatever `way` is.
std::string Pool(std::string_view way)
{
    return Box("Water", {-10, 0, -10}, {30, 2.5F, 10}, "WaterVolume") + Box("Rim", {-15, 0, -10}, {-5, 2.8F, 10}) +
           std::string(way);
}
}

TEST(Surroundings, RidesAPlatformThatMovesAndTurns)
{
    Gym gym(Box("Deck", {15, 1, -5}, {25, 2, 5}, "Carousel"));
    auto& deck = gym.GetActor<Carousel>("Deck");
    gym.PutFeetAt({23, 2, 0});
    gym.Play(0.2);
    const Vec3 place = GetPlaceOn(deck, gym.athlete);
    deck.spin = 1;
    for (const float rise : {3.0F, -2.0F})
    {
        deck.velocity = {2, rise, 0};
        gym.Play(5);
        EXPECT_THAT(GetPlaceOn(deck, gym.athlete), IsAt(place));
    }
    EXPECT_EQ(gym.athlete.fallingSteps, 0);
    EXPECT_EQ(gym.movement.GetBase(), deck.body.Get());
    EXPECT_THAT(gym.athlete.GetRotation() * Forward, IsNear(deck.GetRotation() * Forward, 0.002F));
    EXPECT_THAT(gym.GetController().GetControlRotation() * Forward, IsNear(deck.GetRotation() * Forward, 0.05F));
    const Transform drawn = deck.body->GetDrawnTransform();
    EXPECT_THAT(gym.athlete.GetMesh().GetDrawnTransform().location, IsAt(drawn.location + drawn.rotation * place));

    gym.athlete.Jump();
    gym.Play(1);
    EXPECT_THAT(GetPlaceOn(deck, gym.athlete), IsNear(place, 0.003F));
}

TEST(Surroundings, KeepsAPlatformsSpeedOnLeavingItAndFallsWhenItGoes)
{
    Gym gym(Box("Deck", {19, 9, -1}, {21, 10, 1}, "Carousel"));
    auto& deck = gym.GetActor<Carousel>("Deck");
    gym.PutFeetAt({20, 10, 0});
    deck.velocity = Right * 3.0F;
    gym.Run(Forward, 0.8);
    EXPECT_EQ(gym.movement.GetMode(), MovementMode::Falling);
    EXPECT_NEAR(gym.movement.GetVelocity().x, 3, 0.3);

    gym.Run(Vec3(0), 3);
    gym.PutFeetAt(deck.GetLocation() + Up * 0.5F);
    gym.Play(0.5);
    ASSERT_NE(gym.movement.GetBase(), nullptr);
    deck.Destroy();
    gym.Play(2);
    EXPECT_NEAR(gym.athlete.GetFeet().y, 0, 0.003);
}

TEST(Surroundings, IsPushedByAMovingWall)
{
    Gym gym(Box("Wall", {-3, 0, -5}, {-2, 3, 5}, "Carousel"));
    auto& wall = gym.GetActor<Carousel>("Wall");
    wall.velocity = Right * 2.0F;
    gym.Play(3);
    EXPECT_THAT(gym.athlete.GetFeet(), IsNear(Right * (wall.GetLocation().x + 0.84F), 0.05F));
}

TEST(Surroundings, PushesALightBodyAndNotAHeavyOne)
{
    for (const float mass : {10.0F, 2000.0F})
    {
        Gym gym(Box("Crate", {2, 0, -0.6F}, {3.2F, 1.2F, 0.6F}));
        BodyComponent& crate = *gym.GetActor<Slab>("Crate").body;
        crate.SetMotion(BodyMotion::Dynamic);
        crate.SetMass(mass);
        gym.Run(Right, 2);
        const float moved = crate.GetWorldLocation().x - 2.6F;
        EXPECT_TRUE(mass < 100 ? moved > 7 : moved < 0.02F) << mass << " kg moved " << moved;
    }
}

TEST(Surroundings, IsNotTurnedByDebrisUnderItsFeet)
{
    Gym gym(Box("Chip", {-0.15F, 0, -0.15F}, {0.15F, 0.1F, 0.15F}, "Carousel"));
    gym.GetActor<Carousel>("Chip").spin = 3;
    gym.PutFeetAt(Up * 0.1F);
    gym.Play(1);
    EXPECT_NEAR(gym.athlete.GetFeet().y, 0.1, 0.01);
    EXPECT_THAT(gym.GetController().GetControlRotation() * Forward, IsNear(Forward, 0.3F));
    EXPECT_EQ(gym.movement.GetBase(), nullptr);
}

TEST(Surroundings, BlocksOtherCharactersAndEntersTriggers)
{
    Gym gym(Box("Gate", {1, 0, -1}, {2, 2, 1}));
    BodyComponent& gate = *gym.GetActor<Slab>("Gate").body;
    gate.SetTrigger(true);
    int entries = 0;
    gate.OnBeginOverlap().Add(gate, [&](BodyComponent&) { ++entries; });
    const Athlete& other = gym.Spawn<Athlete>({{5, 0.88F, 0}});
    gym.Run(Right, 2);
    EXPECT_EQ(entries, 1);
    EXPECT_THAT(gym.athlete.GetFeet(), IsNear(Right * (5 - 0.68F), 0.01F));
    EXPECT_THAT(other.GetFeet(), IsNear(Right * 5.0F, 0.01F));
}

TEST(Surroundings, TwoThatSpawnInOnePlaceComeApart)
{
    Gym gym;
    const Athlete& other = gym.Spawn<Athlete>(gym.athlete.GetTransform());
    gym.Play(3);
    EXPECT_GT(glm::distance(other.GetFeet(), gym.athlete.GetFeet()), 0.67F);
    EXPECT_GT(std::min(other.GetFeet().y, gym.athlete.GetFeet().y), -0.01F);
}

TEST(Surroundings, FloatsDivesAndLeapsOutOfWater)
{
    Gym gym(Pool(""));
    gym.PutFeetAt({0, 6, 0});
    gym.Play(4);
    EXPECT_EQ(gym.movement.GetMode(), MovementMode::Swimming);
    EXPECT_NEAR(gym.athlete.GetFeet().y, 2.5 - 0.7 * 1.76, 0.01);
    gym.Run(-Up, 1);
    EXPECT_NEAR(gym.athlete.GetFeet().y, 0, 0.01);
    gym.Run(Up, 2);
    EXPECT_EQ(gym.movement.GetMode(), MovementMode::Swimming);
    gym.Run(-Right, 0.8);
    EXPECT_NEAR(gym.movement.GetVelocity().x, -3, 0.01);
    gym.Play(2);
    gym.athlete.Jump();
    gym.Play(1.5);
    EXPECT_EQ(gym.movement.GetMode(), MovementMode::Walking);
    EXPECT_NEAR(gym.athlete.GetFeet().y, 2.8, 0.003);
}

TEST(Surroundings, WadesOutOfWaterByARampOrStairsAndBackIn)
{
    for (const std::string& way : {Ramp("Ramp", {2, 0, 0}, 25), Stairs(12, 0.25F, 0.4F)})
    {
        Gym gym(Pool(way));
        gym.Play(3);
        gym.athlete.modes.clear();
        gym.Run(Right, 3);
        EXPECT_GT(gym.athlete.GetFeet().y, 2.5);
        gym.Run(-Right, 4);
        EXPECT_EQ(gym.athlete.modes, (std::vector{MovementMode::Walking, MovementMode::Swimming}));
    }
}

TEST(Surroundings, RisesThroughWaterThatLiesOnOtherWater)
{
    Gym gym(Box("Lower", {-9, 0, -9}, {9, 3, 9}, "WaterVolume") + Box("Upper", {-9, 3, -9}, {9, 6, 9}, "WaterVolume"));
    gym.Run(Up, 5);
    EXPECT_NEAR(gym.athlete.GetFeet().y, 6 - 0.7 * 1.76, 0.01);
}

TEST(Surroundings, FliesAndHasModesOfTheGamesOwn)
{
    Gym gym(Box("Roof", {-50, 10, -50}, {50, 11, 50}));
    gym.movement.SetMode(MovementMode::Flying);
    EXPECT_TRUE(gym.athlete.CanFly());
    gym.Run(Up, 1);
    EXPECT_THAT(gym.movement.GetVelocity(), IsAt(Up * 6.0F));
    gym.Play(2);
    gym.Run(Vec3(0), 1);
    EXPECT_NEAR(gym.athlete.GetFeet().y, 10 - 1.76, 0.003);

    gym.movement.SetMode(MovementMode::Falling);
    gym.Play(2);
    gym.athlete.wantsClimb = true;
    gym.Play(2);
    EXPECT_THAT(gym.athlete.GetFeet(), IsNear(Up * 2.0F, 0.003F));
    gym.athlete.wantsClimb = false;
    gym.Play(1);
    EXPECT_EQ(gym.athlete.events["Landed"], 2);
}

TEST(Surroundings, RestsWhileAttachedAndMayEndInItsOwnHook)
{
    Gym gym(Box("Seat", {10, 5, 0}, {11, 6, 1}));
    Must(gym.athlete.AttachTo(gym.GetActor("Seat")));
    gym.athlete.GetRoot()->SetRelativeLocation(Up * 3.0F);
    gym.Run(Right, 1);
    EXPECT_THAT(gym.athlete.GetLocation(), IsAt(Vec3(10.5F, 8.5F, 0.5F)));

    const Handle<Athlete> athlete = gym.athlete;
    athlete->Detach();
    athlete->diesOnLanding = true;
    gym.Run(Vec3(0), 2);
    EXPECT_FALSE(athlete);
}

TEST(Surroundings, LosesItsSpeedAndItsPlatformWhileItRests)
{
    Gym gym(Box("Deck", {15, 1, -9}, {25, 2, 9}, "Carousel"));
    gym.PutFeetAt({20, 2, 0});
    gym.GetActor<Carousel>("Deck").velocity = Right * 3.0F;
    gym.Run(Forward, 0.5);
    gym.movement.SetActive(false);
    gym.Run(Vec3(0), 5);
    EXPECT_EQ(gym.movement.GetVelocity(), Vec3(0));
    const Vec3 rest = gym.athlete.GetFeet();
    gym.movement.SetActive(true);
    gym.Step(2);
    EXPECT_THAT(gym.athlete.GetFeet(), IsNear(rest, 0.02F));
}

TEST(Surroundings, ItsSizeFollowsItsPropertiesAndScale)
{
    Gym gym(Box("Wall", {5, 0, -20}, {6, 9, 20}));
    gym.movement.radius = 0.5F;
    gym.movement.halfHeight = 1;
    gym.athlete.GetRoot()->SetRelativeScale(Vec3(2));
    gym.Run(Right, 2);
    EXPECT_THAT(gym.athlete.GetLocation(), IsNear(Vec3(4, 2, 0), 0.005F));
    EXPECT_NEAR(gym.athlete.GetMesh().GetWorldLocation().y, 0, 0.003);
}

TEST(Surroundings, OneThatLosesAPartOnlyStops)
{
    Gym gym;
    for (const char* part : {"Capsule", "Mesh", "Movement"})
    {
        auto& athlete = gym.Spawn<Athlete>({{9, 5, 0}});
        gym.Step();
        athlete.ForEachComponent([&](ActorComponent& each) {
            if (each.GetName() == part)
                each.Destroy();
        });
        athlete.AddComponent<CharacterMovementComponent>("Spare");
        const Vec3 place = athlete.GetLocation();
        gym.Play(0.5);
        EXPECT_EQ(athlete.GetLocation(), place) << part;
        EXPECT_THAT(gym.TakeProblems(), testing::HasSubstr("Spare moves nothing"));
    }
}

TEST(Surroundings, WhatIsNoNumberMovesNothing)
{
    Gym gym;
    gym.Run(Vec3(NAN), 0.1);
    gym.movement.Launch(Vec3(INFINITY));
    gym.athlete.throttle = NAN;
    gym.Run(Right, 0.1);
    EXPECT_THAT(gym.athlete.GetFeet(), IsNear(Vec3(0), 0.003F));
}
}

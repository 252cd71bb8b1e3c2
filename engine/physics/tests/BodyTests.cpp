#include "SimulationFixture.h"

#include <lantern/core/Log.h>

namespace lantern::physics
{
namespace
{
using Bodies = SimulationFixture;

const Vec3 Ground[] = {{-5, 0, -5}, {-5, 0, 5}, {5, 0, 5}, {5, 0, -5}};
constexpr std::uint32_t GroundIndices[] = {0, 1, 2, 0, 2, 3};

TEST_F(Bodies, EveryShapeComesToRestOnAScaledMesh)
{
    Add({.shape = Shape::TriangleMesh(Ground, GroundIndices).value().Scaled({-4, 1, 4}).value()}, Vec3(0));
    const Vec3 pyramid[] = {{-1, 0, -1}, {-1, 0, 1}, {1, 0, 1}, {1, 0, -1}, {0, 1, 0}};
    const std::pair<Shape, float> restingHeights[] = {{cube.Scaled({1, 3, 1}).value(), 1.5F},
                                                      {Shape::Sphere(0.25F).value(), 0.25F},
                                                      {Shape::Capsule(0.5F, 2).value(), 1},
                                                      {Shape::Convex(pyramid).value(), 0}};
    for (float x = 6; const auto& [shape, height] : restingHeights)
    {
        const BodyId body =
            Add({.shape = shape, .motion = Motion::Dynamic, .lockedRotation = glm::bvec3(true)}, {x, 2, 0});
        Step(120);
        EXPECT_THAT(Locate(body), IsNear(Vec3(x, height, 0), 0.03F));
        EXPECT_FALSE(simulation.IsAwake(body));
        x += 3;
    }
}

TEST_F(Bodies, BadShapesAndSettingsAreErrors)
{
    const Vec3 line[] = {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {3, 0, 0}};
    EXPECT_FALSE(Shape::Box({1, 0, 1}));
    EXPECT_FALSE(Shape::Sphere(NAN));
    EXPECT_FALSE(Shape::Capsule(-1, 2));
    EXPECT_FALSE(Shape::Convex({}));
    EXPECT_FALSE(Shape::Convex(line));
    EXPECT_FALSE(Shape::TriangleMesh(line, GroundIndices));
    EXPECT_FALSE(Shape::TriangleMesh(std::span(Ground).first(3), GroundIndices));
    EXPECT_FALSE(cube.Scaled({1, 0, 1}));
    EXPECT_TRUE(Shape::Capsule(1, 1));

    const Shape mesh = Shape::TriangleMesh(Ground, GroundIndices).value().Scaled(Vec3(2)).value();
    EXPECT_FALSE(simulation.AddBody({}, {}));
    EXPECT_FALSE(simulation.AddBody({.shape = mesh, .motion = Motion::Dynamic}, {}));
    EXPECT_FALSE(simulation.AddBody({.shape = cube, .layer = 32}, {}));
    EXPECT_FALSE(simulation.AddBody({.shape = cube}, {Vec3(INFINITY)}));
    EXPECT_THAT(simulation.AddBody({.shape = cube, .mass = 0}, {}).error().message, testing::HasSubstr("mass is 0"));
    EXPECT_TRUE(simulation.AddBody({.shape = mesh, .motion = Motion::Kinematic}, {}));
}

TEST_F(Bodies, ForcesAndImpulsesFollowMass)
{
    const BodyId body =
        Add({.motion = Motion::Dynamic, .mass = 6, .linearDamping = 0, .angularDamping = 0, .gravityFactor = 0}, {});
    simulation.AddImpulse(body, {12, 0, 0});
    simulation.AddForce(body, {0, 360, 0});
    simulation.AddTorque(body, {0, 0, 60});
    simulation.AddAngularImpulse(body, {0, 0, 1});
    Step(2);
    EXPECT_THAT(simulation.GetVelocity(body), IsNear(Vec3(2, 1, 0), 1e-4F));
    EXPECT_THAT(simulation.GetAngularVelocity(body), IsNear(Vec3(0, 0, 2), 1e-3F));
    simulation.AddImpulse(body, {2, 0, 0}, Locate(body) + Up);
    EXPECT_THAT(simulation.GetAngularVelocity(body), IsNear(Vec3(0), 1e-3F));
}

TEST_F(Bodies, FrictionRestitutionAndLocksApply)
{
    AddFloor();
    const BodyId icy = Add({.motion = Motion::Dynamic, .friction = 0}, {0, 0.5F, 0});
    const BodyId rough = Add({.motion = Motion::Dynamic, .friction = 1}, {0, 0.5F, 3});
    const BodyId bouncy = Add({.motion = Motion::Dynamic, .restitution = 0.9F}, {0, 3, 6});
    const BodyId upright = Add({.motion = Motion::Dynamic, .lockedRotation = {true, false, true}}, {0, 30, 9});
    simulation.SetVelocity(icy, {3, 0, 0});
    simulation.SetVelocity(rough, {3, 0, 0});
    simulation.SetAngularVelocity(upright, Vec3(1));
    Step(60);
    EXPECT_GT(Locate(icy).x, 2.8F);
    EXPECT_LT(Locate(rough).x, 1);
    EXPECT_GT(simulation.GetVelocity(bouncy).y, 1);
    EXPECT_THAT(simulation.GetPose(upright).rotation * Up, IsNear(Up, 1e-5F));
}

TEST_F(Bodies, OnlyAContinuousBulletStopsAtAThinWall)
{
    Add({.shape = Shape::Box({0.02F, 20, 20}).value()}, {5, 0, 0});
    const auto shoot = [&](bool isContinuous) {
        const BodyId bullet =
            Add({.shape = Shape::Sphere(0.05F).value(), .motion = Motion::Dynamic, .isContinuous = isContinuous}, {});
        simulation.SetVelocity(bullet, {200, 0, 0});
        Step(5);
        return Locate(bullet).x;
    };
    EXPECT_GT(shoot(false), 5);
    EXPECT_LT(shoot(true), 5);
}

TEST_F(Bodies, MasksAndGroupsLetBodiesPass)
{
    Add({.shape = Shape::Box({50, 1, 50}).value(), .layer = 31, .mask = ~LayerMask{2}, .group = 1ULL << 40U},
        {0, -0.5F, 0});
    const BodyId lands = Add({.motion = Motion::Dynamic, .group = 7}, {0, 1, 0});
    const BodyId refused = Add({.motion = Motion::Dynamic, .layer = 1}, {2, 1, 0});
    const BodyId refuses = Add({.motion = Motion::Dynamic, .mask = 1}, {4, 1, 0});
    const BodyId related = Add({.motion = Motion::Dynamic, .group = 1ULL << 40U}, {6, 1, 0});
    Step(60);
    EXPECT_GT(Locate(lands).y, 0);
    for (const BodyId body : {refused, refuses, related})
        EXPECT_LT(Locate(body).y, -2);
}

TEST_F(Bodies, AKinematicBodyCarriesAndPushesAndThenStops)
{
    AddFloor();
    const BodyId platform = Add({.shape = Shape::Box({3, 1, 3}).value(), .motion = Motion::Kinematic}, {0, 0.5F, 0});
    const BodyId rider = Drop({0, 1.5F, 0});
    const BodyId obstacle = Drop({3, 0.5F, 0});
    Step(60);
    ASSERT_FALSE(simulation.IsAwake(rider));
    for (int step = 1; step <= 180; ++step)
    {
        simulation.Move(platform, {{static_cast<float>(step) / 60, 0.5F, 0}});
        Step();
    }
    Step(30);
    EXPECT_EQ(Locate(platform), Vec3(3, 0.5F, 0));
    EXPECT_NEAR(Locate(rider).x, 3, 0.1F);
    EXPECT_GT(Locate(obstacle).x, 4.9F);

    simulation.Move(platform, {{50, 0.5F, 0}});
    Step(60);
    EXPECT_THAT(Locate(rider), IsNear(Vec3(3, 0.5F, 0), 0.15F)) << "a leap flings nothing";
}

TEST_F(Bodies, ASlowKinematicBodyKeepsItsVelocity)
{
    const BodyId body = Add({.motion = Motion::Kinematic}, {});
    simulation.Move(body, {Up});
    simulation.SetVelocity(body, {0.01F, 0, 0});
    Step(120);
    EXPECT_THAT(Locate(body), IsNear(Vec3(0.02F, 1, 0), 1e-4F));
    EXPECT_EQ(simulation.GetEvents().moved.size(), 1);
}

TEST_F(Bodies, ASleeperFallsWhenItsSupportGoes)
{
    const BodyId removed = Add({}, {0, 0, 0});
    const BodyId teleported = Add({}, {5, 0, 0});
    const BodyId sleepers[] = {Drop({0, 1, 0}), Drop({5, 1, 0})};
    Step(60);
    ASSERT_TRUE(simulation.GetEvents().moved.empty());
    simulation.RemoveBody(removed);
    simulation.Teleport(teleported, {{50, 0, 0}});
    Step(60);
    EXPECT_LT(Locate(sleepers[0]).y, -2);
    EXPECT_LT(Locate(sleepers[1]).y, -2);
}

TEST_F(Bodies, AChangeKeepsPoseAndVelocity)
{
    const BodyId body = Add({}, {0, 10, 0});
    ASSERT_TRUE(simulation.ChangeBody(body, {.shape = cube, .motion = Motion::Dynamic}));
    Step(30);
    const Vec3 velocity = simulation.GetVelocity(body);
    const Vec3 location = Locate(body);
    EXPECT_LT(velocity.y, -4);
    EXPECT_FALSE(simulation.ChangeBody(body, {}));
    ASSERT_TRUE(simulation.ChangeBody(body, {.shape = cube, .motion = Motion::Dynamic, .mass = 9}));
    EXPECT_EQ(simulation.GetVelocity(body), velocity);
    EXPECT_EQ(Locate(body), location);
}

TEST_F(Bodies, StaleIdsAndBadNumbersDoNothing)
{
    const BodyId stale = Drop({});
    simulation.RemoveBody(stale);
    for (int round = 0; round < 255; ++round)
        simulation.RemoveBody(Drop({}));
    const BodyId body = Drop({});
    simulation.RemoveBody(stale);
    simulation.RemoveBody({});
    EXPECT_FALSE(simulation.Contains(stale));

    int errors = 0;
    const LogListener listener([&](LogLevel, std::string_view) { ++errors; });
    simulation.SetVelocity(body, Vec3(NAN));
    simulation.AddImpulse(body, Vec3(1e30F));
    simulation.Teleport(body, {Vec3(0), Quat(0, 0, 0, 0)});
    Step();
    EXPECT_EQ(errors, 1);
    EXPECT_THAT(simulation.GetVelocity(body), IsNear(Vec3(0, -9.8F / 60, 0), 1e-3F));
}
}
}

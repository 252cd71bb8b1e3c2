#include "PhysicsFixture.h"

#include <lantern/assets/Primitives.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Log.h>
#include <lantern/core/detail/Memory.h>
#include <lantern/core/detail/Os.h>
#include <lantern/world/detail/Maps.h>

namespace lantern
{
namespace
{
using enum BodyMotion;
using Bodies = PhysicsFixture;

TEST_F(Bodies, ComeFromAMapWithTheirScale)
{
    ASSERT_TRUE(WriteFile(folder / "Content/Yard.lmap", R"({"Actors": {
        "Ground": {"Class": "Actor", "Components": {"Body": {"Class": "BodyComponent", "Scale": [20, 1, 20],
            "Shape": "TriangleMesh", "Model": "/Engine/Shapes/Plane"}}},
        "Crate": {"Class": "Actor", "Components": {"Body": {"Class": "BodyComponent", "Location": [8, 4, 0],
            "Motion": "Dynamic", "Size": [1, 1.5, 1], "Scale": [2, 2, 2], "Mass": 20}}},
        "Drum": {"Class": "Actor", "Components": {"Body": {"Class": "BodyComponent", "Location": [0, 2, 0],
            "Motion": "Dynamic", "Shape": "Convex", "Model": "/Engine/Shapes/Cylinder"}}}}})"));
    ASSERT_TRUE(detail::LoadPersistentLevel(
        world, detail::ReadMapFiles(world.GetServices().Get<FileSystem>(), "/Game/Yard").value()));
    Run(120);
    EXPECT_THAT(world.FindActor("Crate")->GetLocation(), IsNear(Vec3(8, 1.5F, 0), 0.03F));
    EXPECT_THAT(world.FindActor("Drum")->GetLocation(), IsNear(Vec3(0, 0.5F, 0), 0.03F));
}

TEST_F(Bodies, AQuerySeesEverythingDoneEarlierInTheFrame)
{
    BodyComponent& body = Spawn(Kinematic, {});
    EXPECT_EQ(&PhysicsScene::Of(body), &PhysicsScene::Of(world));
    EXPECT_EQ(Probe(0), &body);
    EXPECT_EQ(Probe(0, {.ignoredActor = &body.GetOwner()}), nullptr);
    body.GetOwner().SetLocation({5, 0, 0});
    EXPECT_EQ(Probe(0), nullptr);
    EXPECT_EQ(Probe(5), &body);
    body.SetRelativeScale({4, 1, 1});
    EXPECT_EQ(Probe(6.5F), &body);
    body.SetLayer(2);
    EXPECT_EQ(Probe(5, {.layers = 1}), nullptr);
    EXPECT_THAT(scene.FindOverlapsInSphere(1, {7.5F, 0, 0}), testing::ElementsAre(&body));
    const SceneHit hit = scene.SweepSphere(0.5F, {}, {10, 0, 0}).value();
    EXPECT_EQ(hit.actor, &body.GetOwner());
    EXPECT_NEAR(hit.distance, 2.5F, 1e-3F);
    body.SetActive(false);
    EXPECT_EQ(Probe(5), nullptr);
    body.SetActive(true);
    EXPECT_EQ(Probe(5), &body);
    body.GetOwner().Destroy();
    EXPECT_EQ(Probe(5), nullptr);
}

TEST_F(Bodies, AMoveDuringAStepIsNotUndoneByIt)
{
    BodyComponent& flushed = Spawn(Dynamic, {});
    BodyComponent& unflushed = Spawn(Dynamic, {5, 0, 0});
    driver.BeginFrame(World::FixedStepSeconds);
    driver.RunFixedSteps(false);
    driver.KickPhysics();
    flushed.SetWorldLocation({20, 0, 0});
    EXPECT_EQ(Probe(20), &flushed);
    unflushed.SetWorldLocation({30, 0, 0});
    driver.JoinPhysics();
    EXPECT_EQ(flushed.GetWorldLocation(), Vec3(20, 0, 0));
    EXPECT_EQ(Probe(30), &unflushed);
}

TEST_F(Bodies, AreDrawnBetweenTheirLastTwoSteps)
{
    BodyComponent& body = Spawn(Dynamic, {}, [](BodyComponent& each) { each.SetLinearDamping(0); });
    body.SetVelocity({6, 0, 0});
    Run(8, World::FixedStepSeconds / 4);
    for (int frame = 0; frame < 8; ++frame)
    {
        const float before = body.GetDrawnTransform().location.x;
        Run(1, World::FixedStepSeconds / 4);
        EXPECT_NEAR(body.GetDrawnTransform().location.x - before, 0.025F, 1e-3F);
    }
}

TEST_F(Bodies, ChildrenFollowAFallingParentAndLetItSleep)
{
    SpawnFloor();
    BodyComponent& parent = Spawn(Dynamic, {0, 3, 0});
    auto& child = parent.GetOwner().AddComponent<BodyComponent>(
        "Handle", [](BodyComponent& each) { each.SetRelativeLocation({0.75F, 0, 0}); });
    Run(180);
    EXPECT_THAT(parent.GetWorldLocation(), IsNear(Vec3(0, 0.5F, 0), 0.03F));
    EXPECT_FALSE(parent.IsAwake());
    const SceneHit hit = scene.Raycast({1, 9, 0}, {1, 0, 0}).value();
    EXPECT_EQ(hit.body, &child);
    EXPECT_NEAR(hit.point.y, 1, 0.03F);
}

TEST_F(Bodies, ADynamicChildKeepsItsOwnPlaceUnderASimulatedParent)
{
    SpawnFloor();
    BodyComponent& child = Spawn(Dynamic, {5, 0.5F, 0});
    BodyComponent& parent = Spawn(Dynamic, {0, 20, 0});
    ASSERT_TRUE(child.AttachTo(parent, SceneComponent::Keep::WorldTransform));
    parent.SetAngularVelocity({0, 0, 2});
    for (int frame = 0; frame < 90; ++frame)
    {
        Run();
        ASSERT_THAT(child.GetWorldLocation(), IsNear(Vec3(5, 0.5F, 0), 0.03F)) << frame;
    }
    EXPECT_FALSE(child.IsAwake());
    EXPECT_LT(parent.GetWorldLocation().y, 15);
}

TEST_F(Bodies, AKinematicPlatformCarriesItsRiderUnlessItTeleports)
{
    BodyComponent& platform = Spawn(Kinematic, {}, [](BodyComponent& each) { each.SetBox({4, 1, 4}); });
    const BodyComponent& rider = Spawn(Dynamic, {0, 1, 0});
    for (int frame = 1; frame <= 120; ++frame)
    {
        platform.SetWorldLocation({static_cast<float>(frame) / 60, 0, 0});
        Run();
    }
    Run(30);
    EXPECT_NEAR(rider.GetWorldLocation().x, 2, 0.1F);
    platform.Teleport({3, 0, 0}, platform.GetWorldRotation());
    Run();
    EXPECT_NEAR(rider.GetVelocity().x, 0, 0.01F);
    platform.SetVelocity(Up);
    Run(60);
    EXPECT_THAT(platform.GetWorldLocation(), IsNear(Vec3(3, 1, 0), 1e-3F));
    EXPECT_NEAR(rider.GetWorldLocation().y, 2, 0.05F);
}

TEST_F(Bodies, SettingsChangeInPlayInAnyOrder)
{
    std::vector<std::string> errors;
    const LogListener listener([&](LogLevel, std::string_view line) { errors.emplace_back(line); });
    BodyComponent& body = Spawn(Static, {}, [](BodyComponent& each) { each.SetTriangleMesh(shapes::Cube); });
    body.SetMotion(Dynamic);
    body.SetShape(BodyShape::Convex);
    body.SetMass(4);
    body.AddImpulse({8, 0, 0});
    EXPECT_EQ(body.GetVelocity(), Vec3(2, 0, 0));
    EXPECT_THAT(errors, testing::IsEmpty());

    body.SetModel("/Engine/Shapes/Cub");
    Run(3);
    EXPECT_THAT(errors,
                testing::ElementsAre(testing::StartsWith("Actor.Body keeps its old body: /Engine/Shapes/Cub:")));
}

TEST_F(Bodies, AHullHasItsModelsShapeAndCanFall)
{
    SpawnFloor();
    const BodyComponent& cone = Spawn(Dynamic, {0, 1, 0}, [](BodyComponent& each) { each.SetConvex(shapes::Cone); });
    Run(120);
    EXPECT_THAT(cone.GetWorldLocation(), IsNear(Vec3(0, 0.5F, 0), 0.05F));
    const std::optional<SceneHit> hit = scene.Raycast({0.25F, 5, 0}, {0.25F, -5, 0});
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit->body, &cone);
    EXPECT_NEAR(hit->point.y, 0.5F, 0.1F);
}

TEST_F(Bodies, APushAwayFromTheMiddleAlsoTurns)
{
    const auto setUp = [](BodyComponent& each) {
        each.SetMass(2);
        each.SetGravityFactor(0);
    };
    BodyComponent& struck = Spawn(Dynamic, {10, 0, 0}, setUp);
    BodyComponent& pushed = Spawn(Dynamic, {20, 0, 0}, setUp);
    Run();
    EXPECT_EQ(struck.GetMass(), 2);

    // A cube's inertia is a sixth of its mass times the square of its side.
    const Vec3 impulse(0, 0, -2);
    struck.AddImpulseAt(impulse, {10.5F, 0, 0});
    pushed.AddForceAt(impulse / World::FixedStepSeconds, {20.5F, 0, 0});
    EXPECT_THAT(struck.GetVelocity(), IsNear(Vec3(0, 0, -1), 1e-4F));
    EXPECT_EQ(pushed.GetVelocity(), Vec3(0));
    Run(2);
    for (const BodyComponent* body : {&struck, &pushed})
    {
        EXPECT_THAT(body->GetVelocity(), IsNear(Vec3(0, 0, -1), 0.01F));
        EXPECT_THAT(body->GetAngularVelocity(), IsNear(Vec3(0, 3, 0), 0.03F));
    }
}

TEST_F(Bodies, ASteadyFrameAllocatesLittle)
{
    for (int index = 0; index < 1000; ++index)
        Spawn(Dynamic, {static_cast<float>(index) * 2, 0, 0});
    Run(5);
    const detail::AllocationCounter allocations;
    Run(10);
    EXPECT_LE(allocations.GetCount(), 10 * 8);
}

TEST_F(Bodies, ComeToRestInTheDungeon)
{
    const std::string source = os::GetEnvironment("LANTERN_TEST_DATA").value_or("") + "/level/recast/dungeon.obj";
    if (!IsFile(source))
        GTEST_SKIP() << "LANTERN_TEST_DATA names no folder with the dungeon";
    const auto cooked = os::RunProcess({{JoinPath(os::GetEngineBinaryFolder(), "lantern-cooker"), "cook-file", source,
                                         folder / "Intermediates/Cooked/Game/dungeon.obj.lmodel"}});
    ASSERT_EQ(cooked.value().exitStatus, 0);
    const BodyComponent& dungeon =
        Spawn(Static, {}, [](BodyComponent& each) { each.SetTriangleMesh("/Game/dungeon.obj"); });

    // Over each level piece of floor that has room above it.
    std::vector<BodyComponent*> bodies;
    for (int x = -25; x < 50; x += 3)
        for (int z = -90; z < 9; z += 3)
        {
            const auto floor = scene.SweepSphere(1, Vec3(x, 60, z), Vec3(x, -5, z));
            const auto isLevelThere = [&](const Vec3& offset) {
                return scene.Raycast(floor->point + offset + Up * 0.05F, floor->point + offset - Up * 0.05F)
                    .has_value();
            };
            if (!floor || floor->normal.y < 0.999F ||
                !std::ranges::all_of(std::array{Right, -Right, Forward, -Forward}, isLevelThere))
                continue;
            bodies.push_back(&Spawn(Dynamic, floor->point + Up * 3.F, [&](BodyComponent& each) {
                constexpr BodyShape Shapes[] = {BodyShape::Box, BodyShape::Sphere, BodyShape::Capsule,
                                                BodyShape::Convex};
                each.SetShape(Shapes[bodies.size() % 4]);
                each.SetSize({0.6F, each.GetShape() == BodyShape::Capsule ? 1.2F : 0.6F, 0.6F});
                each.SetModel(shapes::Cone);
                each.SetAngularDamping(2);
            }));
        }
    ASSERT_GT(bodies.size(), 50);

    Run(900);
    for (const BodyComponent* body : bodies)
    {
        const Vec3 location = body->GetWorldLocation();
        EXPECT_FALSE(body->IsAwake());
        const auto below = scene.Raycast(location, location - Up * 0.65F, {.ignoredActor = &body->GetOwner()});
        EXPECT_EQ(below.value_or({}).body, &dungeon) << Format("{} {} {}", location.x, location.y, location.z);
    }
}
}
}

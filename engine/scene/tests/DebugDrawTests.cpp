#include "PhysicsFixture.h"

#include <lantern/assets/Primitives.h>
#include <lantern/core/Config.h>
#include <lantern/scene/NavigationScene.h>
#include <lantern/scene/detail/CharacterBody.h>
#include <lantern/scene/detail/DebugViews.h>

namespace lantern
{
namespace
{
struct DebugLines : PhysicsFixture
{
    using Lines = std::vector<DebugLine>;

    Lines Take(float dt = 0.1F)
    {
        Lines lines;
        draw.TakeLines(dt, lines);
        return lines;
    }

    Lines Outline(const Vec3& around, float radius = 1)
    {
        Lines lines;
        detail::AddCollisionLines(world, around, radius, lines);
        return lines;
    }

    static void ExpectBounds(const Lines& lines, const Vec3& min, const Vec3& max, float tolerance = 1e-3F)
    {
        Bounds bounds;
        for (const DebugLine& line : lines)
        {
            bounds.Add(line.from);
            bounds.Add(line.to);
        }
        EXPECT_THAT(bounds.min, IsNear(min, tolerance));
        EXPECT_THAT(bounds.max, IsNear(max, tolerance));
    }

    DebugDraw& draw = world.AddService<DebugDraw>();
};

TEST_F(DebugLines, EachShapeHasItsSize)
{
    DrawDebugBox(world, {{1, 0, 0}, RotationFromDegrees({0, 90, 0}), {2, 4, 6}}, {1, 0, 0});
    const Lines box = Take();
    EXPECT_EQ(box.size(), 12);
    EXPECT_EQ(box.at(0).color, (Color{1, 0, 0}));
    ExpectBounds(box, {-2, -2, -1}, {4, 2, 1});

    DrawDebugSphere(world, Up, 2);
    const Lines sphere = Take();
    ExpectBounds(sphere, {-2, -1, -2}, {2, 3, 2});
    for (const DebugLine& line : sphere)
        EXPECT_NEAR(glm::distance(line.to, Up), 2, 1e-4F);

    DrawDebugCapsule(world, Vec3(0), Right * 3.F, 1);
    ExpectBounds(Take(), Vec3(-1), {4, 1, 1});
    DrawDebugArrow(world, Vec3(0), Up * 2.F);
    ExpectBounds(Take(), {-0.12F, 0, -0.12F}, {0.12F, 2, 0.12F});
    DrawDebugArrow(world, Vec3(NAN), Up);
    EXPECT_EQ(Take().size(), 0);
}

TEST_F(DebugLines, LastForAFrameOrTheirSecondsWithinTheLimit)
{
    DrawDebugLine(Spawn(BodyMotion::Static, Vec3(0)), Vec3(0), Up);
    DrawDebugLine(world, Vec3(0), Right, {}, 0.25F);
    EXPECT_EQ(Take(0).size(), 2);
    for (int frame = 0; frame < 3; ++frame)
        EXPECT_EQ(Take().size(), 1);
    EXPECT_EQ(Take().size(), 0);

    for (std::size_t count = 0; count < DebugDraw::MaxLines / 10; ++count)
        DrawDebugBox(world, {});
    EXPECT_EQ(Take().size(), DebugDraw::MaxLines / 12 * 12);

    world.GetWorldServices().Set<DebugDraw>(nullptr);
    DrawDebugBox(world, {});
    EXPECT_EQ(Take().size(), 0);
}

TEST_F(DebugLines, BodiesShowTheirShapes)
{
    Spawn(BodyMotion::Static, Vec3(0), [](BodyComponent& body) {
        body.SetOffset(Up);
        body.SetRelativeScale({2, 1, 1});
    });
    Spawn(BodyMotion::Static, {10, 0, 0}, [](BodyComponent& body) {
        body.SetShape(BodyShape::Capsule);
        body.SetSize({1, 3, 1});
        body.SetRelativeRotation(RotationFromDegrees({90, 0, 0}));
    });
    for (const auto& [x, shape] :
         {std::pair(20, BodyShape::Convex), {30, BodyShape::TriangleMesh}, {40, BodyShape::Sphere}})
        Spawn(BodyMotion::Static, {x, 0, 0}, [&](BodyComponent& body) {
            body.SetShape(shape);
            body.SetModel(shapes::Cube);
            body.SetRelativeScale(Vec3(2));
        });
    Run();
    EXPECT_EQ(Outline(Vec3(0)).size(), 12);
    ExpectBounds(Outline(Vec3(0)), {-1, 0.5F, -0.5F}, {1, 1.5F, 0.5F});
    ExpectBounds(Outline({10, 0, 0}), {9.5F, -0.5F, -1.5F}, {10.5F, 0.5F, 1.5F});
    EXPECT_EQ(Outline({20, 0, 0}).size(), 12);
    EXPECT_EQ(Outline({30, 0, 0}, 2).size(), 18) << "a mesh keeps its diagonals";
    ExpectBounds(Outline({40, 0, 0}), {39, -1, -1}, {41, 1, 1});
    EXPECT_EQ(Outline({5, 0, 0}).size(), 0);
}

TEST_F(DebugLines, BodiesAreColouredByKind)
{
    namespace colors = detail::debug_colors;
    SpawnFloor();
    Spawn(BodyMotion::Dynamic, {0, 0.5F, 0});
    Spawn(BodyMotion::Kinematic, {10, 2, 0});
    SpawnTrigger({20, 2, 0});
    BodyComponent& walker = Spawn(BodyMotion::Kinematic, {30, 2, 0});
    Run();
    detail::CharacterBody::Place(walker, {{30, 2, 0}});
    const auto getColor = [&](const Vec3& at) { return Outline(at, 0.1F).at(0).color; };
    EXPECT_EQ(getColor({5, -0.5F, 0}), colors::Static);
    EXPECT_EQ(getColor({0, 0.5F, 0}), colors::Dynamic);
    EXPECT_EQ(getColor({10, 2, 0}), colors::Kinematic);
    EXPECT_EQ(getColor({20, 2, 0}), colors::Trigger);
    EXPECT_EQ(getColor({30, 2, 0}), colors::Character);
    Run(120);
    EXPECT_EQ(getColor({0, 0.5F, 0}), colors::Asleep);
}

TEST_F(DebugLines, TheNavMeshShowsOnceItIsBuilt)
{
    const Config config;
    Console console(config);
    ASSERT_TRUE(console.Declare(NavigationScene::CacheMegabytes));
    services.Set(&console);
    auto& navigation = world.AddService<NavigationScene>(world, folder / "Navigation");
    Spawn(BodyMotion::Static, {0, -0.5F, 0}, [](BodyComponent& body) { body.SetBox({10, 1, 10}); });
    Run();
    Lines lines;
    detail::AddNavigationLines(world, lines);
    navigation.Flush();
    driver.RunStage(TickStage::FrameStart);
    EXPECT_FALSE(navigation.IsReady()) << "looking starts nothing";

    navigation.Start();
    navigation.Flush();
    driver.RunStage(TickStage::FrameStart);
    detail::AddNavigationLines(world, lines);
    ExpectBounds(lines, {-4.5F, 0.1F, -4.5F}, {4.5F, 0.1F, 4.5F}, 0.5F);
    navigation.Stop();
}
}
}

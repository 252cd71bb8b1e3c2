#include "Yard.h"

namespace lantern::navigation
{
using testing::ElementsAre;
using testing::HasSubstr;

TEST(NavMesh, APathGoesRoundAWallAndKeepsItsDistance)
{
    Yard yard;
    yard.Add({0, 1, 0}, {1, 2, 10});
    const std::vector<Vec3> path = yard.Build().mesh.FindPath({-5, 0, 0}, {5, 0, 0}).value();
    EXPECT_LT(glm::distance(path.front(), Vec3(-5, 0, 0)), 0.06);
    EXPECT_LT(glm::distance(path.back(), Vec3(5, 0, 0)), 0.06);
    EXPECT_NEAR(MeasureLength(path), 15.3, 0.5);
    for (const Vec3& corner : path)
        EXPECT_GT(glm::length(glm::max(glm::abs(Vec2(corner.x, corner.z)) - Vec2(0.5F, 5), 0.F)), 0.3);
    EXPECT_EQ(yard.mesh.FindPath({3, 0, 3}, {3, 0, 3}).value().size(), 2);
}

TEST(NavMesh, APathThatEndsShortIsAFailureWithItsCause)
{
    Yard yard;
    yard.Add({0, 1, 0}, {1, 2, 30});
    yard.Build();
    EXPECT_EQ(yard.Explain({-5, 0, 0}, {5, 0, 0}), "no way leads to the goal");
    EXPECT_EQ(yard.Explain({-5, 0, 0}, {-20, 0, 0}), "the goal (-20.00, 0.00, 0.00) is not on the navmesh");
    EXPECT_THAT(yard.Explain({-5, 9, 0}, {-5, 0, 0}), HasSubstr("the start"));
    for (const float bad : {NAN, INFINITY, 1e30F})
    {
        Random random;
        EXPECT_THAT(yard.Explain({-5, 0, 0}, {bad, 0, 0}), HasSubstr("not within 8192 m"));
        EXPECT_FALSE(yard.mesh.FindNearestPoint(Vec3(bad), 1));
        EXPECT_EQ(yard.mesh.FindNearestPoint({-5, 1, 0}, bad).has_value(), !std::isnan(bad));
        EXPECT_EQ(yard.mesh.FindRandomReachablePoint({-5, 0, 0}, bad, random).has_value(), !std::isnan(bad));
    }
}

TEST(NavMesh, ItLeadsOnlyWhereTheAgentFitsAndCanClimb)
{
    const auto isPassed = [](const Vec3& centre, const Vec3& size, float floorBeyond, float degrees = 0) {
        Yard yard;
        yard.Add(centre, size, RotationFromDegrees({0, 0, degrees}));
        return yard.Build().Explain({-5, 0, 0}, {3, floorBeyond, 0}).empty();
    };
    EXPECT_TRUE(isPassed({4, 0, 0}, {8, 2 * 0.42F, 8}, 0.42F));
    EXPECT_FALSE(isPassed({4, 0, 0}, {8, 2 * 0.46F, 8}, 0.46F));
    EXPECT_TRUE(isPassed({0, 2.35F, 0}, {1, 1, 30}, 0));
    EXPECT_FALSE(isPassed({0, 2.2F, 0}, {1, 1, 30}, 0));
    EXPECT_TRUE(isPassed({0, 0, 0}, {14, 0.01F, 8}, 3 * std::tan(glm::radians(44.F)), 44));
    EXPECT_FALSE(isPassed({0, 0, 0}, {14, 0.01F, 8}, 3 * std::tan(glm::radians(46.F)), 46));

    for (const float offset : {2.F, 2.03F, 2.06F, 2.09F})
        for (const float door : {0.66F, 1.F})
        {
            Yard yard;
            for (const float side : {-1.F, 1.F})
                yard.Add({0, 1, offset + side * (10 + door / 2)}, {0.3F, 2, 20});
            EXPECT_EQ(yard.Build().Explain({-5, 0, 0}, {5, 0, 0}).empty(), door == 1) << door << " at " << offset;
        }
}

TEST(NavMesh, ASolidHasNoRoomInside)
{
    Yard yard;
    yard.Add({0, 2.5F, 0}, {8, 6, 8});
    EXPECT_FALSE(yard.Build().mesh.FindNearestPoint({0, 0, 0}, 3));
    EXPECT_NEAR(yard.mesh.FindNearestPoint({3, 0, 1}, 3).value().x, 4.4, 0.15);
    EXPECT_NEAR(yard.mesh.FindNearestPoint({0, 5, 0}, 3).value().y, 5.5, 0.06);
}

TEST(NavMesh, RandomPointsAreReachableWithinTheRadiusAndEvenlySpread)
{
    Yard yard;
    yard.Add({0, 1, 0}, {1, 2, 30});
    yard.Build();
    Random random(1);
    const Vec3 from(-2, 0, 3);
    int north = 0;
    for (int draw = 0; draw < 1000; ++draw)
    {
        const Vec3 point = yard.mesh.FindRandomReachablePoint(from, 6, random).value();
        ASSERT_LE(glm::distance(point, from), 6.01);
        ASSERT_EQ(yard.Explain(from, point), "");
        north += point.z < from.z ? 1 : 0;
    }
    EXPECT_NEAR(north, 500, 60);
    EXPECT_FALSE(yard.mesh.FindRandomReachablePoint({50, 0, 0}, 6, random));
}

TEST(NavMesh, ItsPolygonsFaceUpAndCoverTheFloorLessItsRim)
{
    float area = 0;
    Yard().Build().mesh.ForEachPolygon([&](std::span<const Vec3> corners) {
        for (std::size_t index = 2; index < corners.size(); ++index)
            area += glm::cross(corners[index - 1] - corners[0], corners[index] - corners[0]).y / 2;
    });
    EXPECT_NEAR(std::sqrt(area), 24 - 2 * 0.34, 0.25);
}

TEST(MeshBuilder, GivesTheSameMeshAtAnyWorkerCount)
{
    const auto build = [](int workers) {
        Yard yard(workers);
        Random random(3);
        for (int box = 0; box < 60; ++box)
            yard.Add({random.Between(-20, 20), 0, random.Between(-20, 20)}, Vec3(random.Between(0.5F, 4)),
                     RotationFromDegrees({random.Between(0, 30), random.Between(0, 90), 0}));
        return yard.Build().ListCorners();
    };
    const std::vector<Vec3> alone = build(0);
    EXPECT_GT(alone.size(), 300);
    EXPECT_EQ(build(1), alone);
    EXPECT_EQ(build(5), alone);
}

TEST(MeshBuilder, BuildsOnlyTheTilesThatChangeAndAppliesThemInFinish)
{
    Yard yard(0);
    const std::vector<Vec3> empty = yard.Build().ListCorners();
    EXPECT_EQ(yard.builder.GetCounts().built, 4);

    const std::uint64_t box = yard.Add({6, 1, 6}, Vec3(2));
    yard.builder.Start();
    EXPECT_EQ(yard.ListCorners(), empty);
    yard.builder.Finish(false);
    EXPECT_NE(yard.ListCorners(), empty);
    EXPECT_EQ(yard.builder.GetCounts().built, 5);

    const std::uint64_t revision = yard.mesh.GetRevision();
    yard.builder.SetObstacle(box, MakeBox({6, 1, 6}, Vec3(2)));
    EXPECT_EQ(yard.Build().mesh.GetRevision(), revision);
    yard.builder.SetObstacle(box, MakeBox({-6, 1, 6}, Vec3(2)));
    EXPECT_EQ(yard.Build().builder.GetCounts().built, 7);
    yard.builder.RemoveObstacle(box);
    EXPECT_THAT(yard.Build().ListCorners(), testing::UnorderedElementsAreArray(empty));
    yard.builder.RemoveObstacle(Yard::Floor);
    EXPECT_THAT(yard.Build().ListCorners(), testing::IsEmpty());
}

TEST(MeshBuilder, WhatGoesBeyondALimitIsLeftOutAndNamed)
{
    Yard yard(1, {}, {.maxTiles = 4});
    yard.Add({110, -0.5F, 7}, {4, 1, 4});
    yard.builder.RemoveObstacle(yard.Add({0, -50, 0}, {1e6F, 1, 1e6F}));
    EXPECT_FALSE(yard.Build().mesh.FindNearestPoint({110, 0, 7}, 1));
    EXPECT_THAT(yard.logged,
                ElementsAre(HasSubstr("Box is left out of the navmesh, which would need more than its 4")));
    yard.builder.RemoveObstacle(Yard::Floor);
    EXPECT_TRUE(yard.Build().mesh.FindNearestPoint({110, 0, 7}, 1));

    yard.Add({110, 300, 7}, {4, 1, 4});
    EXPECT_THAT(yard.Build().logged.back(), HasSubstr("at X 110, Z 7: its floors are 300 m apart"));

    Yard narrow(1, {}, {.area = {{1, -5, 1}, {5, 5, 5}}});
    narrow.Add({0, -0.5F, 0}, {1e4F, 1, 1e4F});
    narrow.Add({5, 300, 5}, {4, 1, 4});
    EXPECT_EQ(narrow.Build().builder.GetCounts().built, 1);
    EXPECT_TRUE(narrow.mesh.FindNearestPoint({13, 0, 13}, 0.1F));

    Yard crowded(1, {}, {.maxTiles = 32768});
    for (int pillar = 0; pillar < 49; ++pillar)
        crowded.Add(Vec3(glm::ivec3(pillar % 7, 0, pillar / 7)) * 1.6F + 1.F, {0.2F, 2, 0.2F});
    EXPECT_THAT(crowded.Build().logged, ElementsAre(HasSubstr("a tile may have 128")));
}

TEST(MeshBuilder, MayEndWhileItBuilds)
{
    Yard yard(2);
    const auto witness = std::make_shared<int>();
    {
        MeshBuilder builder(yard.mesh, yard.pool);
        Obstacle plain = MakeBox({0, 0, 0}, {800, 1, 800});
        plain.collectTriangles = [witness, inner = plain.collectTriangles](const Bounds& box) { return inner(box); };
        builder.SetObstacle(1, std::move(plain));
        builder.Start();
    }
    EXPECT_EQ(witness.use_count(), 1);
    EXPECT_EQ(yard.mesh.GetRevision(), 0);
}

TEST(MeshSettings, ThoseThatDoNotFitAreNamed)
{
    EXPECT_TRUE(MeshSettings().Check());
    EXPECT_THAT(MeshSettings{.agentRadius = NAN}.Check().error().message, HasSubstr("AgentRadius is nan"));
    EXPECT_THAT(MeshSettings{.agentHeight = 9}.Check().error().message, HasSubstr("160 times CellHeight"));
    EXPECT_THAT(MeshSettings{.cellSize = 0}.Check().error().message, HasSubstr("CellSize is 0"));
    EXPECT_THAT(MeshSettings{.area = Bounds()}.Check().error().message, HasSubstr("AreaMin"));
}
}

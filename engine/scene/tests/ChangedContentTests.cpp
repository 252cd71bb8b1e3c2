#include "AnimationFixture.h"

#include <lantern/assets/Primitives.h>
#include <lantern/assets/detail/ContentWatcher.h>
#include <lantern/core/Log.h>
#include <lantern/core/detail/Os.h>
#include <lantern/scene/detail/ChangedContent.h>
#include <lantern/scene/detail/VisualScene.h>

namespace lantern
{
namespace
{
struct ChangedContent : AnimationFixture
{
    ChangedContent() { watcher.Poll(); }

    void Change(std::string_view file, std::string_view text)
    {
        EXPECT_TRUE(WriteFile(JoinPath(folder / "Content", file), text));
        watcher.Poll();
        watcher.Poll();
        for (const std::string& path : watcher.ApplyChanges())
            detail::FollowChangedContent(world, Name(path));
    }

    detail::ContentWatcher watcher{assets, JoinPath(os::GetEngineBinaryFolder(), "lantern-cooker")};
};

TEST_F(ChangedContent, BodiesAndMeshesFollowTheirModel)
{
    const auto setHeight = [&](int height) {
        Change("Floor.obj", Format("v -9 {0} -9\nv 0 {0} 9\nv 9 {0} -9\nf 1 2 3\n", height));
    };
    const auto measure = [&] { return scene.Raycast({0, 50, 0}, {0, -50, 0}).value().point.y; };
    auto& visuals = world.AddService<VisualScene>();
    setHeight(1);
    Actor& floor =
        Spawn(BodyMotion::Static, {}, [](BodyComponent& body) { body.SetTriangleMesh("/Game/Floor.obj"); }).GetOwner();
    floor.AddComponent<MeshComponent>("Mesh").SetModel("/Game/Floor.obj");
    floor.AddComponent<MeshComponent>("Other").SetModel(shapes::Cube);
    Run();
    visuals.TakeChanges([](const VisualScene::Change&) {});
    EXPECT_NEAR(measure(), 1, 1e-3F);

    setHeight(20);
    EXPECT_NEAR(measure(), 20, 1e-3F);
    std::vector<Name> renewed;
    visuals.TakeChanges([&](const VisualScene::Change& change) {
        if (change.hasNewModel)
            renewed.push_back(change.mesh->GetName());
    });
    EXPECT_THAT(renewed, testing::ElementsAre(Name("Mesh")));
}

TEST_F(ChangedContent, AStateMachineIsReadAgainUnlessItIsBroken)
{
    const SkeletalMeshComponent& mesh = SpawnMesh();
    EXPECT_EQ(mesh.GetState(), Name("Move"));
    Change("Robot.lanim", R"({"Start": "Rest", "States": {"Rest": {"Clip": "Idle"}}})");
    EXPECT_EQ(mesh.GetState(), Name("Rest"));

    std::atomic<int> complaints = 0;
    const LogListener listener([&](LogLevel, std::string_view line) { complaints += line.contains("Robot.lanim"); });
    Change("Robot.lanim", "{");
    Animate(2);
    EXPECT_EQ(mesh.GetState(), Name("Rest"));
    EXPECT_EQ(complaints, 1);
}

TEST_F(ChangedContent, ASkeletalMeshTakesUpItsModelsNewJoints)
{
    ASSERT_TRUE(WriteFile(folder / "Intermediates/Cooked/Game/Robot.obj.lmodel", WriteCookedModel(MakeRobot())));
    const SkeletalMeshComponent& mesh = SpawnMesh({}, "/Game/Robot.obj");
    EXPECT_EQ(mesh.GetPose().size(), 3);
    Change("Robot.obj", "v 0 0 0\nv 10 0 0\nv 0 1 0\nf 1 2 3\n");
    EXPECT_EQ(mesh.GetPose().size(), 0);
}
}
}

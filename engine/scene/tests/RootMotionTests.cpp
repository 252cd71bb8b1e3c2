#include "AnimationFixture.h"

#include <lantern/core/detail/Os.h>

namespace lantern
{
namespace
{
struct RootMotions : AnimationFixture
{
    /// Where a character that starts at the origin ends, if it takes the clip in this many steps.
    static RootMotion Follow(const SkeletalMeshComponent& mesh, Name name, int steps)
    {
        const int clip = mesh.FindClip(name).value();
        const float length = mesh.GetClipSeconds(clip) / static_cast<float>(steps);
        RootMotion sum;
        for (int step = 0; step < steps; ++step)
        {
            const RootMotion piece =
                mesh.GetRootMotion(clip, length * static_cast<float>(step), length * static_cast<float>(step + 1));
            sum.translation += glm::angleAxis(sum.yawRadians, Up) * piece.translation;
            sum.yawRadians += piece.yawRadians;
        }
        return sum;
    }
};

TEST_F(RootMotions, AreRelativeToTheFacingAndComposeToTheWhole)
{
    SkeletalMeshComponent& mesh = SpawnMesh();
    mesh.SetRelativeTransform({Up, RotationFromDegrees({0, 30, 0}), Vec3(3)});
    const int whirl = mesh.FindClip("Whirl").value();
    EXPECT_EQ(mesh.GetClipName(whirl), Name("Whirl"));
    const RootMotion second = mesh.GetRootMotion(whirl, 0.5F, 1);
    EXPECT_THAT(second.translation, IsNear(Vec3(-1, 0.25F, 0), 1e-5F));
    EXPECT_NEAR(second.yawRadians, Pi / 2, 1e-5F);
    for (const int steps : {1, 7, 120})
    {
        EXPECT_THAT(Follow(mesh, "Whirl", steps).translation, IsNear(Vec3(0, 1, 4), 1e-3F));
        EXPECT_NEAR(Follow(mesh, "Whirl", steps).yawRadians, 2 * Pi, 1e-3F);
    }
    EXPECT_THAT(mesh.GetRootMotion(whirl, -1, INFINITY).translation, IsNear(Vec3(0, 1, 4), 1e-5F));
    EXPECT_EQ(mesh.GetRootMotion(whirl, NAN, 1).translation, Vec3(0));
    EXPECT_EQ(mesh.GetRootMotion(99, 0, 1).translation, Vec3(0));
    EXPECT_EQ(Follow(mesh, "Walk", 3).translation, Vec3(0));
}

TEST_F(RootMotions, AnotherJointMayStandInAndKeepsItsHeight)
{
    SkeletalMeshComponent& mesh = SpawnMesh();
    mesh.rootJoint = "Arm";
    EXPECT_THAT(Follow(mesh, "Walk", 3).translation, IsNear(Right, 1e-5F));
    EXPECT_EQ(Follow(mesh, "Run", 3).translation, Vec3(0));
}

TEST_F(RootMotions, CanBeTakenOutOfThePose)
{
    SkeletalMeshComponent& mesh = SpawnMesh();
    mesh.PlayOneShot("Whirl", {.startSeconds = 0.5F, .fadeInSeconds = 0});
    EXPECT_THAT(Locate(mesh, "Hand"), IsNear(Vec3(0, 1.25F, 0), 1e-5F));
    mesh.PlayOneShot("Whirl", {.startSeconds = 0.5F, .fadeInSeconds = 0, .removesRootMotion = true});
    EXPECT_THAT(Locate(mesh, "Hand"), IsNear(Vec3(1, 1, 0), 1e-5F));
}

TEST_F(RootMotions, OfTheSampleCharactersAreAsKnown)
{
    const std::string kit = os::GetEnvironment("LANTERN_TEST_DATA").value_or("") + "/kit";
    if (!IsFolder(kit))
        GTEST_SKIP() << "LANTERN_TEST_DATA names no folder with the characters";
    const auto spawn = [&](const std::string& file) -> SkeletalMeshComponent& {
        const std::string path = "/Game/" + file;
        const auto cooked = os::RunProcess({{JoinPath(os::GetEngineBinaryFolder(), "lantern-cooker"), "cook-file",
                                             JoinPath(kit, file), folder.GetPath() + GetCookedModelPath(path)}});
        EXPECT_EQ(cooked.value().exitStatus, 0);
        return SpawnMesh({}, path);
    };
    const SkeletalMeshComponent& mannequin = spawn("quaternius-animations/AnimationLibrary_Godot_Standard.gltf");
    EXPECT_THAT(Follow(mannequin, "Roll_RM", 88).translation, IsNear(Vec3(0, 0, 4.991F), 1e-3F));
    EXPECT_THAT(Follow(mannequin, "Roll", 88).translation, IsNear(Vec3(0), 1e-3F));
    const SkeletalMeshComponent& knight = spawn("kaykit-knight/Knight.glb");
    EXPECT_THAT(Follow(knight, "Dodge_Left", 24).translation, IsNear(Vec3(0.5F, 0, 0), 1e-3F));
    EXPECT_THAT(Follow(knight, "Dodge_Backward", 1).translation, IsNear(Vec3(0, 0, -0.65F), 1e-3F));
}
}
}

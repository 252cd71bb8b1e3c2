#include "AnimationFixture.h"

#include <lantern/assets/Figure.h>

namespace lantern
{
namespace
{
struct FigureAnimation : AnimationFixture
{
    FigureAnimation() { files.MountFolder("/Engine", LN_SOURCE_DIR "/content"); }
    ~FigureAnimation() override { EXPECT_THAT(complaints, testing::IsEmpty()); }

    SkeletalMeshComponent& SpawnFigure() { return SpawnMesh(figure::StateMachinePath, figure::ModelPath); }

    /// The mean speed over the ground of a sole that lies flat on it.
    float MeasureSlide(const SkeletalMeshComponent& mesh, float speed)
    {
        constexpr float Dt = 1 / 240.F;
        constexpr Vec3 Sole(0, -0.1F, 0);
        float sum = 0;
        int count = 0;
        for (int frame = 0; frame < 480; ++frame)
        {
            const Vec3 before = mesh.GetJointTransform("LeftFoot").value().TransformPoint(Sole);
            Animate(1, Dt);
            const Transform foot = mesh.GetJointTransform("LeftFoot").value();
            if (foot.location.y > 0.11F || (foot.rotation * Up).y < 0.998F)
                continue;
            sum += glm::length((foot.TransformPoint(Sole) - before) * Vec3(1, 0, 1) / Dt + Forward * speed);
            ++count;
        }
        EXPECT_GT(count, 20);
        return sum / static_cast<float>(count);
    }
};

TEST_F(FigureAnimation, FollowsACharactersParameters)
{
    SkeletalMeshComponent& mesh = SpawnFigure();
    const auto getStateAfter = [&](Name parameter, float value, int frames = 1) {
        mesh.SetParameter(parameter, value);
        Animate(frames);
        return mesh.GetState().GetText();
    };
    EXPECT_EQ(getStateAfter("IsFalling", 1), "Air");
    EXPECT_EQ(getStateAfter("IsFalling", 0, 10), "Land");
    EXPECT_EQ(getStateAfter("Speed", 0, 20), "Move");
    EXPECT_EQ(getStateAfter("Speed", 6), "Move");
    EXPECT_EQ(getStateAfter("IsFalling", 1), "Air");
    EXPECT_EQ(getStateAfter("IsFalling", 0), "Move") << "it runs on";
    EXPECT_EQ(getStateAfter("IsCrouching", 1), "Crouch");
    EXPECT_EQ(getStateAfter("IsFlying", 1), "Fly");
    EXPECT_EQ(getStateAfter("IsSwimming", 1), "Swim");
}

TEST_F(FigureAnimation, KeepsAPlantedFootStillAtAnySpeed)
{
    for (const float isCrouching : {0.F, 1.F})
        for (const float speed : {0.4F, 0.75F, 1.5F, 2.5F, 3.F, 3.5F, 4.75F, 6.F, 9.F})
        {
            SkeletalMeshComponent& mesh = SpawnFigure();
            mesh.SetParameter("IsCrouching", isCrouching);
            mesh.SetParameter("Speed", speed);
            Animate(60);
            EXPECT_LT(MeasureSlide(mesh, speed), speed * 0.1F) << speed << " m/s, crouching " << isCrouching;
        }
}

TEST_F(FigureAnimation, TellsOfEachFootstepAsAFootComesDown)
{
    for (const auto& [speed, steps] : {std::pair(0.F, 0), {1.5F, 9}, {3.5F, 12}, {6.F, 13}})
    {
        SkeletalMeshComponent& mesh = SpawnFigure();
        mesh.SetParameter("Speed", speed);
        int count = 0;
        mesh.onEvent.Add(mesh, [&](const AnimationEvent& event) {
            EXPECT_EQ(event.name, Name("Footstep"));
            const Vec3 foot = Locate(mesh, count++ % 2 == 0 ? "LeftFoot" : "RightFoot");
            EXPECT_LT(foot.y, 0.125F);
            EXPECT_GT(glm::dot(foot, Forward), 0.1F);
        });
        Animate(240);
        EXPECT_EQ(count, steps) << speed;
        mesh.GetOwner().Destroy();
    }
}

TEST_F(FigureAnimation, RollsAheadWithSomethingInItsHand)
{
    SkeletalMeshComponent& mesh = SpawnFigure();
    EXPECT_THAT(mesh.GetRootMotion(mesh.FindClip("Roll").value(), 0, 1).translation, IsNear(Forward * 3.5F, 1e-4F));
    auto& torch = mesh.GetOwner().AddComponent<SceneComponent>("Torch");
    ASSERT_TRUE(mesh.AttachToJoint(torch, "RightHand"));
    ASSERT_TRUE(mesh.PlayOneShot("Roll", {.removesRootMotion = true}));
    Animate(22);
    EXPECT_LT(Locate(mesh, "Head").y, Locate(mesh, "Hips").y);
    EXPECT_THAT(Locate(mesh, "Root"), IsNear(Vec3(0), 1e-4F));
    EXPECT_THAT(torch.GetWorldLocation(), IsNear(Locate(mesh, "RightHand"), 1e-4F));
}
}
}

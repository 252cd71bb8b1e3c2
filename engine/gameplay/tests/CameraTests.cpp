#include "WitnessedGame.h"

namespace lantern::test
{
namespace
{
Followed& PossessFollowed(WitnessedGame& game)
{
    auto& pawn = game.Spawn<Followed>();
    game.GetController().Possess(pawn);
    return pawn;
}

Vec3 GetEye(const TestGame& game)
{
    return game.GetController().GetView().location;
}
}

TEST(Camera, CutsToATargetAndFallsBackWhenItGoes)
{
    WitnessedGame game;
    Actor& post = game.GetActor("B");
    post.AddComponent<CameraComponent>("Off").SetActive(false);
    post.AddComponent<CameraComponent>("On").fieldOfView = 30;
    game.GetController().SetViewTarget(&post);
    game.Step();
    EXPECT_THAT(GetEye(game), IsAt(Vec3(10, 0, 0)));
    EXPECT_EQ(game.GetController().GetView().fieldOfView, 30);

    post.Destroy();
    game.GetPawn().SetLocation({0, 3, 0});
    game.Step();
    EXPECT_THAT(GetEye(game), IsAt(Vec3(0, 3, 0)));
    game.GetPawn().Destroy();
    game.Step();
    EXPECT_THAT(GetEye(game), IsAt(Vec3(0, 3, 0))) << "With no target, the view stays";
}

TEST(Camera, ABlendFollowsBothEndsAlongItsCurveAlsoInAPause)
{
    for (const auto& [curve, quarter] : {std::pair(BlendCurve::Linear, 0.25F),
                                         {BlendCurve::EaseIn, 0.0625F},
                                         {BlendCurve::EaseOut, 0.4375F},
                                         {BlendCurve::EaseInOut, 0.15625F}})
    {
        WitnessedGame game;
        game.GetWorld().SetPaused(true);
        game.GetController().SetViewTarget(&game.GetActor("B"), {2, curve});
        game.GetPawn().SetLocation({0, 8, 0});
        game.Play(0.5);
        EXPECT_THAT(GetEye(game), IsAt(Vec3(10 * quarter, 8 * (1 - quarter), 0)));
        game.Play(1.6);
        EXPECT_THAT(GetEye(game), IsAt(Vec3(10, 0, 0)));
        EXPECT_FALSE(game.GetController().GetCameraManager()->IsBlending());
    }
}

TEST(Camera, AnInterruptedBlendNeverJumps)
{
    WitnessedGame game;
    game.Step();
    for (const char* target : {"B", "D", "A", "C"})
    {
        game.GetController().SetViewTarget(&game.GetActor(target), {1, BlendCurve::Linear});
        for (int frame = 0; frame < 20; ++frame)
        {
            const Vec3 before = GetEye(game);
            game.Step();
            EXPECT_LT(glm::distance(GetEye(game), before), 1);
        }
    }
    game.Play(1);
    EXPECT_THAT(GetEye(game), IsAt(Vec3(20, 0, 0)));
}

TEST(Camera, AModificationDoesNotAddUp)
{
    WitnessedGame game("?game=ChoosyMode");
    game.Step(5);
    EXPECT_THAT(GetEye(game), IsAt(Up));
}

TEST(SpringArm, NeverLagsWhateverMovesItsTargetAtAnyFrameRate)
{
    for (const float rate : {23.0F, 60.0F, 144.0F})
    {
        WitnessedGame game;
        game.SetFramesPerSecond(rate);
        Followed& pawn = PossessFollowed(game);
        pawn.FindComponent<BodyComponent>()->SetVelocity({9, 0, 0});
        for (int frame = 0; frame < 60; ++frame)
        {
            pawn.lateStep = frame < 30 ? Vec3(0) : Up;
            game.GetController().Turn(7, -0.5F);
            game.Step();
            const Vec3 back = game.GetController().GetControlRotation() * -Forward;
            ASSERT_THAT(GetEye(game), IsAt(pawn.GetRoot()->GetDrawnTransform().location + back * 4.0F)) << frame;
        }
        EXPECT_GT(pawn.GetLocation().x, 1);
    }
}

TEST(Controller, IgnoresATurnThatIsNoNumber)
{
    WitnessedGame game;
    game.GetController().SetControlRotation(RotationFromDegrees({0, 0, 0}));
    game.GetController().Turn(NAN, 0);
    game.GetController().Turn(0, INFINITY);
    game.GetController().Turn(90, 0);
    EXPECT_THAT(game.GetController().GetControlRotation() * Forward, IsAt(-Right));
}

TEST(SpringArm, PullsInBeforeAWallOnItsLayers)
{
    WitnessedGame game;
    auto& arm = *PossessFollowed(game).FindComponent<SpringArmComponent>();
    game.Spawn<Actor>().AddComponent<BodyComponent>("Wall").SetRelativeLocation({0, 0, 3});
    game.Step();
    EXPECT_TRUE(arm.IsPulledIn());
    EXPECT_NEAR(GetEye(game).z, 2.3, 0.02);
    arm.probeLayers = 2;
    game.Step();
    EXPECT_FALSE(arm.IsPulledIn());
    EXPECT_NEAR(GetEye(game).z, 4, 0.001);
}

TEST(SpringArm, SmoothsTheSameAtAnyFrameRateUntilItIsSnapped)
{
    for (const float rate : {20.0F, 200.0F})
    {
        WitnessedGame game;
        game.SetFramesPerSecond(rate);
        Followed& pawn = PossessFollowed(game);
        auto& arm = *pawn.FindComponent<SpringArmComponent>();
        arm.locationSmoothing = 0.5F;
        game.Step();
        pawn.SetLocation({8, 0, 0});
        game.Play(1);
        EXPECT_THAT(GetEye(game), IsAt(Vec3(6, 0, 4)));
        arm.Snap();
        game.Step();
        EXPECT_THAT(GetEye(game), IsAt(Vec3(8, 0, 4)));
    }
}
}

#include "AnimationFixture.h"

#include <lantern/core/Text.h>
#include <lantern/core/detail/Memory.h>
#include <lantern/scene/detail/VisualScene.h>

namespace lantern
{
namespace
{
using testing::ElementsAre;
using testing::HasSubstr;
using Animation = AnimationFixture;

TEST_F(Animation, RestsUntilAClipPlaysAndThenLoopsOrHolds)
{
    SkeletalMeshComponent& mesh = SpawnMesh({});
    Animate();
    EXPECT_EQ(Locate(mesh, "Hand"), Vec3(1, 1, 0));
    ASSERT_TRUE(mesh.PlayClip("Walk", {.startSeconds = 0.25F, .speed = 2}));
    Animate(5, 0.1F);
    EXPECT_THAT(Locate(mesh), IsNear(Vec3(0.25F, 0, 0), 1e-5F));
    ASSERT_TRUE(mesh.PlayClip("Run", {.fadeSeconds = 0, .loops = false}));
    Animate(7, 0.1F);
    EXPECT_THAT(Locate(mesh), IsNear(Up, 1e-5F));
}

TEST_F(Animation, BlendsClipsOfDifferentLengthsInOnePhase)
{
    ASSERT_TRUE(WriteFile(folder / "Content/Plain.lanim",
                          R"({"States": {"Move": {"Blend": "Speed", "Clips": {"Walk": 2, "Run": 6}}}})"));
    SkeletalMeshComponent& mesh = SpawnMesh("/Game/Plain");
    mesh.SetParameter("Speed", 4);
    mesh.SetParameter("Unused", 1);
    Animate(3, 0.1F);
    // Half of each makes a cycle of 0.75 s, so both are 0.4 of the way.
    EXPECT_THAT(Locate(mesh), IsNear(Vec3(0.2F, 0.2F, 0), 1e-5F));
    mesh.SetParameter("Speed", 12);
    Animate(1, 0.1F);
    EXPECT_THAT(Locate(mesh), IsNear(Vec3(0, 0.6F, 0), 1e-5F));
    EXPECT_THAT(complaints, ElementsAre());
}

TEST_F(Animation, ASpeedBlendTakesOneStrideForEachStrideOfTheWay)
{
    // A cycle of Walk covers 2 m, and one of Run 3 m.
    for (const auto& [speed, expected] :
         {std::pair(1.F, Vec3(0.1F, 0, 0)), std::pair(4.F, Vec3(0.16F, 0.16F, 0)), std::pair(12.F, Vec3(0, 0.8F, 0))})
    {
        SkeletalMeshComponent& mesh = SpawnMesh();
        mesh.SetParameter("Speed", speed);
        Animate(2, 0.1F);
        EXPECT_THAT(Locate(mesh), IsNear(expected, 1e-5F)) << speed;
    }
}

TEST_F(Animation, FollowsTransitionsAndCrossFades)
{
    SkeletalMeshComponent& mesh = SpawnMesh();
    mesh.SetParameter("IsFriendly", 1);
    mesh.SetParameter("Speed", 1.5F);
    Animate();
    EXPECT_EQ(mesh.GetState(), Name("Move"));
    mesh.SetParameter("Speed", NAN);
    Animate(1, 0.25F);
    EXPECT_EQ(mesh.GetState(), Name("Greet"));
    EXPECT_THAT(Locate(mesh), IsNear(Vec3(0, 0, 1), 1e-5F));
    mesh.SetParameter("IsFriendly", 0);
    Animate(3, 0.25F);
    EXPECT_THAT(Locate(mesh), IsNear(Vec3(0, 0, 2), 1e-5F));
    Animate();
    EXPECT_EQ(mesh.GetState(), Name("Move"));

    ASSERT_TRUE(mesh.PlayClip("Walk"));
    EXPECT_EQ(mesh.GetState(), Name());
    ASSERT_TRUE(mesh.SetState("Greet", 0));
    EXPECT_THAT(Locate(mesh), IsNear(Vec3(0, 0, 2), 1e-5F));
}

TEST_F(Animation, AStateMachineThatIsGivenBackStartsAfresh)
{
    SkeletalMeshComponent& mesh = SpawnMesh();
    ASSERT_TRUE(mesh.SetState("Greet"));
    const SoftAssetPath machine = mesh.GetStateMachine();
    EXPECT_EQ(machine.GetText(), "/Game/Robot");
    mesh.SetStateMachine({});
    EXPECT_EQ(mesh.GetState(), Name());
    mesh.SetStateMachine(machine);
    EXPECT_EQ(mesh.GetState(), Name("Move"));
}

TEST_F(Animation, FiresEachEventOnceAtAnyFrameRate)
{
    SkeletalMeshComponent& mesh = SpawnMesh();
    Listen(mesh);
    for (const float dt : {1 / 240.F, 1 / 60.F, 0.25F, 0.35F, 2.1F})
    {
        SCOPED_TRACE(dt);
        const int frames = static_cast<int>(std::round(2.1F / dt + 0.2F));
        heard.clear();
        mesh.PlayClip("Idle");
        mesh.PlayOneShot("Wave");
        Animate(frames, dt);
        EXPECT_THAT(heard, ElementsAre("Start", "Middle", "End", "Wave finished"));

        heard.clear();
        mesh.PlayClip("Walk");
        Animate(frames, dt);
        EXPECT_THAT(heard, ElementsAre("Left", "Right", "Left", "Right", "Left"));
    }
}

TEST_F(Animation, KeepsFootstepsInTurnWhileTheSpeedChanges)
{
    SkeletalMeshComponent& mesh = SpawnMesh();
    Listen(mesh);
    for (int frame = 0; frame < 600; ++frame)
    {
        mesh.SetParameter("Speed", frame % 2 == 0 ? 3 : 5);
        Animate();
    }
    EXPECT_EQ(heard.size(), 32) << "15 m in strides of 2.25 m, and 25 m in strides of 2.75 m";
    for (std::size_t step = 0; step < heard.size(); ++step)
        EXPECT_EQ(heard[step], step % 2 == 0 ? "Left" : "Right");
}

TEST_F(Animation, AOneShotFadesInAndOutAndMayBeStopped)
{
    SkeletalMeshComponent& mesh = SpawnMesh();
    Listen(mesh);
    mesh.PlayOneShot("Wave", {.startSeconds = 0.2F, .fadeInSeconds = 0.2F, .fadeOutSeconds = 0.2F});
    for (const float z : {1.F, 2.F, 2.F, 2.F, 2.F, 2.F, 1.F, 0.F, 0.F})
    {
        Animate(1, 0.1F);
        EXPECT_NEAR(Locate(mesh).z, z, 1e-4F);
    }
    mesh.PlayOneShot("Wave", {.fadeInSeconds = 0, .fadeOutSeconds = 0.2F});
    Animate(1, 0.1F);
    EXPECT_EQ(mesh.GetOneShot(), Name("Wave"));
    mesh.StopOneShot();
    EXPECT_EQ(mesh.GetOneShot(), Name());
    Animate(1, 0.1F);
    EXPECT_NEAR(Locate(mesh).z, 1, 1e-4F);
    mesh.PlayOneShot("Snap");
    Animate(20, 0.1F);
    EXPECT_THAT(heard,
                ElementsAre("Middle", "End", "Wave finished", "Start", "Wave stopped", "Click", "Snap finished"));
}

TEST_F(Animation, AListenerMayPlayChangeTheModelOrDestroy)
{
    SkeletalMeshComponent& mesh = SpawnMesh();
    Listen(mesh);
    mesh.onEvent.Add(mesh, [&](const AnimationEvent& event) {
        for (int again = 0; again < 20; ++again)
            mesh.PlayOneShot("Walk");
        mesh.SetModel("/Engine/Shapes/Cube");
        EXPECT_EQ(mesh.CountClips(), 0);
        if (event.name == Name("Middle"))
            mesh.GetOwner().Destroy();
    });
    mesh.PlayOneShot("Wave");
    Animate(2, 2);
    EXPECT_THAT(heard, ElementsAre("Start", "Middle"));
}

TEST_F(Animation, ASocketFollowsItsJointUntilItIsDetached)
{
    SkeletalMeshComponent& mesh = SpawnMesh();
    mesh.SetRelativeTransform({{10, 0, 0}, RotationFromDegrees({0, 90, 0}), Vec3(2)});
    auto& sword = world.SpawnActor<Actor>()->AddComponent<SceneComponent>("Sword");
    ASSERT_TRUE(mesh.AttachToJoint(sword, "Hand", {.location = Up}));
    mesh.PlayClip("Walk", {.fadeSeconds = 0});
    Animate(1, 0.5F);
    EXPECT_THAT(sword.GetWorldLocation(), IsNear(Vec3(10, 2, -3), 1e-5F));
    EXPECT_THAT(Locate(mesh, "Hand"), IsNear(Vec3(10, 0, -3), 1e-5F));
    sword.Detach();
    Animate(1, 0.25F);
    EXPECT_THAT(sword.GetWorldLocation(), IsNear(Vec3(10, 2, -3), 1e-5F));
}

TEST_F(Animation, LogsEachMistakeOnce)
{
    for (int robot = 0; robot < 3; ++robot)
    {
        SkeletalMeshComponent& mesh = SpawnMesh();
        EXPECT_FALSE(mesh.PlayOneShot("Wvae"));
        EXPECT_FALSE(mesh.GetJointTransform("Hnad"));
        EXPECT_TRUE(mesh.AttachToJoint(mesh.GetOwner().AddComponent<SceneComponent>("Hat"), "Hnad"));
        EXPECT_FALSE(mesh.SetState("Mov"));
        EXPECT_FALSE(mesh.FindClip("Optional"));
        EXPECT_EQ(SpawnMesh("/Game/Robto").CountClips(), 6);
        EXPECT_EQ(SpawnMesh({}, "/Game/Robt.glb").CountClips(), 0);
        EXPECT_FALSE(SpawnMesh({}, {}).PlayOneShot("Wave"));
        Animate(2);
    }
    EXPECT_THAT(complaints, ElementsAre(HasSubstr("Mesh: /Game/Robot.glb has no clip 'Wvae'; did you mean 'Wave'?"),
                                        HasSubstr("has no joint 'Hnad'; did you mean 'Hand'?"),
                                        HasSubstr("/Game/Robot has no state 'Mov'; did you mean 'Move'?"),
                                        HasSubstr("no such state machine; did you mean '/Game/Robot.lanim'?"),
                                        HasSubstr("no such model")));
}

TEST_F(Animation, OnlyAPoseThatChangedIsSentToBeDrawn)
{
    auto& visuals = world.AddService<VisualScene>();
    const auto countPoses = [&] {
        Animate();
        int poses = 0;
        visuals.TakeChanges([&](const VisualScene::Change& change) { poses += change.isPosed ? 1 : 0; });
        return poses;
    };
    SpawnMesh().PlayClip("Walk", {.speed = 0, .fadeSeconds = 0});
    SkeletalMeshComponent& moving = SpawnMesh();
    EXPECT_EQ(countPoses(), 2);
    EXPECT_EQ(countPoses(), 1);
    moving.SetVisible(false);
    EXPECT_EQ(countPoses(), 0);
}

TEST_F(Animation, ACrowdIsTheSameAtAnyWorkerCountAndAllocatesNothing)
{
    const auto play = [&](int workers) {
        TaskPool workerPool(workers);
        services.Set(&workerPool);
        std::vector<SceneComponent*> hands;
        for (int index = 0; index < 100; ++index)
        {
            SkeletalMeshComponent& mesh = SpawnMesh();
            mesh.SetParameter("Speed", static_cast<float>(index) / 10);
            mesh.SetParameter("IsFriendly", 1);
            mesh.PlayOneShot("Whirl", {.speed = static_cast<float>(index) / 50, .removesRootMotion = true});
            hands.push_back(&mesh.GetOwner().AddComponent<SceneComponent>("Held"));
            EXPECT_TRUE(mesh.AttachToJoint(*hands.back(), "Hand"));
        }
        Animate(2);
        const detail::AllocationCounter allocations;
        Animate(100);
        EXPECT_TRUE(workers > 0 || allocations.GetCount() == 0) << allocations.GetCount();

        std::vector<Transform> places;
        for (SceneComponent* hand : hands)
        {
            places.push_back(hand->GetWorldTransform());
            hand->GetOwner().Destroy();
        }
        services.Set(&pool);
        return places;
    };
    const std::vector<Transform> alone = play(0);
    EXPECT_NE(alone[80], alone[81]);
    EXPECT_EQ(play(3), alone);
}

TEST_F(Animation, AStateMachineNamesTheLineAndCauseOfAFault)
{
    int files = 0;
    const auto expectComplaint = [&](std::string_view from, std::string_view to, int line, const std::string& cause) {
        std::string text(RobotMachine);
        text.replace(text.find(from), from.size(), to);
        ASSERT_TRUE(WriteFile(folder / Format("Content/{}.lanim", ++files), text));
        complaints.clear();
        EXPECT_EQ(SpawnMesh(Format("/Game/{}", files)).CountClips(), 6);
        EXPECT_THAT(complaints,
                    ElementsAre(testing::AllOf(HasSubstr(Format("{}.lanim:{}: ", files, line)), HasSubstr(cause))));
    };
    expectComplaint(": 1,", ": 2,", 2, "2");
    expectComplaint(R"("Start": "Move",)", "", 1, "'Start' must name");
    expectComplaint(R"("Move",)", R"("Mve",)", 3, "no state 'Mve'; did you mean 'Move'?");
    expectComplaint(R"("Wave",)", R"("wave",)", 5, "Robot.glb has no clip 'wave'; did you mean 'Wave'?");
    expectComplaint("Loops", "Loop", 5, "did you mean 'Loops'?");
    expectComplaint(R"("Blend": "Speed",)", "", 6, "both 'Blend' and 'Clips'");
    expectComplaint(R"("Run": 6)", R"("Run": 2)", 6, "the same value");
    expectComplaint(R"("Run": 6)", R"("Run": -6)", 6, "values are speeds");
    expectComplaint("Speed <= 1", "Speed = 1", 8, "a condition is like");
    expectComplaint(R"("Fade": 0.5)", R"("Fade": -1)", 8, "'Fade' must be a number from 0");
    expectComplaint(R"("To": "Move",)", "", 9, "needs 'To'");
    expectComplaint(R"("Time": 0.25)", R"("Time": 0.75)", 12, "from 0 to 0.500 seconds");
    expectComplaint(R"("IsFriendly")", Join(std::vector<std::string>(256, R"("A")"), ","), 8, "limit of 256");
}
}
}

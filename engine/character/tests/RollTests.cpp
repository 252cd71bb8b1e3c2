#include "Gym.h"
#include "SampleProject.h"

namespace lantern::test
{
namespace
{
struct MannequinRoll : WithSamples
{
    TestOptions Prepare(std::string_view actors = "")
    {
        Cook("kit/quaternius-animations/AnimationLibrary_Godot_Standard.gltf", "/Game/Mannequin.gltf");
        TestOptions options = GetGymOptions(actors);
        options.url = "Gym?game=MannequinMode";
        options.project = project;
        return options;
    }
};
}

TEST_F(MannequinRoll, CarriesItAsFarOnTheServerAsOnTheClientThatPredicts)
{
    OnlineGym gym(Prepare(), LossyLink);
    gym.own->wantsRoll = true;
    gym.Step(2);
    EXPECT_EQ(gym.own->GetMesh().GetOneShot(), Name("Roll_RM"));
    EXPECT_EQ(gym.real->GetMesh().GetOneShot(), Name());
    gym.own->SetMoveInput(Right);
    gym.Play(1);
    gym.own->SetMoveInput(Vec3(0));
    gym.Play(2);
    EXPECT_THAT(gym.own->GetFeet(), IsNear(Forward * 4.991F, 0.003F));
    EXPECT_THAT(gym.real->GetFeet(), IsNear(Forward * 4.991F, 0.003F));
    EXPECT_EQ(gym.CountCorrections(), 0);
}

TEST_F(MannequinRoll, ThatTheServerStartsIsSeenByAllAndEndsAtAWall)
{
    OnlineGym gym(Prepare(Box("Wall", {-20, 0, -9}, {20, 3, -8})), SlowLink);
    gym.real->SetLocation({5, 0.88F, -5});
    const TestGame& watcher = gym.Join();
    gym.Play(1);
    Athlete* seen = nullptr;
    watcher.GetWorld().ForEach<Athlete>([&](Athlete& each) { seen = each.GetController() ? seen : &each; });
    ASSERT_NE(seen, nullptr);

    EXPECT_FALSE(gym.real->GetMovement().PlayRootMotion("Somersault"));
    ASSERT_TRUE(gym.real->GetMovement().PlayRootMotion("Roll_RM"));
    gym.Play(0.6);
    for (const Athlete* each : {gym.real, gym.own, seen})
        EXPECT_EQ(each->GetMesh().GetOneShot(), Name("Roll_RM"));
    gym.Play(2);
    for (const Athlete* each : {gym.real, gym.own, seen})
        EXPECT_THAT(each->GetFeet(), IsNear(Vec3(5, 0, -7.66F), 0.02F));
}
}

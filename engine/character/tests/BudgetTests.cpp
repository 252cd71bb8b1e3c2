#include "Gym.h"

namespace lantern::test
{
namespace
{
void SendRaw(const Athlete& own, std::uint32_t sequence, std::string inputs)
{
    CharacterMovementComponent& movement = own.GetMovement();
    void* const arguments[] = {&sequence, &inputs};
    movement.GetClass().FindFunction("SendInputs")->call(movement, arguments, nullptr);
}

/// How far it gets in ten of the server's seconds, on a clock that runs `rate` times as fast.
float RaceOnClock(OnlineGym& gym, int rate)
{
    gym.own->SetMoveInput(Right);
    gym.Play(1);
    const float start = gym.real->GetFeet().x;
    for (int frame = 0; frame < 600; ++frame)
    {
        gym.client.Step(rate - 1);
        gym.Step();
    }
    return gym.real->GetFeet().x - start;
}
}

TEST(Budget, AFastClockGainsNoMoreThanTheTimeThatItWasLate)
{
    for (const int rate : {2, 3})
    {
        OnlineGym gym({});
        EXPECT_LT(RaceOnClock(gym, rate), 60.5) << rate;
        EXPECT_GT(gym.GetUmpire().calls, 0);
    }
    OnlineGym trusting({});
    trusting.GetUmpire().limitsMovementTime = false;
    EXPECT_GT(RaceOnClock(trusting, 2), 110);
}

TEST(Budget, AnHonestPlayerLosesNothingToLag)
{
    OnlineGym gym(SlowLink);
    gym.own->SetMoveInput(Right);
    for (int spike = 0; spike < 20; ++spike)
    {
        gym.GetLink().SetConditions(spike % 2 == 0 ? net::LinkConditions{0.45, 0.05, 0, 0}
                                                   : net::LinkConditions{0.075, 0, 1, 0});
        gym.Play(spike % 2 == 0 ? 1 : 0.25);
        gym.GetLink().SetConditions(SlowLink);
        gym.Play(1);
    }
    EXPECT_EQ(gym.CountCorrections(), 0);
    EXPECT_LT(gym.own->GetFeet().x - gym.real->GetFeet().x, 6 * 0.2) << "The server has caught up";
    EXPECT_EQ(gym.GetUmpire().calls, 0);
}

TEST(Budget, LongOutagesAndStallsAccuseNobody)
{
    OnlineGym gym(SlowLink);
    gym.own->SetMoveInput(Right * 0.3F);
    for (int round = 0; round < 8; ++round)
    {
        gym.GetLink().SetConditions({2, 0, 0, 0});
        gym.Play(3);
        gym.GetLink().SetConditions(SlowLink);
        gym.Play(3);
        gym.SetFrozen(gym.GetServer(), true);
        gym.Play(1.5);
        gym.SetFrozen(gym.GetServer(), false);
    }
    gym.own->SetMoveInput(Vec3(0));
    gym.Play(2);
    EXPECT_EQ(gym.GetUmpire().calls, 0);
    EXPECT_THAT(gym.own->GetFeet(), IsNear(gym.real->GetFeet(), 0.005F));
}

TEST(Budget, AServerThatFallsBehindAccusesNobody)
{
    OnlineGym gym({});
    gym.own->SetMoveInput(Right * 0.1F);
    gym.GetServer().SetFramesPerSecond(6);
    for (int frame = 0; frame < 30 * 6; ++frame)
    {
        gym.client.Step(9);
        gym.Step();
    }
    EXPECT_EQ(gym.GetUmpire().calls, 0);
}

TEST(Budget, ASilentClientDoesNotHangInTheAir)
{
    OnlineGym gym({});
    gym.own->Jump();
    gym.Play(0.4);
    gym.SetFrozen(gym.client, true);
    gym.Play(1.2);
    EXPECT_NEAR(gym.real->GetFeet().y, 0, 0.003);
}

TEST(Budget, NumbersOutOfRangeAndNoiseGainNothing)
{
    OnlineGym gym({});
    Random random(5);
    std::uint32_t sequence = 100'000;
    for (int frame = 0; frame < 900; ++frame)
    {
        // The flags, a move that is too long, an aim, four switches, and the throttle.
        std::string input("\x04\x80\x7f\x80\0\0\0\0\0\0\0\0", 12);
        const float throttle = std::array{1e30F, NAN, INFINITY, -5.0F, 40.0F}[frame / 20 % 5];
        input.append(reinterpret_cast<const char*>(&throttle), sizeof(throttle));
        std::string packet = static_cast<char>(input.size()) + input + std::string(random.Below(200), '\0');
        if (frame % 7 == 0)
            packet.resize(random.Below(packet.size()));
        SendRaw(*gym.own, sequence += 150, packet);
        gym.Step();
        ASSERT_LE(glm::length(gym.real->GetMovement().GetVelocity()), 6.001F);
    }
    const float distance = glm::length(gym.real->GetFeet());
    EXPECT_GT(distance, 10) << "The inputs that were in range did count";
    EXPECT_LT(distance, 15 * 6);
    EXPECT_NEAR(gym.real->GetFeet().y, 0, 0.003);
}
}

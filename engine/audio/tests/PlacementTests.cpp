#include "MixerFixture.h"

namespace lantern::audio
{
namespace
{
struct Placement : MixerFixture
{
    Vec2 HearAt(const Vec3& location, const Falloff& falloff = {})
    {
        mixer.Change(voice, {.loops = true, .location = location, .falloff = falloff});
        return MeasureTone(Listen(), 1000);
    }

    VoiceId voice = mixer.Play(MakeTone({1000}), {.loops = true});
};

TEST_F(Placement, PansToTheSideThatTheListenerHasItOn)
{
    const Vec2 ahead = HearAt(Forward * 2.F);
    EXPECT_GT(ahead.x, 0.4F);
    EXPECT_NEAR(ahead.x, ahead.y, 0.01F);
    const Vec2 right = HearAt(Right * 2.F);
    EXPECT_GT(right.y, 5 * right.x);
    const Vec2 left = HearAt(Right * -2.F);
    EXPECT_NEAR(left.x, right.y, 0.01F);
    EXPECT_NEAR(left.y, right.x, 0.01F);

    mixer.SetListener({.location = {10, 0, 0}, .rotation = LookRotation(Right)});
    EXPECT_NEAR(HearAt({10, 0, 2}).y, right.y, 0.01F);
    EXPECT_NEAR(HearAt({12, 0, 0}).x, ahead.x, 0.01F);
}

TEST_F(Placement, FallsOffWithDistance)
{
    const float full = HearAt(Forward * 2.F).x;
    EXPECT_NEAR(HearAt(Forward * 1.5F).x / full, 1, 0.02F);
    EXPECT_NEAR(HearAt(Forward * 4.F).x / full, 0.5F, 0.01F);
    EXPECT_NEAR(HearAt(Forward * 20.F).x / full, 0.1F, 0.005F);
    EXPECT_NEAR(HearAt(Forward * 44.F).x / full, 2.F / 44 / 2, 0.002F) << "half way through the taper";
    EXPECT_EQ(HearAt(Forward * 50.F).x, 0);
    EXPECT_FALSE(mixer.ListVoices().at(0).isMixed) << "a loop out of earshot costs nothing";
    EXPECT_NEAR(HearAt(Forward * 8.F, {2, 10, true}).x / full, 0.25F, 0.01F);
}

TEST_F(Placement, StereoKeepsItsSidesUntilItIsPlaced)
{
    const VoiceId stereo = mixer.Play(MakeTone({300, 700}), {.loops = true});
    std::vector<Vec2> heard = Listen();
    EXPECT_LT(glm::distance(MeasureTone(heard, 300), Vec2(1, 0)), 0.02F);
    EXPECT_LT(glm::distance(MeasureTone(heard, 700), Vec2(0, 1)), 0.02F);

    mixer.Change(stereo, {.loops = true, .location = Right * 2.F});
    heard = Listen();
    for (const double hertz : {300, 700})
        EXPECT_GT(MeasureTone(heard, hertz).y, 4 * MeasureTone(heard, hertz).x) << hertz;
}

TEST_F(Placement, StereoIsAsLoudAsMonoInTheSamePlace)
{
    mixer.Play(MakeTone({300, 300}), {.loops = true, .location = Forward * 4.F});
    EXPECT_NEAR(HearAt(Forward * 4.F).x, MeasureTone(Listen(), 300).x, 0.02F);
}

TEST_F(Placement, MotionShiftsThePitchOnlyOfAVoiceWithAVelocity)
{
    constexpr float SpeedOfSound = 343.3F;
    mixer.SetListener({.velocity = Forward * (SpeedOfSound / 10)});
    EXPECT_GT(HearAt(Forward * 2.F).x, 0.4F);
    mixer.Change(voice, {.loops = true, .location = Forward * 2.F, .velocity = Vec3(0)});
    EXPECT_GT(Hear(1100), 0.5F);
    EXPECT_LT(Hear(1000), 0.02F);
}

TEST_F(Placement, NumbersThatAreNotFiniteSilenceOnlyTheirVoice)
{
    mixer.Play(MakeTone({300}), {.loops = true});
    mixer.SetListener({.location = Vec3(NAN)});
    EXPECT_LT(HearAt(Vec3(NAN)).x, 1e-3F);
    EXPECT_GT(Hear(300), 0.5F);
    EXPECT_GT(HearAt(Forward).x, 0.4F);
}
}
}

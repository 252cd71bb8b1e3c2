#include "MixerFixture.h"

namespace lantern::audio
{
namespace
{
using Voices = MixerFixture;

TEST_F(Voices, PitchChangesToneAndLength)
{
    const VoiceId voice = mixer.Play(MakeTone({500}, 1, 22'050), {.pitch = 2});
    EXPECT_GT(Hear(1000), 0.5F);
    Run(0.33);
    EXPECT_TRUE(mixer.IsPlaying(voice));
    Run(0.05);
    EXPECT_FALSE(mixer.IsPlaying(voice));
    EXPECT_THAT(mixer.ListVoices(), testing::IsEmpty());
}

TEST_F(Voices, VolumesMultiplyAndEachGroupHasItsOwn)
{
    mixer.Play(MakeTone({300}), {.group = Group::Effects, .loops = true});
    mixer.Play(MakeTone({500}), {.group = Group::Music, .loops = true});
    mixer.Play(MakeTone({700}), {.group = Group::Interface, .volume = 2, .loops = true});
    const float full = Hear(300);
    mixer.SetVolume(Group::Music, 0.5F);
    EXPECT_NEAR(Hear(300) / full, 1, 0.01F);
    EXPECT_NEAR(Hear(500) / full, 0.5F, 0.01F);
    EXPECT_NEAR(Hear(700) / full, 2, 0.02F);
    mixer.SetVolume(0.5F);
    mixer.SetVolume(Group::Effects, 0);
    EXPECT_LT(Hear(300), 1e-3F);
    EXPECT_NEAR(Hear(500) / full, 0.25F, 0.01F);
    mixer.SetVolume(Group::Effects, 1);
    EXPECT_NEAR(Hear(300) / full, 0.5F, 0.01F);
}

TEST_F(Voices, FadeInAndOut)
{
    const VoiceId voice = mixer.Play(MakeTone({500, 500}), {.loops = true}, 1);
    Run(0.2);
    EXPECT_NEAR(MeasureTone(Run(0.1), 500).x, 0.25F, 0.02F);
    Run(0.8);
    EXPECT_NEAR(MeasureTone(Run(0.1), 500).x, 1, 0.02F);
    mixer.Stop(voice, 0.5F);
    Run(0.2);
    EXPECT_NEAR(MeasureTone(Run(0.1), 500).x, 0.5F, 0.03F);
    EXPECT_TRUE(mixer.IsPlaying(voice));
    Run(0.22);
    EXPECT_FALSE(mixer.IsPlaying(voice));
    EXPECT_LT(Hear(500), 1e-4F);
}

TEST_F(Voices, BeyondTheLimitTheLeastImportantGiveWayAndLoopsComeBack)
{
    mixer.SetVoiceLimit(2);
    const VoiceId loop = mixer.Play(MakeTone({300}), {.loops = true});
    const VoiceId quiet = mixer.Play(MakeTone({500}, 5), {.volume = 0.5F});
    EXPECT_GT(Hear(500), 0.25F);

    mixer.Play(MakeTone({700}, 0.5), {.volume = 0.1F, .priority = 1});
    EXPECT_LT(Hear(500), 0.01F);
    EXPECT_FALSE(mixer.IsPlaying(quiet));

    mixer.Play(MakeTone({900}, 0.3), {.priority = 1});
    const VoiceId late = mixer.Play(MakeTone({1100}));
    const std::vector<Vec2> heard = Listen();
    EXPECT_GT(MeasureTone(heard, 700).x, 0.04F);
    EXPECT_GT(MeasureTone(heard, 900).x, 0.4F);
    EXPECT_LT(MeasureTone(heard, 300).x, 0.01F);
    EXPECT_FALSE(mixer.IsPlaying(late));
    EXPECT_TRUE(mixer.IsPlaying(loop));

    Run(0.3);
    EXPECT_GT(Hear(300), 0.5F);
    EXPECT_NEAR(mixer.ListVoices().at(0).seconds, 0.9, 0.03) << "its time ran on";
}

TEST_F(Voices, AFloodStaysWithinTheLimitsAndDoesNotClip)
{
    mixer.SetVoiceLimit(Mixer::MaxVoiceLimit);
    const auto tone = MakeTone({500});
    for (std::size_t count = 0; count < Mixer::MaxVoices; ++count)
        ASSERT_NE(mixer.Play(tone, {.loops = true}), VoiceId());
    EXPECT_EQ(mixer.Play(tone), VoiceId());
    const std::vector<Vec2> heard = Listen();
    EXPECT_EQ(std::ranges::count_if(mixer.ListVoices(), &VoiceStatus::isMixed), Mixer::MaxVoiceLimit);
    EXPECT_EQ(mixer.ListVoices().size(), Mixer::MaxVoices);
    EXPECT_THAT(std::ranges::max(heard, {}, &Vec2::x).x, testing::AllOf(testing::Gt(0.5F), testing::Le(1.001F)));
}

TEST_F(Voices, APauseHoldsThePausableWhereTheyAre)
{
    const VoiceId effect = mixer.Play(MakeTone({300}, 0.5));
    mixer.Play(MakeTone({500}), {.loops = true, .isPausable = false});
    Run(0.2);
    mixer.SetPaused(true);
    mixer.Play(MakeTone({700}, 0.5));
    Run(1);
    EXPECT_LT(Hear(300) + Hear(700), 1e-3F);
    EXPECT_GT(Hear(500), 0.5F);

    mixer.SetPaused(false);
    const std::vector<Vec2> heard = Listen();
    EXPECT_GT(MeasureTone(heard, 300).x, 0.4F);
    EXPECT_GT(MeasureTone(heard, 700).x, 0.4F);
    Run(0.13);
    EXPECT_TRUE(mixer.IsPlaying(effect));
    Run(0.05);
    EXPECT_FALSE(mixer.IsPlaying(effect));
}

TEST_F(Voices, GoOnInAReplacedClip)
{
    const auto old = MakeTone({300});
    mixer.Play(old, {.loops = true});
    Run(0.5);
    mixer.ReplaceClip(*old, MakeTone({500, 500}, 0.2, 8000));
    EXPECT_GT(Hear(500), 0.5F);
    EXPECT_LT(Hear(300), 0.01F);
    EXPECT_EQ(old.use_count(), 1);
}

TEST_F(Voices, EachMixerHearsOnlyItsOwn)
{
    mixer.Play(MakeTone({300}), {.loops = true});
    Run(0.05);
    {
        Mixer other(Output::Memory, tasks);
        other.Play(MakeTone({500}));
        other.Update(0);
        EXPECT_LT(Hear(500), 1e-3F);
        const std::vector<Vec2> heard = other.Render(Rate / 10);
        EXPECT_GT(MeasureTone(heard, 500).x, 0.4F);
        EXPECT_LT(MeasureTone(heard, 300).x, 0.02F);
    }
    EXPECT_GT(Hear(300), 0.5F);
}

TEST_F(Voices, WithoutAnOutputTheyStillTakeTheirTime)
{
    Mixer silent(Output::None, tasks);
    const VoiceId voice = silent.Play(MakeTone({300}));
    silent.Update(5);
    silent.Update(0.9F);
    EXPECT_TRUE(silent.IsPlaying(voice));
    silent.Update(0.2F);
    EXPECT_FALSE(silent.IsPlaying(voice));
    EXPECT_THAT(errors, testing::IsEmpty());
}
}
}

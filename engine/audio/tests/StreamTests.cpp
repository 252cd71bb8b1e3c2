#include "MixerFixture.h"

#include <lantern/core/Files.h>
#include <lantern/core/detail/Os.h>

#include <sndfile.h>

namespace lantern::audio
{
namespace
{
constexpr int OggFormat = SF_FORMAT_OGG | SF_FORMAT_VORBIS;
constexpr int FlacFormat = SF_FORMAT_FLAC | SF_FORMAT_PCM_16;

struct Streams : MixerFixture
{
    static std::shared_ptr<Clip> ReadStream(const std::string& path)
    {
        SF_INFO info{};
        sf_close(sf_open(path.c_str(), SFM_READ, &info));
        const auto bytes =
            std::make_shared<std::vector<std::uint8_t>>(std::from_range, ReadFile(path, SIZE_MAX).value());
        return std::make_shared<Clip>(Clip{std::string(GetFileName(path)),
                                           static_cast<std::uint32_t>(info.samplerate),
                                           static_cast<std::uint32_t>(info.channels),
                                           static_cast<std::size_t>(info.frames),
                                           {},
                                           *bytes,
                                           bytes});
    }

    /// A second of stereo, with one pitch in its first half and another in its second.
    [[nodiscard]] std::shared_ptr<Clip> MakeStream(int format, double first, double second) const
    {
        SF_INFO info{.samplerate = Rate, .channels = 2, .format = format};
        SNDFILE* file = sf_open((folder / "Song").c_str(), SFM_WRITE, &info);
        for (std::size_t frame = 0; frame < Rate; ++frame)
        {
            const Vec2 both(SampleTone(frame < Rate / 2 ? first : second, frame));
            sf_writef_float(file, &both.x, 1);
        }
        sf_close(file);
        return ReadStream(folder / "Song");
    }

    TemporaryFolder folder;
};

TEST_F(Streams, EachFormatLoopsWithoutAGapThoughNoFrameRuns)
{
    for (const int format : {SF_FORMAT_WAV | SF_FORMAT_PCM_16, FlacFormat, OggFormat})
    {
        SCOPED_TRACE(format);
        const VoiceId voice = mixer.Play(MakeStream(format, 300, 300), {.loops = true});
        Run(0.1);
        const std::vector<Vec2> heard = mixer.Render(std::size_t{3} * Rate);
        // A frame lost or gained at each seam would turn the phase, and the three seconds would add up to less.
        EXPECT_NEAR(MeasureTone(heard, 300).x, MeasureTone(std::span(heard).first(Rate / 2), 300).x, 0.002F);
        EXPECT_NEAR(MeasureTone(heard, 300).x, 1, 0.05F);
        float steepest = 0;
        for (std::size_t frame = 1; frame < heard.size(); ++frame)
            steepest = std::max(steepest, std::abs(heard[frame].x - heard[frame - 1].x));
        EXPECT_LT(steepest, SampleTone(300, 1) * (format == OggFormat ? 2 : 1.05F));
        mixer.Stop(voice);
    }
    EXPECT_THAT(errors, testing::IsEmpty());
}

TEST_F(Streams, ComeBackWhereTheirTimeHasGotTo)
{
    for (const int format : {FlacFormat, OggFormat})
    {
        const VoiceId voice = mixer.Play(MakeStream(format, 300, 500), {.group = Group::Music});
        EXPECT_GT(Hear(300), 1);
        mixer.SetVolume(Group::Music, 0);
        Run(0.4);
        EXPECT_FALSE(mixer.ListVoices().at(0).isMixed);
        mixer.SetVolume(Group::Music, 1);
        EXPECT_GT(Hear(500), 1);
        Run(0.33);
        EXPECT_FALSE(mixer.IsPlaying(voice));
    }
}

TEST_F(Streams, DamageEndsTheVoiceAndIsLoggedOnce)
{
    const auto expectRefusal = [&](const char* name, const char* cause, void (*damage)(Clip&)) {
        const auto clip = MakeStream(FlacFormat, 300, 300);
        clip->name = name;
        damage(*clip);
        for (int attempt = 0; attempt < 2; ++attempt)
        {
            const VoiceId voice = mixer.Play(clip, {.loops = true});
            Run(1);
            EXPECT_FALSE(mixer.IsPlaying(voice)) << name;
        }
        EXPECT_THAT(std::exchange(errors, {}),
                    testing::ElementsAre(testing::AllOf(testing::StartsWith(name), testing::HasSubstr(cause))));
    };
    expectRefusal("Headless", "damaged", [](Clip& clip) { clip.stream = clip.stream.subspan(100); });
    expectRefusal("Cut", "damaged at 0.", [](Clip& clip) { clip.stream = clip.stream.first(clip.stream.size() / 2); });
    expectRefusal("Mono", "has 2 channels", [](Clip& clip) { clip.channels = 1; });
    expectRefusal("Empty", "48000 frames", [](Clip& clip) { clip.stream = {}; });
}

TEST_F(Streams, TheKitsSoundsAreHeardForTheirLengths)
{
    const std::string sounds = os::GetEnvironment("LANTERN_TEST_DATA").value_or("") + "/kit/kenney-platformer/sounds";
    if (!IsFolder(sounds))
        GTEST_SKIP() << "LANTERN_TEST_DATA names no folder with the kit";
    for (const auto& [name, seconds] : {std::pair("break", 0.418),
                                        {"coin", 0.287},
                                        {"fall", 0.139},
                                        {"jump", 0.168},
                                        {"land", 0.056},
                                        {"walking", 0.901}})
    {
        const VoiceId voice = mixer.Play(ReadStream(Format("{}/{}.ogg", sounds, name)));
        std::vector<Vec2> heard;
        for (mixer.Update(0); mixer.IsPlaying(voice) && heard.size() < Rate; mixer.Update(0))
            heard.append_range(mixer.Render(Rate / 1000));
        EXPECT_NEAR(static_cast<double>(heard.size()) / Rate, seconds, 0.003) << name;
        EXPECT_GT(std::ranges::max(heard, {}, &Vec2::x).x, 0.01F) << name;
        EXPECT_LT(std::ranges::max(Listen(), {}, &Vec2::x).x, 1e-5F) << name;
    }
}
}
}

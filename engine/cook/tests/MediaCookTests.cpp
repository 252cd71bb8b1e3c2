#include "ImportFixture.h"

#include <lantern/assets/CookedMedia.h>
#include <lantern/cook/Cook.h>
#include <lantern/core/detail/Os.h>

#include <sndfile.h>

#include <cmath>

namespace lantern
{
namespace
{
struct MediaCook : ImportFixture
{
    [[nodiscard]] Result<std::string> CookBytes(const std::string& source) const
    {
        LN_TRY(CookAsset({source, folder / "Output"}));
        return ReadFile(folder / "Output", MaxCookedMediaSize);
    }

    /// A second of a tone in the first channel, at 8 kHz.
    [[nodiscard]] std::string WriteTone(std::string_view name, int format, int channels = 2, float level = 0.5F) const
    {
        SF_INFO info{.samplerate = 8000, .channels = channels, .format = format};
        SNDFILE* file = sf_open((folder / name).c_str(), SFM_WRITE, &info);
        std::vector<float> samples(8000 * channels);
        for (int frame = 0; frame < 8000; ++frame)
            samples[frame * channels] = level * std::sin(static_cast<float>(frame) * Pi / 10);
        EXPECT_EQ(sf_writef_float(file, samples.data(), 8000), 8000);
        sf_close(file);
        return folder / name;
    }
};

TEST_F(MediaCook, AnImageIsColourUnlessItsNameSaysData)
{
    const std::string image = EncodePng(2, 1, {0xFF000000, 0xFFFFFFFF});
    const Texture colour = ReadCookedTexture(CookBytes(Write("Abnormal.png", image)).value(), "").value();
    const Texture data = ReadCookedTexture(CookBytes(Write("Wall_Normal.PNG", image)).value(), "").value();
    EXPECT_EQ(colour.mipCount, 2);
    EXPECT_TRUE(colour.isSrgb);
    EXPECT_FALSE(data.isSrgb);
    EXPECT_NEAR(colour.pixels[8], 188, 1);
    EXPECT_NEAR(data.pixels[8], 128, 1);
    EXPECT_THAT(CookBytes(Write("Cut.png", image.substr(0, 40))).error().message,
                testing::HasSubstr("Cut.png: the PNG is damaged"));
}

TEST_F(MediaCook, EachSoundFormatKeepsItsSamplesAndIsRefusedWhenCut)
{
    for (const auto& [name, format] : {std::pair("A.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_24),
                                       {"A.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16},
                                       {"A.ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS}})
    {
        SCOPED_TRACE(name);
        const std::string source = WriteTone(name, format);
        const Sound sound = ReadCookedSound(CookBytes(source).value(), "").value();
        EXPECT_EQ(sound.channels, 2);
        EXPECT_EQ(sound.GetSeconds(), 1);
        EXPECT_NEAR(sound.samples[2 * 4005], 16384, 800);
        EXPECT_NEAR(sound.samples[2 * 4005 + 1], 0, 800);

        const std::string whole = ReadFile(source, MaxCookedMediaSize).value();
        for (const std::size_t size : {std::size_t{0}, std::size_t{20}, whole.size() - 100})
        {
            const Result<std::string> cut = CookBytes(Write(name, whole.substr(0, size)));
            ASSERT_FALSE(cut) << size;
            EXPECT_THAT(cut.error().message, testing::StartsWith(source + ": "));
        }
    }
}

TEST_F(MediaCook, LoudSamplesAreClippedAndSurroundIsRefused)
{
    constexpr int FloatWav = SF_FORMAT_WAV | SF_FORMAT_FLOAT;
    const Sound loud = ReadCookedSound(CookBytes(WriteTone("Loud.wav", FloatWav, 1, 3)).value(), "").value();
    EXPECT_EQ(loud.samples[5], 32767);
    EXPECT_EQ(loud.samples[15], -32768);
    EXPECT_THAT(CookBytes(WriteTone("Six.wav", FloatWav, 6)).error().message,
                testing::HasSubstr("Six.wav: it has 6 channels"));
}

TEST_F(MediaCook, TheKitsSoundsHaveTheirLengths)
{
    const std::string sounds = os::GetEnvironment("LANTERN_TEST_DATA").value_or("") + "/kit/kenney-platformer/sounds";
    if (!IsFolder(sounds))
        GTEST_SKIP() << "LANTERN_TEST_DATA names no folder with the kit";
    const std::tuple<const char*, int, int, double> facts[] = {
        {"break", 2, 44100, 0.418}, {"coin", 2, 44100, 0.287}, {"fall", 1, 44100, 0.139},
        {"jump", 1, 44100, 0.168},  {"land", 2, 44100, 0.056}, {"walking", 2, 48000, 0.901}};
    for (const auto& [name, channels, rate, seconds] : facts)
    {
        const Result<std::string> cooked = CookBytes(Format("{}/{}.ogg", sounds, name));
        ASSERT_TRUE(cooked) << cooked.error().message;
        const Sound sound = ReadCookedSound(*cooked, name).value();
        EXPECT_EQ(sound.channels, channels) << name;
        EXPECT_EQ(sound.sampleRate, rate) << name;
        EXPECT_NEAR(sound.GetSeconds(), seconds, 0.0006) << name;
    }
}
}
}

#include "ImportFixture.h"

#include <lantern/assets/detail/CookedMedia.h>
#include <lantern/cook/detail/Cook.h>
#include <lantern/core/detail/Os.h>

#include <glm/gtc/packing.hpp>
#include <sndfile.h>

#include <cmath>
#include <cstring>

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

    /// A tone in the first channel, at 8 kHz.
    [[nodiscard]] std::string WriteTone(std::string_view name, int format, int channels = 2, float level = 0.5F,
                                        int frames = 8000) const
    {
        SF_INFO info{.samplerate = 8000, .channels = channels, .format = format};
        SNDFILE* file = sf_open((folder / name).c_str(), SFM_WRITE, &info);
        std::vector<float> samples(frames * channels);
        for (int frame = 0; frame < frames; ++frame)
            samples[frame * channels] = level * std::sin(static_cast<float>(frame) * Pi / 10);
        EXPECT_EQ(sf_writef_float(file, samples.data(), frames), frames);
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

TEST_F(MediaCook, ARadiancePictureKeepsItsLight)
{
    using namespace std::string_literals;
    const std::string header = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n";
    // The first row is in runs, channel by channel. The second is plain, and black.
    const std::string runs = "\x02\x02\x00\x08"
                             "\x88\x80"
                             "\x02\x40\x20\x86\x00"
                             "\x88\x00"
                             "\x88\x8B"s;
    const std::string file = header + "-Y 2 +X 8\n" + runs + std::string(32, '\0');
    const auto getLight = [&](const std::string& bytes, std::size_t pixel) {
        const Texture sky = ReadCookedTexture(CookBytes(Write("Sky.HDR", bytes)).value(), "").value();
        EXPECT_TRUE(sky.isHdr && !sky.isSrgb && sky.mipCount == 4);
        std::uint32_t packed = 0;
        std::memcpy(&packed, &sky.pixels.at(pixel * 4), sizeof(packed));
        return glm::unpackF3x9_E1x5(packed);
    };
    EXPECT_EQ(getLight(file, 0), Vec3(1024, 512, 0));
    EXPECT_EQ(getLight(file, 1), Vec3(1024, 256, 0));
    EXPECT_EQ(getLight(file, 8), Vec3(0));
    EXPECT_EQ(getLight(file, 16), Vec3(512, 192, 0)) << "the second mip";
    EXPECT_EQ(getLight(Replace(file, "-Y", "+Y"), 8), Vec3(1024, 512, 0));

    const auto getRefusal = [&](const std::string& bytes) {
        const Result<std::string> cooked = CookBytes(Write("Bad.hdr", bytes));
        return cooked ? "accepted" : cooked.error().message;
    };
    using testing::HasSubstr;
    for (std::size_t size = 0; size < file.size(); ++size)
        EXPECT_THAT(getRefusal(file.substr(0, size)), HasSubstr("Bad.hdr: ")) << size;
    EXPECT_THAT(getRefusal(Replace(file, "\x86", "\x87")), HasSubstr("row 1 is damaged"));
    EXPECT_THAT(getRefusal(Replace(file, "rgbe", "xyze")), HasSubstr("xyze"));
    EXPECT_THAT(getRefusal(Replace(file, "+X 8", "+X 9000")), HasSubstr("9000 by 2"));
    EXPECT_THAT(getRefusal("#?\n\n-Y 000004781 +X 0000004781"), HasSubstr("0 bytes cannot hold 4781 by 4781"));
    const std::string leastRow = "\x02\x02\x00\x7F\xFF\x80\xFF\x80\xFF\x80\xFF\x80"s;
    EXPECT_EQ(getRefusal(header + "-Y 1 +X 127\n" + leastRow), "accepted");
}

TEST_F(MediaCook, ALongSoundStaysCompressed)
{
    constexpr int Frames = 8000 * 11;
    const std::string ogg = WriteTone("Long.ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS, 2, 0.5F, Frames);
    const Sound kept = ReadCookedSound(CookBytes(ogg).value(), "").value();
    EXPECT_EQ(std::string(std::from_range, kept.stream), ReadFile(ogg, MaxCookedMediaSize).value());
    EXPECT_EQ(kept.GetSeconds(), 11);
    EXPECT_TRUE(kept.samples.empty());

    const std::string wav = WriteTone("Long.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16, 2, 0.5F, Frames);
    const Sound packed = ReadCookedSound(CookBytes(wav).value(), "").value();
    EXPECT_LT(packed.stream.size(), Frames * 2);
    const auto decode = [&](const std::string& path) {
        SF_INFO info{};
        SNDFILE* file = sf_open(path.c_str(), SFM_READ, &info);
        std::vector<short> samples(info.frames * info.channels);
        EXPECT_EQ(sf_readf_short(file, samples.data(), info.frames), Frames);
        sf_close(file);
        return samples;
    };
    EXPECT_TRUE(decode(Write("Packed.flac", std::string(std::from_range, packed.stream))) == decode(wav));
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

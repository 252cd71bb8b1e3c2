#include "SampleModel.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/assets/detail/CookedMedia.h>
#include <lantern/assets/detail/CookedModel.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>

#include <gmock/gmock.h>

namespace lantern
{
namespace
{
struct Media : testing::Test
{
    Media()
    {
        files.MountFolder("/Game", folder / "Content");
        files.MountFolder("/Intermediates", folder / "Intermediates");
        EXPECT_TRUE(WriteFile(folder / "Intermediates/Cooked/Game/Logo.png.ltexture", WriteCookedTexture(texture)));
        EXPECT_TRUE(WriteFile(folder / "Intermediates/Cooked/Game/Jump.ogg.lsound", WriteCookedSound(sound)));
    }

    template <class T>
    static void ExpectRefusal(const Result<T>& result, const char* words)
    {
        ASSERT_FALSE(result) << words;
        EXPECT_EQ(result.error().kind, ErrorKind::BadInput);
        EXPECT_THAT(result.error().message, testing::HasSubstr(words));
    }

    Texture texture = MakeSampleModel().textures.front();
    Sound sound{2000, 2, {1, -1, 32767, -32768}};
    TemporaryFolder folder;
    FileSystem files;
    AssetManager assets{files};
};

TEST_F(Media, LoadsOnceWhatWasWritten)
{
    const auto logo = assets.LoadTexture("/Game/Logo.png").value();
    EXPECT_EQ(logo->pixels, texture.pixels);
    EXPECT_TRUE(logo->isSrgb);
    EXPECT_EQ(assets.LoadTexture("/Game/Logo.png").value(), logo);
    const auto jump = assets.LoadSound("/Game/Jump.ogg").value();
    EXPECT_EQ(jump->samples, sound.samples);
    EXPECT_DOUBLE_EQ(jump->GetSeconds(), 0.001);
}

TEST_F(Media, OneKindIsNeverTakenForAnother)
{
    ASSERT_TRUE(assets.LoadTexture("/Game/Logo.png"));
    ExpectRefusal(assets.LoadModel("/Game/Logo.png"), "/Game/Logo.png: this is not a model");
    ExpectRefusal(assets.LoadSound("/Game/Logo.png"), "this is not a sound; sounds are .wav, .ogg and .flac");
    ExpectRefusal(assets.LoadSound("/Game/Jump"), "no such sound; did you mean '/Game/Jump.ogg'");
    ExpectRefusal(ReadCookedSound(WriteCookedTexture(texture), "A"), "A: this is not a cooked sound");
}

TEST_F(Media, IsPreloadedOnlyForAClient)
{
    for (const char* path : {"/Game/Logo.png", "/Game/Jump.ogg", "/Game/Gone.wav"})
    {
        EXPECT_TRUE(assets.CheckExists(path));
        EXPECT_EQ(assets.Preload(path).value(), nullptr);
        EXPECT_FALSE(assets.IsLoaded(path));
    }
    ExpectRefusal(assets.Preload("/Game/Gone.glb"), "no such model");
    assets.EnableMedia();
    EXPECT_NE(assets.Preload("/Game/Jump.ogg").value(), nullptr);
    ExpectRefusal(assets.CheckExists("/Game/Gone.wav"), "no such sound");
}

TEST_F(Media, RefusesEveryCutAndEveryAlteredByte)
{
    const auto tryAll = [](const std::string& whole, const auto& read) {
        for (std::size_t at = 0; at < whole.size(); ++at)
        {
            ExpectRefusal(read(whole.substr(0, at), "File"), "File: ");
            std::string altered = whole;
            altered[at] ^= 0x40;
            ExpectRefusal(read(altered, "File"), "File: ");
        }
    };
    tryAll(WriteCookedTexture(texture), ReadCookedTexture);
    tryAll(WriteCookedSound(sound), ReadCookedSound);
}

TEST_F(Media, RefusesWhatMakesNoSenseUnderATrueChecksum)
{
    ExpectRefusal(ReadCookedTexture(WriteCookedTexture({8192, 8192, 1, true, {1}}), "A"), "1 bytes of pixels");
    ExpectRefusal(ReadCookedSound(WriteCookedSound({44'100, 0, {1}}), "A"), "0 channels");
    ExpectRefusal(ReadCookedSound(WriteCookedSound({0, 1, {1}}), "A"), "0 Hz");
    ExpectRefusal(ReadCookedSound(WriteCookedSound({44'100, 2, {1}}), "A"), "whole frames");
    ExpectRefusal(ReadCookedSound(WriteCookedSound({44'100, 1, {1}, {1}, 1}), "A"), "both samples and a stream");
    ExpectRefusal(ReadCookedSound(WriteCookedSound({44'100, 1, {}, {1}, 0}), "A"), "no samples");
    ExpectRefusal(ReadCookedSound(WriteCookedSound({44'100, 2, {}, {1}, UINT32_MAX}), "A"), "the limit");

    Model model = MakeSampleModel();
    Mesh& mesh = model.meshes.front();
    mesh.lodIndices = {2, 1, 0};
    mesh.lods = {{0, 3, 0.5F}};
    EXPECT_EQ(ReadCookedModel(WriteCookedModel(model), "A").value().meshes.front().lods.at(0).error, 0.5F);
    mesh.lods.front().firstIndex = UINT32_MAX;
    ExpectRefusal(ValidateModel(model), "a level of detail is not whole triangles");
    mesh.lodIndices.back() = 3;
    ExpectRefusal(ValidateModel(model), "a level of detail uses vertex 3 of 3");
}
}
}

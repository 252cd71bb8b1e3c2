#include <lantern/assets/AssetManager.h>
#include <lantern/assets/detail/CookedMedia.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>
#include <lantern/core/Log.h>

#include <gmock/gmock.h>

namespace lantern
{
namespace
{
struct MaterialFile : testing::Test
{
    MaterialFile()
    {
        files.MountFolder("/Game", folder / "Content");
        files.MountFolder("/Intermediates", folder / "Intermediates");
        Cook("Brick.png.ltexture", WriteCookedTexture({1, 1, 1, true, {200, 50, 0, 255}}));
        const std::vector<std::uint32_t> code{0x07230203, 0, 0, 0, 0};
        Cook("Water.lshader.lspirv", WriteCookedShader({"", "", {{"Speed", Vec4(3)}}, {"Flow"}, code, code, code}));
        Cook("Broken.lshader.lspirv", WriteCookedShader({.errors = "Broken.lshader:4: error: no"}));
    }

    void Cook(std::string_view name, std::string_view bytes) const
    {
        EXPECT_TRUE(WriteFile(folder / Format("Intermediates/Cooked/Game/{}", name), bytes));
    }

    void Write(std::string_view name, std::string_view text) const
    {
        EXPECT_TRUE(WriteFile(folder / Format("Content/{}.lmaterial", name), text));
    }

    Result<std::shared_ptr<const MaterialAsset>> Load(std::string_view text) const
    {
        Write("Wall", text);
        return AssetManager(files).LoadMaterial("/Game/Wall.lmaterial");
    }

    TemporaryFolder folder;
    FileSystem files;
    std::vector<std::string> logged;
    LogListener listener{[this](LogLevel, std::string_view line) { logged.emplace_back(line); }};
};

TEST_F(MaterialFile, AnInstanceKeepsWhatItDoesNotChange)
{
    Write("Base", R"({"Blend": "mask", "DoubleSided": true, "Parameters": {"Roughness": 0.25, "Metallic": 1,
        "BaseColorMap": {"Texture": "/Game/Brick.png", "Wrap": "Clamp"}, "EmissiveMap": "/Game/Brick.png"}})");
    const auto wall = Load(R"({"Parent": "/Game/Base.lmaterial",
        "Parameters": {"metallic": 0, "BaseColor": [1, 0.5, 0], "Tiling": [2, 3], "EmissiveMap": null}})")
                          .value();
    const Material& surface = wall->surface;
    EXPECT_EQ(surface.alphaMode, AlphaMode::Mask);
    EXPECT_TRUE(surface.isDoubleSided);
    EXPECT_EQ(Vec2(surface.roughness, surface.metallic), Vec2(0.25F, 0));
    EXPECT_EQ(Vec2(surface.baseColor.g, surface.baseColor.a), Vec2(0.5F, 1));
    EXPECT_EQ(surface.baseColorMap.scale, Vec2(2, 3));
    EXPECT_EQ(surface.baseColorMap.wrapU, TextureWrap::Clamp);
    EXPECT_EQ(wall->textures.at(surface.baseColorMap.texture)->pixels.front(), 200);
    EXPECT_EQ(surface.emissiveMap.texture, -1);
    EXPECT_THAT(logged, testing::IsEmpty());
}

TEST_F(MaterialFile, ItIsLoadedForAsLongAsItIsHeld)
{
    constexpr std::string_view Path = "/Game/Wall.lmaterial";
    Write("Wall", "{}");
    AssetManager assets(files);
    assets.EnableMedia();
    EXPECT_FALSE(assets.IsLoaded(Path));
    std::shared_ptr<const void> held = assets.Preload(Path).value();
    assets.ReleaseUnused();
    EXPECT_TRUE(assets.IsLoaded(Path));
    held.reset();
    assets.ReleaseUnused();
    EXPECT_FALSE(assets.IsLoaded(Path));
}

TEST_F(MaterialFile, AShadersParametersStartAtItsDefaults)
{
    Write("Base", R"({"Shader": "/Game/Water.lshader"})");
    EXPECT_THAT(Load(R"({"Parent": "/Game/Base.lmaterial"})").value()->shaderValues, testing::ElementsAre(Vec4(3)));
    const auto fast =
        Load(R"({"Parent": "/Game/Base.lmaterial", "Parameters": {"Speed": 9, "Flow": "/Game/Brick.png"}})").value();
    EXPECT_EQ(fast->shaderValues.at(0).x, 9);
    EXPECT_EQ(fast->textures.at(fast->shaderMaps.at(0).texture)->pixels.front(), 200);
}

TEST_F(MaterialFile, WhatIsMissingOrDoesNotCompileIsAProblemAndNoFailure)
{
    using testing::HasSubstr;
    const auto wall = Load(R"({"Shader": "/Game/Broken.lshader",
        "Parameters": {"Speed": 1, "BaseColorMap": "/Game/Brik.png"}})");
    EXPECT_THAT(wall.value()->problems,
                testing::ElementsAre(HasSubstr("Broken.lshader:4: error"), HasSubstr("/Game/Brik.png")));
    EXPECT_THAT(logged, testing::IsEmpty()) << "a shader that failed may well have a Speed";
}

TEST_F(MaterialFile, WarnsOfLikelyMistakesByLine)
{
    using testing::ContainsRegex;
    EXPECT_TRUE(Load("{\"Parameters\": {\n\"Rougness\": 1,\n\"NormalMap\": \"/Game/Brick.png\"},\n\"Unlitt\": true}"));
    EXPECT_THAT(logged, testing::ElementsAre(ContainsRegex("Wall.lmaterial:2: .*did you mean 'Roughness'"),
                                             ContainsRegex("Wall.lmaterial:3: .*cooked as colours"),
                                             ContainsRegex("Wall.lmaterial:4: .*Unlitt")));
}

TEST_F(MaterialFile, RefusalsNameTheFileAndCause)
{
    for (int generation = 0; generation < 20; ++generation)
        Write(Format("G{}", generation), Format(R"({{"Parent": "/Game/G{}.lmaterial"}})", generation + 1));
    for (const auto& [text, cause] : {std::pair("{", "Wall.lmaterial:1"),
                                      {"[]", "Wall.lmaterial:1"},
                                      {R"({"Blend": "Glass"})", "Wall.lmaterial:1: 'Blend' must be one of"},
                                      {R"({"FormatVersion": 2})", "newer"},
                                      {R"({"Shader": 3})", "Wall.lmaterial:1"},
                                      {R"({"Parent": "/Game/Wall.lmaterial"})", "its own ancestor"},
                                      {R"({"Parent": "/Game/Wal.lmaterial"})", "did you mean '/Game/Wall.lmaterial'"},
                                      {R"({"Parent": "/Game/G0.lmaterial"})", "limit of 16"},
                                      {R"({"Parameters": {"BaseColor": [1, "red"]}})", "one to four numbers"},
                                      {R"({"Parameters": {"Metallic": 1e30}})", "within a billion"}})
    {
        const auto wall = Load(text);
        ASSERT_FALSE(wall) << text;
        EXPECT_EQ(wall.error().kind, ErrorKind::BadInput);
        EXPECT_THAT(wall.error().message, testing::HasSubstr(cause));
    }
}

TEST_F(MaterialFile, MayBeSavedOnWindowsWithComments)
{
    const auto wall = Load("\xEF\xBB\xBF{\r\n// Shiny\r\n\"Parameters\": {\"Roughness\": 0.5,},\r\n}\r\n");
    EXPECT_EQ(wall.value()->surface.roughness, 0.5F);
}
}
}

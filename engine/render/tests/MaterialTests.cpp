#include "RenderFixture.h"

namespace lantern
{
namespace
{
using MaterialTest = RenderFixture;
using testing::Each;

// Red and green above, blue and a clear texel below.
const Texture Quadrants{2, 2, 1, true, {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 255, 0}};

Texture MakeFlatTexture(std::uint8_t r, std::uint8_t g, std::uint8_t b)
{
    return {1, 1, 1, false, {r, g, b, 255}};
}

TEST_F(MaterialTest, ATextureIsUprightAndWrapsAsItsSamplerSays)
{
    const auto show = [&](TextureWrap wrap, float uvRange) {
        const auto model = MakeSquare({.baseColorMap = {0, wrap, TextureWrap::Clamp, true}}, uvRange);
        model->textures = {Quadrants};
        Scene().Add(0, model, {});
        Draw();
    };
    show(TextureWrap::Repeat, 1);
    EXPECT_THAT(At(-1, 1), IsMostly(Red));
    EXPECT_THAT(At(1, 1), IsMostly(Green));
    EXPECT_THAT(At(-1, -1), IsMostly(Blue));
    EXPECT_THAT(At(1, -1), IsMostly(Color{})) << "an opaque material ignores alpha";

    for (const auto& [wrap, third, fourth] : {std::tuple(TextureWrap::Repeat, Red, Green),
                                              {TextureWrap::Clamp, Green, Green},
                                              {TextureWrap::Mirror, Green, Red}})
    {
        show(wrap, 2);
        EXPECT_THAT(At(0.5F, 1.5F), IsMostly(third));
        EXPECT_THAT(At(1.5F, 1.5F), IsMostly(fourth));
    }
}

TEST_F(MaterialTest, AMaskCutsTheSurfaceAndItsShadow)
{
    const auto model = MakeSquare({.alphaMode = AlphaMode::Mask, .baseColorMap = {.texture = 0, .isNearest = true}});
    model->textures = {Quadrants};
    Scene().Add(0, model, {});
    Scene().Add(1, MakeSquare({.baseColor = Green}), {{0, 0, -0.5F}});
    Draw();
    EXPECT_THAT(At(-1, 1), IsMostly(Red));
    EXPECT_THAT(At(1, -1), IsMostly(Green)) << "the square behind is seen, and lit, through the hole";
}

TEST_F(MaterialTest, BlendedSurfacesAreLaidFromFarToNear)
{
    View().sun.intensity = 0;
    const auto glass = MakeSquare({.baseColor = {0, 0, 0, 0.5F}, .alphaMode = AlphaMode::Blend});
    Scene().Add(0, glass, {{0, 0, 1}}, {.emissive = {1, 0, 0}});
    Scene().Add(1, glass, {{0, 0, 0}}, {.emissive = {0, 1, 0}});
    Scene().Add(2, glass, {{0, 0, 9}});
    Scene().Add(3, MakeSquare(), {{0, 0, -1}}, {.emissive = {0, 0, 0.5F}});
    Draw();
    // A half, a quarter and an eighth, in sRGB.
    EXPECT_THAT(At(0, 0), IsNear(188, 137, 99));
    EXPECT_EQ(statistics.objectsInView, 3U);
    Scene().Move(1, {{0, 0, 2}});
    Draw();
    EXPECT_THAT(At(0, 0), IsNear(137, 188, 99));
}

TEST_F(MaterialTest, OnlyADoubleSidedSurfaceIsSeenFromBehind)
{
    const Quat turned = RotationFromDegrees({0, 180, 0});
    Scene().Add(0, MakeSquare({.baseColor = Red}), {{-2, 0, 0}, turned, Vec3(0.4F)});
    Scene().Add(1, MakeSquare({.baseColor = Red, .isDoubleSided = true}), {{2, 0, 0}, turned, Vec3(0.4F)});
    Draw();
    EXPECT_THAT(At(-2, 0), IsMostly(Black));
    EXPECT_THAT(At(2, 0), IsMostly(Red));
}

TEST_F(MaterialTest, AMirroredInstanceKeepsItsFrontAndItsLight)
{
    const auto model = MakeSquare({.baseColorMap = {.texture = 0, .isNearest = true}});
    model->textures = {Quadrants};
    Scene().Add(0, model, {});
    Draw();
    const Image::Pixel topLeft = At(-1, 1);
    Scene().Move(0, {.scale = {-1, 1, 1}});
    Draw();
    EXPECT_THAT(At(1, 1), IsNear(topLeft.r, topLeft.g, topLeft.b));
    EXPECT_THAT(At(-1, 1), IsMostly(Green));
    Scene().Move(0, {});
    Draw();
    EXPECT_THAT(At(-1, 1), IsMostly(Red));
}

TEST_F(MaterialTest, ANormalMapTiltsTheLightAndMirrorsWithItsInstance)
{
    const auto model = MakeSquare({.normalMap = {0}});
    model->textures = {MakeFlatTexture(200, 200, 200)};
    Scene().Add(0, model, {.location = {-2, 0, 0}, .scale = Vec3(0.4F)});
    Scene().Add(1, model, {.location = {2, 0, 0}, .scale = {-0.4F, 0.4F, 0.4F}});
    View().sun.direction = {-1, 0, -0.5F};
    Draw();
    EXPECT_GT(At(-2, 0).r, 140);
    EXPECT_LT(At(2, 0).r, 10);
    View().sun.direction = {0, -1, -0.5F};
    Draw();
    EXPECT_THAT((std::array{At(-2, 0), At(2, 0)}), Each(IsMostly(Color{})));
}

TEST_F(MaterialTest, VertexColourEmissionAndOcclusionApply)
{
    const auto painted = MakeSquare();
    for (Vertex& vertex : painted->meshes[0].vertices)
        vertex.color = 0xFF0000FF;
    const auto glowing = MakeSquare({.baseColor = Black, .emissive = Vec3(0.5F), .emissiveMap = {0}});
    glowing->textures = {MakeFlatTexture(0, 255, 0)};
    const auto occluded = MakeSquare({.occlusionMap = {0}});
    occluded->textures = {MakeFlatTexture(0, 255, 255)};
    Scene().Add(0, painted, {.location = {-2, 0, 0}, .scale = Vec3(0.4F)});
    Scene().Add(1, glowing, {.scale = Vec3(0.4F)});
    Scene().Add(2, occluded, {.location = {2, 0, 0}, .scale = Vec3(0.4F)});
    View().sun.intensity = 0;
    View().sky = {{}, {}, {}, 0.5F};
    Draw();
    EXPECT_THAT(At(-2, 0), IsMostly(Red));
    EXPECT_THAT(At(0, 0), IsMostly(Green));
    EXPECT_THAT(At(2, 0), IsMostly(Black));
}

TEST_F(MaterialTest, AMapReadsItsOwnUvSetThroughItsTransform)
{
    const auto show = [&](TextureSlot slot) {
        slot.texture = 0;
        slot.isNearest = true;
        const auto model = MakeSquare({.baseColorMap = slot});
        for (Vertex& vertex : model->meshes[0].vertices)
            vertex.uv2 = {1 - vertex.uv.x, vertex.uv.y};
        model->textures = {Quadrants};
        Scene().Add(0, model, {});
        Draw();
    };
    show({.uvSet = 1});
    EXPECT_THAT(At(-1, 1), IsMostly(Green));
    show({.offset = {0, 0.5F}, .scale = {0.5F, 0.5F}});
    EXPECT_THAT((std::array{At(-1, 1), At(1, -1)}), Each(IsMostly(Blue)));
    // The picture turns clockwise, as its coordinates turn the other way.
    show({.rotation = Pi / 2});
    EXPECT_THAT(At(1, 1), IsMostly(Red));
    EXPECT_THAT(At(-1, 1), IsMostly(Blue));
}

TEST_F(MaterialTest, AClearCoatShinesOverARoughSurface)
{
    Scene().Add(0, MakeSquare({.baseColor = Black, .roughness = 1}), {});
    Draw();
    EXPECT_THAT(At(0, 0), IsMostly(Black));
    Scene().Add(0, MakeSquare({.baseColor = Black, .roughness = 1, .clearcoat = 1, .clearcoatRoughness = 0.2F}), {});
    Draw();
    EXPECT_THAT(At(0, 0), IsMostly(Color{}));
    EXPECT_THAT(At(1.8F, 0), IsMostly(Black));
}

TEST_F(MaterialTest, AnInstanceWearsItsOwnMaterialsAndABrokenOneIsMarked)
{
    const auto wear = [](const MaterialAsset& material) {
        return std::vector{std::make_shared<const MaterialAsset>(material)};
    };
    const auto model = MakeSquare({.baseColor = Red});
    const auto at = [](float x, float y, float z = 0) { return Transform{.location = {x, y, z}, .scale = Vec3(0.4F)}; };
    Scene().Add(0, model, at(-2, 0), {}, {nullptr});
    Scene().Add(1, model, at(0, 0), {}, wear({.surface = {.baseColor = Green}}));
    Scene().Add(2, model, at(0, 2), {}, wear({.problems = {"missing"}}));
    Scene().Add(3, model, at(2, 0));
    Scene().Add(4, model, at(2, 0, 0.1F), {},
                wear({.surface = {.baseColor = {0, 0, 0.5F}, .alphaMode = AlphaMode::Blend, .isUnlit = true},
                      .isAdditive = true}));
    Draw();
    EXPECT_THAT(At(-2, 0), IsMostly(Red));
    EXPECT_THAT(At(0, 0), IsMostly(Green));
    EXPECT_THAT(image.At(60, 28), IsMostly(Color{1, 0, 1}));
    EXPECT_THAT(image.At(68, 28), IsMostly(Black));
    EXPECT_THAT(At(2, 0), IsMostly(Color{1, 0, 1})) << "what only adds light hides neither the square nor its sun";
}

TEST_F(MaterialTest, AMetalMirrorsTheSky)
{
    View().sun.intensity = 0;
    View().sky = {Blue, Black, Red, 1};
    const auto mapped = MakeSquare({.metallic = 1, .roughness = 1, .metalRoughMap = {0}});
    mapped->textures = {MakeFlatTexture(0, 0, 255)};
    for (const auto& [model, look] :
         {std::pair(mapped, InstanceLook{}), {MakeSquare(), {.metallic = 1, .roughness = 0}}})
    {
        Scene().Add(0, model, {}, look);
        Draw();
        EXPECT_THAT(At(0, 1.8F), IsMostly(Blue));
        EXPECT_THAT(At(0, -1.8F), IsMostly(Red));
    }
}
}
}

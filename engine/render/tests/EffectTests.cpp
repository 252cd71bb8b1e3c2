#include "RenderFixture.h"

namespace lantern
{
namespace
{
class EffectTest : public RenderFixture
{
protected:
    void AddGlowingSquare(InstanceId id, const Transform& transform, Vec3 light)
    {
        Scene().Add(id, MakeSquare({.baseColor = Black, .emissive = light, .isUnlit = true}), transform);
    }
};

TEST_F(EffectTest, FogTakesLightWithDistanceAndThinsWithHeight)
{
    AddGlowingSquare(0, {.scale = Vec3(9)}, {0.5F, 0, 0});
    View().fog = {{0, 0, 0.5F}, std::numbers::ln2_v<float> / 4};
    Draw();
    EXPECT_THAT(At(0, 0), IsNear(137, 0, 137)) << "half of each";
    View().fog.falloff = 1;
    Draw();
    EXPECT_GT(At(0, 3).r, 155);
    EXPECT_LT(At(0, -3).r, 30);
}

TEST_F(EffectTest, OcclusionDarkensACornersAmbientLightAndNothingElse)
{
    Start(RenderQuality::High);
    View().camera = {{0, 2, 4}, LookRotation({0, -2, -4}), Pi / 4};
    View().sun.intensity = 0;
    View().sky = {{}, {}, {}, 0.4F};
    Scene().Add(0, MakeSquare(), {.scale = Vec3(9)});
    Scene().Add(1, Shape(shapes::Plane), {.scale = Vec3(30)});
    Draw();
    const int corner = At(0, 0.04F).r;
    const int open = At(0, 1.3F).r;
    View().effects.occlusion = 1;
    Draw();
    EXPECT_LT(At(0, 0.04F).r, corner - 12);
    EXPECT_NEAR(At(0, 1.3F).r, open, 2);

    AddGlowingSquare(0, {.scale = Vec3(9)}, Vec3(0.5F));
    Draw();
    EXPECT_THAT(At(0, 0.1F), IsNear(188, 188, 188));
}

TEST_F(EffectTest, OnlyLightAboveWhiteBlooms)
{
    for (const RenderQuality quality : {RenderQuality::Low, RenderQuality::Medium})
    {
        Start(quality);
        View().sun.intensity = 0;
        View().effects.bloom = 0.5F;
        AddGlowingSquare(0, {.scale = Vec3(0.25F)}, Vec3(0.5F));
        Draw();
        EXPECT_THAT(At(0.9F, 0), IsNear(0, 0, 0));
        AddGlowingSquare(0, {.scale = Vec3(0.25F)}, {20, 0, 0});
        Draw();
        EXPECT_GT(At(0.9F, 0).r, 100);
        EXPECT_GT(At(0.9F, 0).r, At(1.6F, 0).r + 30);
        EXPECT_NEAR(At(0.9F, 0).r, At(-0.9F, 0).r, 10);
        EXPECT_EQ(renderer->CountValidationMessages(), 0U);
    }
}

TEST_F(EffectTest, ExposureAdaptsOverTimeAndWithinItsLimits)
{
    View().effects = {.leastExposureGain = 0.01F, .mostExposureGain = 10, .adaptationSeconds = 1};
    const auto show = [&](float light, float seconds) {
        AddGlowingSquare(0, {.scale = Vec3(9)}, Vec3(light));
        Frame().seconds = seconds;
        Draw();
        return At(0, 0).r;
    };
    constexpr int MidGrey = 118;
    EXPECT_NEAR(show(4, 0), MidGrey, 3) << "the first frame has adapted already";
    EXPECT_NEAR(show(1, std::numbers::ln2_v<float>), 85, 3) << "half of two stops";
    EXPECT_NEAR(show(1, 100), MidGrey, 3);
    EXPECT_NEAR(show(0.005F, 100), 63, 3) << "ten times, and no more";
}

TEST_F(EffectTest, GradingChangesSaturationContrastAndTheCorners)
{
    AddGlowingSquare(0, {.scale = Vec3(9)}, {0, 0.5F, 0});
    View().effects = {.saturation = 0, .vignette = 1};
    Draw();
    EXPECT_THAT(At(0, 0), IsNear(162, 162, 162));
    EXPECT_LT(image.At(0, 0).g, 40);
    View().effects = {.saturation = 0, .contrast = 0.1F};
    Draw();
    EXPECT_THAT(At(0, 0), IsNear(122, 122, 122));
}

TEST_F(EffectTest, SpritesAddOrHideAndAreSortedAmongBlendedSurfaces)
{
    const auto white = std::make_shared<const Texture>(Texture{1, 1, 1, false, {255, 255, 255, 255}});
    AddGlowingSquare(0, {{0, 0, -2}, {1, 0, 0, 0}, Vec3(9)}, {0, 0, 0.5F});
    Scene().Add(1, MakeSquare({.baseColor = Black, .alphaMode = AlphaMode::Blend, .isUnlit = true}),
                {{0, 2, 1}, {1, 0, 0, 0}, Vec3(0.3F)});
    ScenePacket& scene = Frame().GetScene();
    scene.sprites = {{.location = {-2, 0, 0}, .light = {0.5F, 0, 0, 0}},
                     {.location = {2, 0, 0}, .light = {0.5F, 0, 0, 1}},
                     {.location = {0, 2.6F, 0}},
                     {.location = {0, -2, 0}, .size = 0.5F, .streak = {6, 0, 0}, .light = {0, 0.5F, 0, 1}}};
    scene.spriteGroups = {{3, {0, 0, -1}, white}, {1, {0, -2, 0}}};
    Draw();
    EXPECT_THAT(At(-2, 0), IsNear(188, 0, 188));
    EXPECT_THAT(At(2.4F, 0.4F), IsNear(188, 0, 0));
    EXPECT_THAT(At(0, 2.6F), IsMostly(Black));
    EXPECT_GT(At(1, -2).g, 140);
    EXPECT_THAT(At(0, -1.5F), IsMostly(Blue));
    Draw();
    EXPECT_THAT(At(-2, 0), IsMostly(Blue)) << "they last one frame";

    Frame().GetScene().spriteGroups = {{1}};
    ASSERT_TRUE(renderer->Submit());
    EXPECT_FALSE(renderer->Flush());
}

TEST_F(EffectTest, ALineShowsOnASurfaceButNotThroughOne)
{
    AddGlowingSquare(0, {}, Vec3(0));
    const float middle = -4.0F / Size;
    Frame().GetScene().lines = {{{-3, middle, 0}, {0, middle, 0}, Red},
                                {{0, middle, -0.2F}, {4, middle, -0.2F}, Green}};
    Draw();
    EXPECT_THAT(At(-1, middle), IsMostly(Red));
    EXPECT_THAT(At(1, middle), IsMostly(Black));
    EXPECT_THAT(At(3, middle), IsMostly(Green));
}

TEST_F(EffectTest, CloudsAndStarsLieAboveTheHorizon)
{
    const auto countBright = [&](std::size_t firstRow) {
        Draw();
        return std::ranges::count_if(std::span(image.pixels).subspan(firstRow * Size, Size * Size / 2),
                                     [](Image::Pixel pixel) { return pixel.r > 60; });
    };
    EXPECT_EQ(countBright(0), 0);
    View().sky.stars = 1;
    EXPECT_THAT(countBright(0), testing::AllOf(testing::Gt(5), testing::Lt(500)));
    View().sky.clouds = 1;
    View().sun.intensity *= 3;
    EXPECT_GT(countBright(0), 1000);
    EXPECT_EQ(countBright(Size / 2), 0);
}
}
}

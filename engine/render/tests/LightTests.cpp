#include "RenderFixture.h"

namespace lantern
{
namespace
{
class LightTest : public RenderFixture
{
protected:
    /// A cube floats above a floor, and throws its shadow around (2, 0, 0).
    void BuildYard()
    {
        View().camera.location = {0, 5, 5};
        View().camera.rotation = LookRotation({0, -1, -1});
        View().sun.direction = {1, -1, 0};
        Scene().Add(0, Shape(shapes::Plane), {.scale = Vec3(40)}, {.roughness = 1});
        Scene().Add(1, Shape(shapes::Cube), {{0, 2, 0}});
    }
};

TEST_F(LightTest, AShadowFallsWhereTheSunIsHiddenAndNowhereElse)
{
    for (const RenderQuality quality : {RenderQuality::Low, RenderQuality::Medium, RenderQuality::High})
    {
        Start(quality);
        BuildYard();
        Draw();
        EXPECT_THAT(At(2, 0, 0), IsMostly(Black));
        const int lit = At(-3, 0, 0).r;
        EXPECT_GT(lit, 140);
        for (int step = 0; step < 100; ++step)
            EXPECT_THAT(At(-3, 0, 2 - 0.15F * step), IsNear(lit, lit, lit)) << "the floor shadows itself";
        EXPECT_EQ(renderer->CountValidationMessages(), 0U);
    }
}

TEST_F(LightTest, ShadowsCanBeSwitchedOff)
{
    BuildYard();
    Scene().SetLook(1, {.castsShadow = false});
    Draw();
    EXPECT_GT(At(2, 0, 0).r, 140);
    Scene().SetLook(1, {});
    View().sun.shadowDistance = 0;
    Draw();
    EXPECT_GT(At(2, 0, 0).r, 140);
}

TEST_F(LightTest, ASurfaceThrowsAShadowOnlyFromASideThatIsDrawn)
{
    BuildYard();
    const auto isShaded = [&](float pitch, float mirror, bool isDoubleSided) {
        Scene().Add(1, MakeSquare({.isDoubleSided = isDoubleSided}),
                    {{0, 2, 0}, RotationFromDegrees({pitch, 0, 0}), Vec3(mirror, 1, 1) / 4.0F});
        Draw();
        return At(2, 0, 0).r < 70;
    };
    EXPECT_TRUE(isShaded(-90, 1, false));
    EXPECT_TRUE(isShaded(-90, -1, false));
    EXPECT_FALSE(isShaded(90, 1, false));
    EXPECT_TRUE(isShaded(90, 1, true));
}

TEST_F(LightTest, WhatIsFarOutOfViewStillThrowsItsShadowIn)
{
    BuildYard();
    Scene().Move(1, {{-298, 300, 0}});
    Draw();
    EXPECT_EQ(statistics.objectsInView, 1U);
    EXPECT_THAT(At(2, 0, 0), IsMostly(Black));
}

TEST_F(LightTest, AShadowsEdgeStaysPutAsTheCameraMoves)
{
    BuildYard();
    Scene().Move(1, {{0, 2, 0}, RotationFromDegrees({0, 25, 0})});
    // So close that a texel of the shadow covers several pixels. The camera then moves by exactly 8 pixels.
    View().camera = {{2, 0.25F, 0.6F}, LookRotation(-Up), Pi / 2};
    Draw();
    const Image before = image;
    View().camera.location.x += 0.5F * 8 / Size;
    Draw();
    int softPixels = 0;
    for (std::uint32_t y = 0; y < Size; ++y)
    {
        for (std::uint32_t x = 0; x + 8 < Size; ++x)
        {
            softPixels += image.At(x, y).r > 40 && image.At(x, y).r < 120 ? 1 : 0;
            ASSERT_NEAR(image.At(x, y).r, before.At(x + 8, y).r, 8) << x << ", " << y;
        }
    }
    EXPECT_GT(softPixels, 100);
}

TEST_F(LightTest, BrightLightRollsOffAndEdgesAreSmoothed)
{
    for (const RenderQuality quality : {RenderQuality::Low, RenderQuality::Medium})
    {
        Start(quality);
        View().sun.intensity = 0;
        int previous = 0;
        for (const float brightness : {8.0F, 2.0F, 1.0F, 0.5F})
        {
            Scene().Add(0, MakeSquare(), {.rotation = RotationFromDegrees({0, 0, 20})}, {.emissive = Vec3(brightness)});
            Draw();
            EXPECT_NE(std::exchange(previous, At(0, 0).r), At(0, 0).r);
        }
        EXPECT_THAT(At(0, 0), IsNear(188, 188, 188));
        EXPECT_GT(std::ranges::count_if(image.pixels, [](Image::Pixel pixel) { return pixel.r > 30 && pixel.r < 170; }),
                  100);
    }
}
}
}

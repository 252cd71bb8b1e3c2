#include "RenderFixture.h"

#include <glm/gtc/packing.hpp>

namespace lantern
{
namespace
{
/// A matt white wall fills the view, in the dark.
class LocalLightTest : public RenderFixture
{
protected:
    void SetUp() override
    {
        RenderFixture::SetUp();
        View().sun.intensity = 0;
        Scene().Add(0, MakeSquare({.roughness = 1}), {.scale = Vec3(50)});
    }

    std::vector<RenderLight>& Lights() { return Frame().GetScene().lights; }
};

TEST_F(LocalLightTest, APointLightFallsWithTheSquareOfDistanceAndEndsAtItsRange)
{
    Lights().push_back({{0, 0, 1}, Vec3(Pi / 2), 100});
    Draw();
    EXPECT_THAT(At(0, 0), IsNear(186, 186, 186));
    Lights().push_back({{0, 0, 2}, Vec3(Pi / 2, 0, 0), 100});
    Draw();
    EXPECT_THAT(At(0, 0), IsNear(98, 0, 0));

    Lights().push_back({{0, 0, 1}, Vec3(50), 2});
    Lights().push_back({{0, 0, 50}, Vec3(50), 2});
    Draw();
    EXPECT_EQ(statistics.lightsInView, 1U);
    EXPECT_GT(At(1.2F, 0).r, 140);
    EXPECT_THAT(At(1.8F, 0), IsNear(0, 0, 0));
}

TEST_F(LocalLightTest, ASpotLightKeepsToItsCone)
{
    Lights().push_back({{-2, 0, 2}, Vec3(20), 10, {1, 0, -1}, 0.15F, 0.2F});
    Draw();
    EXPECT_GT(At(0, 0).r, 140);
    EXPECT_THAT((std::array{At(-2, 0), At(0, 1), At(1.5F, 0)}), testing::Each(IsNear(0, 0, 0)));
}

TEST_F(LocalLightTest, EachOfAThousandLightsReachesItsOwnSpotWhereverTheClustersAreCut)
{
    Frame().size = {1024, 1024};
    View().camera = {{0, -5, 4}, LookRotation({0, 1, -1}), Pi / 2};
    const auto place = [](int index) { return Vec3(Vec2(glm::ivec2(index % 25, index / 25)) * 0.25F - 3.0F, 0.08F); };
    const auto color = [](int index) { return std::array{Red, Green, Blue}[index % 3]; };
    for (int index = 0; index < 1000; ++index)
        Lights().push_back({place(index), Vec3(color(index).r, color(index).g, color(index).b) * 0.03F, 0.16F});
    Draw();
    EXPECT_EQ(statistics.lightsInView, 1000U);
    for (int index = 0; index < 1000; ++index)
        ASSERT_THAT(At(place(index).x, place(index).y), IsMostly(color(index))) << index;
}

TEST_F(LocalLightTest, OfTooManyLightsTheNearestStay)
{
    for (int index = 0; index < 2000; ++index)
        Lights().push_back({{0, 0, -50}, Vec3(1), 1});
    Lights().push_back({{0, 0, 1}, Vec3(Pi, 0, 0), 5});
    Draw();
    EXPECT_EQ(statistics.lightsInView, 1024U);
    EXPECT_THAT(At(0, 0), IsMostly(Red));
}

TEST_F(LocalLightTest, APanoramaIsTheBackgroundTheReflectionAndTheLight)
{
    // Red ahead, blue behind, and green above both.
    auto sky = std::make_shared<Texture>(Texture{.width = 64, .height = 32, .isHdr = true});
    for (std::uint32_t pixel = 0; pixel < 64 * 32; ++pixel)
    {
        const Vec3 side = (pixel % 64 + 16) % 64 >= 32 ? Vec3(0.6F, 0, 0) : Vec3(0, 0, 0.6F);
        sky->pixels.append_range(
            std::bit_cast<std::array<std::uint8_t, 4>>(glm::packF3x9_E1x5(pixel < 64 * 4 ? Vec3(0, 4, 0) : side)));
    }
    View().sky = {.ambientIntensity = 1, .panorama = sky};
    Scene().Add(0, MakeSquare(), {{-2, 0, 0}, {1, 0, 0, 0}, Vec3(0.3F)}, {.metallic = 1, .roughness = 0});
    Scene().Add(1, Shape(shapes::Plane), {{2, -2, 0}, {1, 0, 0, 0}, Vec3(2)}, {.roughness = 1});
    Draw();
    EXPECT_THAT(At(0, 0), IsMostly(Red));
    EXPECT_THAT(At(-2, 0), IsMostly(Blue));
    // The cap of 22.5 degrees gives a level surface sin^2 of its light, and each side half of the rest.
    EXPECT_NEAR(At(2, -2).g, 196, 12);
    EXPECT_NEAR(At(2, -2).b, 135, 12);

    View().sky.panoramaTurn = Pi;
    Draw();
    EXPECT_THAT(At(0, 0), IsMostly(Blue));
    EXPECT_THAT(At(-2, 0), IsMostly(Red));
}
}
}

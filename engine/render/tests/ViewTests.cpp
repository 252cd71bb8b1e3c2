#include "RenderFixture.h"

namespace lantern
{
namespace
{
using ViewTest = RenderFixture;

TEST_F(ViewTest, EachViewDrawsItsOwnSceneInItsOwnPlace)
{
    const auto cube = Shape(shapes::Cube);
    Scene(0).Add(0, cube, {.scale = Vec3(3)}, {.tint = Red});
    Scene(2).Add(0, cube, {.scale = Vec3(3)}, {.tint = Green});
    Frame().views.resize(4, RenderView(View()));
    Frame().views[0].size = {64, 64};
    Frame().views[1].corner = {65, 0};
    Frame().views[1].scene = 2;
    Frame().views[2].corner = {500, 0};
    Frame().views[3].corner = {90, 100};
    Frame().views[3].scene = 7;
    Frame().views[3].sky = {Blue, Blue, Blue};
    Draw();
    EXPECT_THAT(image.At(32, 32), IsMostly(Red));
    EXPECT_THAT(image.At(96, 64), IsMostly(Green));
    EXPECT_THAT(image.At(32, 96), IsMostly(Black));
    EXPECT_THAT(image.At(96, 110), IsMostly(Blue));
    EXPECT_EQ(statistics.views, 3U);
    EXPECT_EQ(statistics.objectsInView, 2U);

    Frame().views.clear();
    Scene(2).RemoveAll();
    Scene(7).RemoveAll();
    Draw();
    EXPECT_THAT(image.pixels, testing::Each(Image::Pixel{}));
    EXPECT_EQ(statistics.scenes, 1U);

    Frame().views.resize(FrameOptions::MaxViews + 1);
    ASSERT_TRUE(renderer->Submit());
    EXPECT_THAT(renderer->Flush().error().message, testing::HasSubstr("the limit is 32"));
}

TEST_F(ViewTest, AMaterialShowsWhatAViewDrewToItsTexture)
{
    const auto target = std::make_shared<const Texture>();
    auto screen = std::make_shared<MaterialAsset>(MaterialAsset{.surface = {.isUnlit = true}});
    ASSERT_TRUE(screen->SetTexture("BaseColorMap", target));
    Scene().Add(0, MakeSquare(), {}, {}, {screen});
    Scene(1).Add(0, Shape(shapes::Cube), {{-2, 2, 0}, {1, 0, 0, 0}, Vec3(2)}, {.tint = Red});
    View().sky = {Blue, Blue, Blue, 0};
    Draw();
    EXPECT_THAT(At(-1, 1), IsMostly(Black)) << "until a view draws to it";

    RenderView drawn = View();
    drawn.sky = {Green, Green, Green, 0};
    drawn.scene = 1;
    drawn.target = target;
    Frame().views.insert(Frame().views.begin(), drawn);
    for (const std::uint32_t size : {32U, 50U})
    {
        View().size = {size, size};
        Draw();
        EXPECT_THAT(At(-1, 1), IsMostly(Red));
        EXPECT_THAT(At(1, -1), IsMostly(Green));
    }

    // A view that sees its own texture sees the last frame's.
    View().scene = 0;
    Draw();
    EXPECT_THAT(At(-0.5F, 0.5F), IsMostly(Red));
    EXPECT_THAT(At(-1.5F, 1.5F), IsMostly(Green));
}

TEST_F(ViewTest, TheQualityChangesBetweenFramesAndLeavesNothingBehind)
{
    const auto model = MakeSquare({.baseColorMap = {0}});
    model->textures = {{1, 1, 1, true, {255, 0, 0, 255}}};
    Scene().Add(0, model, {});
    View().effects = {.occlusion = 1, .bloom = 1};
    std::vector<std::size_t> memory;
    for (const RenderQuality quality : {RenderQuality::Low, RenderQuality::Medium, RenderQuality::Low})
    {
        Frame().quality = quality;
        Draw();
        Draw();
        EXPECT_THAT(At(0, 0), IsMostly(Red));
        EXPECT_EQ(std::ranges::contains(statistics.passes, std::string_view("Occlusion"), &rhi::PassTime::name),
                  quality != RenderQuality::Low);
        memory.push_back(statistics.gpuMemory);
    }
    EXPECT_GT(memory[1], memory[0]);
    EXPECT_EQ(memory[2], memory[0]);
}

TEST_F(ViewTest, AViewThatKeepsChangingItsSizeHoldsNoMoreMemoryForIt)
{
    Frame().size = {256, 256};
    View().sun.shadowDistance = 0;
    std::size_t early = 0;
    for (std::uint32_t frame = 0; frame < 30; ++frame)
    {
        View().size = {256, 256 - frame};
        Draw();
        early = frame == 4 ? statistics.gpuMemory : early;
    }
    EXPECT_LE(statistics.gpuMemory, early);
}

TEST_F(ViewTest, AMeshGetsCoarserAsItsErrorShrinksBelowAPixel)
{
    const auto model = MakeSquare();
    model->meshes[0].lodIndices = {0, 2, 1};
    model->meshes[0].lods = {{0, 3, 0.5F}};
    // At this quality two pixels are allowed, which is a thirty-second of the distance.
    const auto countTriangles = [&](float distance, float scale) {
        Scene().Add(0, model, {.location = {0, 0, 4 - distance}, .scale = Vec3(scale)});
        Draw();
        return statistics.solidTriangles;
    };
    EXPECT_EQ(countTriangles(15, 1), 2U);
    EXPECT_EQ(countTriangles(17, 2), 2U);
    EXPECT_EQ(countTriangles(17, 1), 1U);
    EXPECT_GT(At(-1, 1, -13).r, 140);
    EXPECT_THAT(At(1, -1, -13), IsMostly(Black));

    Scene().Add(1, model, {{-3, 0, 0}});
    Draw();
    EXPECT_EQ(statistics.solidTriangles, 3U);
}

TEST_F(ViewTest, TheLatestStatisticsComeWithoutWaiting)
{
    Scene().Add(0, Shape(shapes::Cube), {});
    for (int frame = 0; frame < 4; ++frame)
        ASSERT_TRUE(renderer->Submit());
    const FrameStatistics latest = renderer->GetLatestStatistics();
    EXPECT_EQ(latest.solidTriangles, 12U);
    EXPECT_TRUE(std::ranges::contains(latest.passes, std::string_view("Scene"), &rhi::PassTime::name));
}
}
}

#include "RenderFixture.h"

#include <lantern/core/detail/Memory.h>

#include <png.h>

namespace lantern
{
namespace
{
using SceneTest = RenderFixture;

TEST_F(SceneTest, ChangesTakeEffectInOrder)
{
    Scene().Add(0, Shape(shapes::Cube), {{-2, 0, 0}}, {.tint = Red});
    Scene().Add(5, Shape(shapes::Sphere), {{0, 2, 0}}, {.tint = Green});
    Draw();
    EXPECT_THAT(At(-2, 0), IsMostly(Red));
    EXPECT_THAT(At(0, 2), IsMostly(Green));
    EXPECT_THAT(At(2, 0), IsMostly(Black));

    Scene().Move(0, {{2, 0, 0}});
    Scene().SetLook(0, {.tint = Blue});
    Scene().Remove(5);
    Scene().Move(5, {});
    Scene().Add(1, Shape(shapes::Cube), {});
    Scene().Remove(1);
    Scene().Remove(99);
    Draw();
    EXPECT_THAT(At(2, 0), IsMostly(Blue));
    EXPECT_THAT((std::array{At(-2, 0), At(0, 2), At(0, 0)}), testing::Each(IsMostly(Black)));

    Scene().SetLook(0, {.isVisible = false});
    Draw();
    EXPECT_THAT(At(2, 0), IsMostly(Black));
    EXPECT_EQ(statistics.objectsInShadowMaps, 0U);

    Scene().RemoveAll();
    Scene().Add(3, Shape(shapes::Cube), {}, {.tint = Green});
    Draw();
    EXPECT_THAT(At(0, 0), IsMostly(Green));
    EXPECT_EQ(statistics.objects, 1U);
}

TEST_F(SceneTest, EachPartOfAModelIsPlacedAndMoved)
{
    const auto pair = MakeSquare({.baseColor = Red});
    pair->parts = {{0, Transform{.location = {-2, 0, 0}, .scale = Vec3(0.2F)}.ToMatrix()},
                   {0, Transform{.location = {2, 0, 0}, .scale = Vec3(0.2F)}.ToMatrix()}};
    Scene().Add(0, pair, {});
    Scene().Move(0, {{0, 1, 0}});
    Draw();
    EXPECT_THAT((std::array{At(-2, 1), At(2, 1)}), testing::Each(IsMostly(Red)));
    EXPECT_THAT((std::array{At(0, 1), At(2, 0)}), testing::Each(IsMostly(Black)));
}

TEST_F(SceneTest, OnlyWhatIsInViewIsDrawn)
{
    // At the cubes' back faces the view spans -4.5 to 4.5, so it touches those at -4, -2, 0, 2 and 4.
    for (InstanceId id = 0; id <= 300; ++id)
        Scene().Add(id, Shape(id % 7 == 0 ? shapes::Sphere : shapes::Cube), {{2.0F * id - 300, 0, 0}});
    Scene().Add(301, Shape(shapes::Cube), {{0, 0, 9}});
    Scene().Add(302, Shape(shapes::Cube), {{std::nanf(""), 0, 0}});
    Draw();
    EXPECT_EQ(statistics.objects, 303U);
    EXPECT_EQ(statistics.objectsInView, 5U);

    View().camera.location.z = 400;
    Draw();
    EXPECT_EQ(statistics.objectsInView, 302U);
    View().camera.farDistance = 395;
    Draw();
    EXPECT_EQ(statistics.objectsInView, 1U);
}

TEST_F(SceneTest, ASteadyFrameSendsOnlyWhatChangedAndAllocatesNothing)
{
    Scene().Add(0, Shape(shapes::Cube), {}, {.tint = Red});
    Draw();
    for (InstanceId id = 1; id < 20'000; ++id)
        Scene().Add(id, Shape(shapes::Cube), {{0, 0, 1000.0F + id}, {}, Vec3(0)}, {.castsShadow = false});
    Draw();
    EXPECT_THAT(At(0, 0), IsMostly(Red)) << "the scene's buffer lost its content as it grew";
    EXPECT_EQ(statistics.objectsSent, 19'999U);
    Draw();
    EXPECT_EQ(statistics.objectsSent, 0U);

    // The validation layer allocates through the same operator new.
    renderer = Renderer::Create({.forcesSoftware = true}).value();
    Frame().size = {16, 16};
    Scene().Add(0, Shape(shapes::Cube), {});
    const auto moveForFrames = [&] {
        for (int frame = 0; frame < 6; ++frame)
        {
            Scene().Move(0, {{0, 0, -3}});
            Scene().Move(0, {{0, 0, -4}});
            ASSERT_TRUE(renderer->Submit());
        }
        ASSERT_TRUE(renderer->Flush());
    };
    moveForFrames();
    const detail::AllocationCounter allocations;
    moveForFrames();
    EXPECT_EQ(allocations.GetCount(), 0U);
    EXPECT_EQ(renderer->MeasureLastFrame()->objectsSent, 1U);
}

TEST_F(SceneTest, AModelLeavesTheGpuWhenTheGameLetsItGo)
{
    constexpr std::size_t TextureSize = std::size_t{512} * 512 * 4;
    auto model = MakeSquare({.baseColorMap = {0}});
    model->textures.push_back({512, 512, 1, false, std::vector<std::uint8_t>(TextureSize, 255)});
    Scene().Add(0, model, {});
    Draw();
    Scene().Remove(0);
    Draw();
    Draw();
    const std::size_t whileHeld = statistics.gpuMemory;
    EXPECT_EQ(model.use_count(), 1);
    model.reset();
    Draw();
    EXPECT_LE(statistics.gpuMemory + TextureSize, whileHeld);

    Scene().Add(0, MakeSquare({.baseColor = Green}), {});
    Draw();
    Draw();
    EXPECT_THAT(At(0, 0), IsMostly(Green)) << "an instance keeps its model on the GPU";
}

TEST_F(SceneTest, ThePictureFollowsTheSizeAndIsSavedAsPng)
{
    EXPECT_FALSE(renderer->CaptureLastFrame());
    Scene().Add(0, Shape(shapes::Cube), {{1, 1, 0}}, {.tint = Red});
    Draw();
    Frame().size = {75, 41};
    Draw();
    EXPECT_THAT(At(1, 1), IsMostly(Red));

    const TemporaryFolder folder;
    ASSERT_TRUE(WritePng(folder / "shot.png", image));
    png_image png{.version = PNG_IMAGE_VERSION};
    ASSERT_NE(png_image_begin_read_from_file(&png, (folder / "shot.png").c_str()), 0);
    ASSERT_EQ(glm::uvec2(png.width, png.height), Frame().size);
    std::vector<Image::Pixel> pixels(image.pixels.size());
    ASSERT_NE(png_image_finish_read(&png, nullptr, pixels.data(), 0, nullptr), 0);
    EXPECT_EQ(pixels, image.pixels);
    EXPECT_FALSE(WritePng(folder / "shot.png/below.png", image));
}

TEST_F(SceneTest, RunningOutOfMemoryIsAnErrorThatNamesTheModel)
{
    Start(RenderQuality::Low, {.memoryLimit = std::size_t{16} << 20U});
    const auto model = MakeSquare({.baseColorMap = {0}});
    model->path = "/Game/Mural.glb";
    model->textures.push_back({2048, 2048, 1, false, std::vector<std::uint8_t>(std::size_t{16} << 20U)});
    Scene().Add(0, model, {});
    ASSERT_TRUE(renderer->Submit());
    const Result<> flushed = renderer->Flush();
    ASSERT_FALSE(flushed);
    EXPECT_THAT(flushed.error().message, testing::StartsWith("/Game/Mural.glb: The GPU ran out of memory"));
    EXPECT_FALSE(renderer->Submit());
}
}
}

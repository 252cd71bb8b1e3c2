#pragma once

#include <lantern/assets/AssetManager.h>
#include <lantern/assets/Primitives.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>
#include <lantern/core/detail/Os.h>
#include <lantern/render/detail/Renderer.h>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace lantern
{
inline void PrintTo(const Image::Pixel& pixel, std::ostream* stream)
{
    *stream << Format("({}, {}, {})", pixel.r, pixel.g, pixel.b);
}

MATCHER_P3(IsNear, r, g, b, "")
{
    return std::abs(arg.r - r) <= 6 && std::abs(arg.g - g) <= 6 && std::abs(arg.b - b) <= 6;
}

inline constexpr Color Black{0, 0, 0};
inline constexpr Color Red{1, 0, 0};
inline constexpr Color Green{0, 1, 0};
inline constexpr Color Blue{0, 0, 1};

MATCHER_P(IsMostly, color, "")
{
    const auto fits = [](int value, float wanted) { return wanted > 0 ? value > 140 : value < 70; };
    return fits(arg.r, color.r) && fits(arg.g, color.g) && fits(arg.b, color.b);
}

/// Draws in software with validation on. The camera is at (0, 0, 4) with a view of 90 degrees, and the sun is
/// behind it; the sky is black. LANTERN_TEST_PICTURES names a folder that gets each test's last picture.
class RenderFixture : public testing::Test
{
protected:
    static constexpr std::uint32_t Size = 128;

    void SetUp() override
    {
        assets_.AddBuiltInAssets();
        Start();
    }

    void TearDown() override { EXPECT_EQ(renderer->CountValidationMessages(), 0U); }

    void Start(RenderQuality quality = RenderQuality::Automatic, rhi::DeviceOptions options = {})
    {
        options.validates = true;
        options.forcesSoftware = true;
        renderer = Renderer::Create(options).value();
        Frame().size = {Size, Size};
        Frame().quality = quality;
        View() = {.camera = {.location = {0, 0, 4}, .verticalFieldOfView = Pi / 2},
                  .sun = {.direction = Forward, .color = {}, .intensity = Pi / 2, .shadowDistance = 20},
                  .sky = {Black, Black, Black}};
    }

    FramePacket& Frame() { return renderer->GetPacket(); }
    RenderView& View() { return Frame().views.front(); }
    SceneChanges& Scene(SceneId id = 0) { return Frame().GetScene(id).changes; }
    std::shared_ptr<const Model> Shape(std::string_view path) { return assets_.LoadModel(path).value(); }

    /// A square from -2 to 2 that faces the camera.
    static std::shared_ptr<Model> MakeSquare(const Material& material = {}, float uvRange = 1)
    {
        Mesh mesh{.indices = {0, 2, 1, 1, 2, 3}};
        for (const Vec2 uv : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)})
        {
            mesh.vertices.push_back({{uv.x * 4 - 2, 2 - uv.y * 4, 0}, {0, 0, 1}, {1, 0, 0, 1}, uv * uvRange});
            mesh.bounds.Add(mesh.vertices.back().position);
        }
        return std::make_shared<Model>(Model{"Square", {mesh}, {material}, {}, {{}}, mesh.bounds});
    }

    void Draw()
    {
        ASSERT_TRUE(renderer->Submit());
        Result<Image> captured = renderer->CaptureLastFrame();
        ASSERT_TRUE(captured) << captured.error().message;
        image = std::move(*captured);
        statistics = renderer->MeasureLastFrame().value();
        if (const auto folder = os::GetEnvironment("LANTERN_TEST_PICTURES"))
        {
            const std::string name = testing::UnitTest::GetInstance()->current_test_info()->name();
            EXPECT_TRUE(WritePng(JoinPath(*folder, name + ".png"), image));
        }
    }

    /// The pixel that shows a point of the world.
    Image::Pixel At(float x, float y, float z = 0)
    {
        const RenderCamera& camera = View().camera;
        const Vec3 seen = glm::conjugate(camera.rotation) * (Vec3(x, y, z) - camera.location);
        const float scale = static_cast<float>(image.height) / 2 / std::tan(camera.verticalFieldOfView / 2) / -seen.z;
        const glm::uvec2 pixel(Vec2(image.width, image.height) / 2.0F + Vec2(seen.x, -seen.y) * scale);
        return image.At(pixel.x, pixel.y);
    }

    std::unique_ptr<Renderer> renderer;
    Image image;
    FrameStatistics statistics;

private:
    FileSystem files_;
    AssetManager assets_{files_};
};
}

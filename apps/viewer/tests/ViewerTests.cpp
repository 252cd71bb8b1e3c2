#include <lantern/assets/AssetManager.h>
#include <lantern/assets/Primitives.h>
#include <lantern/assets/detail/CookedModel.h>
#include <lantern/client/GameViewportClient.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>
#include <lantern/engine/Application.h>
#include <lantern/render/detail/Renderer.h>

#include <gtest/gtest.h>

namespace lantern
{
namespace
{
/// A red capsule, 200 m tall and far from the origin.
Model MakeTower()
{
    const FileSystem files;
    AssetManager assets(files);
    assets.AddBuiltInAssets();
    Model model = *assets.LoadModel(shapes::Capsule).value();
    const Transform place{.location = {5000, 0, 0}, .scale = Vec3(100)};
    model.materials.front().baseColor = {1, 0, 0};
    model.parts.front().transform = place.ToMatrix();
    model.bounds = {place.TransformPoint(model.bounds.min), place.TransformPoint(model.bounds.max)};
    // A clip lays it on its side.
    const float half = std::sqrt(0.5F);
    model.parts.front().joint = 0;
    model.rig.joints = {{"Tower", -1, place}};
    model.rig.clips = {
        {"Topple",
         1,
         {{.property = Channel::Property::Rotation, .times = {0, 1}, .values = {{0, 0, 0, 1}, {0, 0, half, half}}}}}};
    return model;
}

/// Runs a frame, and gives the box around its red pixels.
Bounds FindTower(Application& viewer)
{
    EXPECT_TRUE(viewer.RunFrame(0.01F));
    const Image image = viewer.GetEngine().GetServices().Get<Renderer>().CaptureLastFrame().value();
    Bounds red;
    for (std::uint32_t y = 0; y < image.height; ++y)
        for (std::uint32_t x = 0; x < image.width; ++x)
            if (image.At(x, y).r > image.At(x, y).g + 40)
                red.Add({x, y, 0});
    return red;
}

Result<std::unique_ptr<Application>> StartViewer(const TemporaryFolder& cache,
                                                 const std::vector<std::string>& clipAndTime = {})
{
    LN_TRY(WriteFile(cache / "Cooked/Viewer/Model.glb.lmodel", WriteCookedModel(MakeTower())));
    std::vector<std::string> arguments{Format("--project={}/apps/viewer", LN_SOURCE_DIR),
                                       "--saved=" + cache / "Saved",
                                       "--size=100x100",
                                       "--set=Window.OffScreen=1",
                                       "--set=Render.Software=1",
                                       "--",
                                       cache.GetPath()};
    arguments.append_range(clipAndTime);
    return Application::Start(LaunchOptions::Parse(arguments).value());
}

TEST(Viewer, PlaysAClipOrHoldsItAtATime)
{
    const TemporaryFolder cache;
    const Vec3 lying = FindTower(*StartViewer(cache, {"Topple", "1"}).value()).GetSize();
    EXPECT_GT(lying.x, lying.y * 1.4F);

    const auto playing = StartViewer(cache, {"Topple"}).value();
    const float upright = FindTower(*playing).GetSize().x;
    for (int frame = 0; frame < 9; ++frame)
        ASSERT_TRUE(playing->RunFrame(0.1F));
    EXPECT_GT(FindTower(*playing).GetSize().x, upright * 1.4F);
}

TEST(Viewer, FramesAModelOfAnySizeAndFollowsTheMouse)
{
    const TemporaryFolder cache;
    const auto viewer = StartViewer(cache);
    ASSERT_TRUE(viewer) << viewer.error().message;
    const Bounds framed = FindTower(**viewer);
    EXPECT_NEAR(framed.GetCenter().x, 50, 2);
    EXPECT_NEAR(framed.GetSize().y, 85, 8);

    using enum InputEvent::Type;
    auto& viewport = (*viewer)->GetEngine().GetServices().Get<GameViewportClient>();
    viewport.RouteInput({MouseWheel, {}, {0, -5}});
    EXPECT_LT(FindTower(**viewer).GetSize().y, 50);
    viewport.RouteInput({KeyDown, Key::MouseLeft});
    viewport.RouteInput({MouseMove, {}, {0, 100}});
    const Bounds fromAbove = FindTower(**viewer);
    EXPECT_NEAR(fromAbove.GetSize().x, fromAbove.GetSize().y, 2);
    viewport.RouteInput({KeyDown, Key::F});
    EXPECT_EQ(FindTower(**viewer).GetSize(), framed.GetSize());
}
}
}

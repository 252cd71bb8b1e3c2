#include "ClientFixture.h"
#include "TestViewport.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/assets/Primitives.h>
#include <lantern/assets/detail/CookedMedia.h>
#include <lantern/assets/detail/CookedModel.h>
#include <lantern/core/Log.h>
#include <lantern/core/TaskPool.h>
#include <lantern/scene/BodyComponent.h>
#include <lantern/scene/detail/ChangedContent.h>

#include <latch>

namespace lantern
{
namespace
{
using testing::HasSubstr;

TEST_F(ClientTest, ThePictureFollowsTheWorld)
{
    const auto game = Start();
    EXPECT_EQ(Look(*game), "red");
    MeshComponent& cube = FindCube(*game);
    cube.SetColor({0, 1, 0});
    EXPECT_EQ(Look(*game), "green");
    cube.SetRelativeLocation({2, 0, 0});
    EXPECT_EQ(Look(*game), "dark");
    EXPECT_EQ(Look(*game, 70), "green");
    EXPECT_EQ(Get<Renderer>(*game).MeasureLastFrame()->objectsSent, 0U);
    cube.SetModel(shapes::Plane);
    EXPECT_EQ(Look(*game, 70), "dark") << "a plane is seen edge on";
    cube.SetModel(shapes::Sphere);
    EXPECT_EQ(Look(*game, 70), "green");
    cube.GetOwner().Destroy();
    EXPECT_EQ(Look(*game, 70), "dark");
    EXPECT_TRUE(game->Stop());
}

TEST_F(ClientTest, AModelFirstNamedInPlayIsLoadedInTheBackgroundUnlessTheRunMustRepeat)
{
    for (const bool mustRepeat : {false, true})
    {
        const auto game = Start({"--workers=1", mustRepeat ? "--fixed-dt=0.1" : "--set=Streaming.Wait=0"});
        ASSERT_TRUE(WriteFile(folder / "Intermediates/Cooked/Game/Late.glb.lmodel",
                              WriteCookedModel(*Get<AssetManager>(*game).LoadModel(shapes::Cube).value())));
        EXPECT_EQ(Look(*game), "red");
        const auto gate = std::make_shared<std::latch>(1);
        if (!mustRepeat)
            Get<TaskPool>(*game).Submit([gate] { gate->wait(); });
        FindCube(*game).SetModel("/Game/Late.glb");
        EXPECT_EQ(Look(*game), mustRepeat ? "red" : "dark");
        gate->count_down();
        ASSERT_TRUE(game->GetEngine().GetConsole().Execute("screenshot " + folder / "Shot.png"));
        EXPECT_GT(Get<Renderer>(*game).CaptureLastFrame()->At(48, 32).r, 150);
        EXPECT_TRUE(game->Stop());
    }
}

TEST_F(ClientTest, AReloadedModelIsShown)
{
    const auto game = Start({"--set=Streaming.Wait=1"});
    auto& assets = Get<AssetManager>(*game);
    FindCube(*game).SetModel("/Game/New.glb");
    EXPECT_EQ(Look(*game), "dark");
    ASSERT_TRUE(WriteFile(folder / "Intermediates/Cooked/Game/New.glb.lmodel",
                          WriteCookedModel(*assets.LoadModel(shapes::Cube).value())));
    detail::FollowChangedContent(*game->GetEngine().GetWorld(), "/Game/New.glb");
    EXPECT_EQ(Look(*game), "red");
}

TEST_F(ClientTest, SoundsArePreloaded)
{
    ASSERT_TRUE(WriteFile(folder / "Intermediates/Cooked/Game/Hum.wav.lsound", WriteCookedSound({8000, 1, {1}})));
    EXPECT_NE(Get<AssetManager>(*Start()).Preload("/Game/Hum.wav").value(), nullptr);
}

TEST_F(ClientTest, AMissingModelIsLoggedOnceAndNotDrawn)
{
    const auto game = Start();
    EXPECT_EQ(Look(*game), "red");
    std::atomic<int> complaints = 0;
    const LogListener listener([&](LogLevel, std::string_view line) { complaints += line.contains("Absent.glb"); });
    FindCube(*game).SetModel("/Game/Absent.glb");
    EXPECT_EQ(Look(*game), "dark");
    FindCube(*game).SetGlow(1);
    EXPECT_EQ(Look(*game), "dark");
    EXPECT_EQ(complaints, 1);
}

TEST_F(ClientTest, ABodyIsDrawnMovingInFramesBetweenSteps)
{
    const auto game = Start();
    Actor& crate = *game->GetEngine().GetWorld()->SpawnActor<Actor>();
    auto& body = crate.AddComponent<BodyComponent>("Body", [](BodyComponent& added) {
        added.SetMotion(BodyMotion::Dynamic);
        added.SetGravityFactor(0);
    });
    crate.AddComponent<MeshComponent>("Mesh", [](MeshComponent& added) {
        added.SetModel(shapes::Cube);
        added.SetGlow(1);
    });
    FindCube(*game).GetOwner().Destroy();
    crate.SetLocation({-3, 0, 0});
    body.SetVelocity({60, 0, 0});

    // It goes 1 m in a step, which is about 12 pixels, and each step is drawn in four frames.
    std::vector<std::ptrdiff_t> edges;
    for (int frame = 0; frame < 24; ++frame)
    {
        ASSERT_TRUE(game->RunFrame(Step / 4));
        const Image image = Get<Renderer>(*game).CaptureLastFrame().value();
        const std::span row = std::span(image.pixels).subspan(32 * 96, 96);
        edges.push_back(std::ranges::find_if(row, [](Image::Pixel pixel) { return pixel.r > 150; }) - row.begin());
    }
    for (std::size_t frame = 10; frame < edges.size(); ++frame)
        EXPECT_THAT(edges[frame] - edges[frame - 1], testing::AllOf(testing::Ge(2), testing::Le(4)))
            << testing::PrintToString(edges);
}

TEST_F(ClientTest, TravelReplacesTheScene)
{
    const auto game = Start();
    game->GetEngine().GetWorld()->SpawnActor<Actor>()->AddComponent<MeshComponent>("Extra").SetModel(shapes::Plane);
    EXPECT_EQ(Look(*game), "red");
    EXPECT_EQ(Get<Renderer>(*game).MeasureLastFrame()->objects, 2U);
    game->GetEngine().GetGameInstance()->OpenLevel("Green");
    EXPECT_EQ(Look(*game), "green");
    EXPECT_EQ(Get<Renderer>(*game).MeasureLastFrame()->objects, 1U);
    EXPECT_TRUE(game->Stop());
}

TEST_F(ClientTest, TwoEnginesDrawTheirOwnWorldsAndEitherMayStopFirst)
{
    for (const std::size_t first : {0U, 1U})
    {
        const std::array games{Start(), Start({"Green"})};
        const std::array<std::string_view, 2> colors{"red", "green"};
        EXPECT_EQ(Look(*games[0]), colors[0]);
        EXPECT_EQ(Look(*games[1]), colors[1]);
        EXPECT_TRUE(games[first]->Stop());
        EXPECT_EQ(Look(*games[1 - first]), colors[1 - first]);
        EXPECT_TRUE(games[1 - first]->Stop());
    }
}

TEST_F(ClientTest, TheScreenshotShowsTheLastFrameEvenWhenFramesAreSkipped)
{
    const auto shoot = [&](const std::string& skips, float lastX) {
        const auto game = Start({"--screenshot", folder / "new/shot.png", "--set=Render.SkipFrames=" + skips});
        for (int frame = 5; frame >= 0; --frame)
        {
            FindCube(*game).SetRelativeLocation({lastX + frame, 0, 0});
            EXPECT_TRUE(game->RunFrame(Step));
        }
        EXPECT_TRUE(game->Stop());
        return ReadFile(folder / "new/shot.png", MaxSettingsFileSize).value();
    };
    const std::string picture = shoot("0", 0);
    EXPECT_EQ(picture.substr(1, 3), "PNG");
    EXPECT_TRUE(picture == shoot("1", 0));
    EXPECT_FALSE(picture == shoot("1", 1));
}

TEST_F(ClientTest, EscapeReleasesTheMouseAndAClickCapturesIt)
{
    using enum InputEvent::Type;
    const auto game = Start();
    auto& viewport = Get<GameViewportClient>(*game);
    const InputState& input = viewport.GetGameInstance().GetLocalPlayers().front()->GetInput();
    EXPECT_TRUE(viewport.IsMouseCaptured());
    for (const InputEvent& event :
         {InputEvent{MouseMove, {}, {1, 0}}, {KeyDown, Key::Escape}, {MouseMove, {}, {10, 0}}, {KeyDown, Key::W}})
        viewport.RouteInput(event);
    EXPECT_FALSE(viewport.IsMouseCaptured());
    viewport.RouteInput({KeyDown, Key::MouseLeft});
    viewport.RouteInput({MouseMove, {}, {100, 0}});
    EXPECT_TRUE(viewport.IsMouseCaptured());
    EXPECT_EQ(input.GetMouseDelta().x, 101);
    EXPECT_TRUE(input.IsDown(Key::Escape) && input.IsDown(Key::W));
    EXPECT_FALSE(input.IsDown(Key::MouseLeft));

    viewport.SetWantsMouse(false);
    viewport.RouteInput({KeyDown, Key::MouseLeft});
    EXPECT_TRUE(input.IsDown(Key::MouseLeft));
    EXPECT_FALSE(viewport.IsMouseCaptured());
}

TEST_F(ClientTest, NeitherAClickOnTheUiNorAGamepadCapturesTheMouse)
{
    using enum InputEvent::Type;
    const auto game = Start();
    auto& viewport = Get<GameViewportClient>(*game);
    viewport.RouteInput({KeyDown, Key::Escape});
    {
        const Lifetime menu;
        viewport.GetGameInstance().GetInputLayers().Add(menu, InputLayers::Ui, [](const InputEvent&) { return true; });
        viewport.RouteInput({KeyDown, Key::MouseLeft});
    }
    viewport.RouteInput({KeyDown, Key::GamepadSouth});
    EXPECT_FALSE(viewport.IsMouseCaptured());
    EXPECT_TRUE(viewport.GetGameInstance().GetLocalPlayers().front()->GetInput().IsDown(Key::GamepadSouth));
}

TEST_F(ClientTest, AGameMayHaveItsOwnViewport)
{
    const auto game = Start({"--set=Window.ViewportClass=TestViewport"});
    auto* viewport = Cast<TestViewport>(&Get<GameViewportClient>(*game));
    ASSERT_NE(viewport, nullptr);
    EXPECT_EQ(viewport->playersAtInit, 0);
    viewport->RouteInput({InputEvent::Type::KeyDown, Key::Tab});
    EXPECT_FALSE(viewport->GetGameInstance().GetLocalPlayers().front()->GetInput().IsDown(Key::Tab));
    EXPECT_EQ(Look(*game, 2), "red");
}

TEST_F(ClientTest, BadSettingsAreNamed)
{
    for (const auto& [argument, cause] : {std::pair<std::string, const char*>("--set=Render.Quality=Ultra", "'Ultra'"),
                                          {"--set=Window.ViewportClass=Actor", "GameViewportClient"},
                                          {"--set=Window.Width=0", "Window.Width"},
                                          {"--screenshot=" + folder.GetPath(), "is a folder"}})
    {
        const auto game = TryStart({argument});
        ASSERT_FALSE(game) << argument;
        EXPECT_EQ(game.error().kind, ErrorKind::BadInput);
        EXPECT_THAT(game.error().message, HasSubstr(cause));
    }
}

TEST_F(ClientTest, RunningOutOfGpuMemoryEndsTheGameWithTheCause)
{
    const auto game = Start({"--size=4096x4096", "--set=Render.MemoryLimit=32"});
    EXPECT_FALSE(game->RunFrame(Step) && game->RunFrame(Step));
    const Result<> stopped = game->Stop();
    ASSERT_FALSE(stopped);
    EXPECT_THAT(stopped.error().message, HasSubstr("out of memory"));
}
}
}

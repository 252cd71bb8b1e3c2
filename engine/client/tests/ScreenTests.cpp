#include "ClientFixture.h"

#include <lantern/assets/Primitives.h>
#include <lantern/core/Log.h>
#include <lantern/gameplay/PlayerController.h>
#include <lantern/scene/BodyComponent.h>
#include <lantern/scene/CameraComponent.h>
#include <lantern/scene/DebugDraw.h>
#include <lantern/scene/NavigationScene.h>
#include <lantern/scene/SceneViewComponent.h>

namespace lantern
{
namespace
{
class ScreenTest : public ClientTest
{
protected:
    /// A place far from the map's cube, with a green one 5 m in front of it.
    static Actor& SpawnLookout(World& world)
    {
        auto& cube = world.SpawnActor<Actor>()->AddComponent<MeshComponent>("Mesh");
        cube.SetModel(shapes::Cube);
        cube.SetColor({0, 1, 0});
        cube.SetGlow(1);
        cube.SetRelativeTransform({.location = {1000, 0, -5}, .scale = Vec3(4)});
        Actor& lookout = *world.SpawnActor<Actor>();
        lookout.AddComponent<CameraComponent>("Camera").SetRelativeLocation({1000, 0, 0});
        return lookout;
    }

    static std::ptrdiff_t CountLitPixels(Application& game)
    {
        EXPECT_TRUE(game.RunFrame(Step));
        return std::ranges::count_if(Get<Renderer>(game).CaptureLastFrame().value().pixels,
                                     [](Image::Pixel pixel) { return pixel.g > 80; });
    }
};

TEST_F(ScreenTest, EachLocalPlayerHasAPart)
{
    const auto game = Start();
    GameInstance& instance = *game->GetEngine().GetGameInstance();
    Actor& lookout = SpawnLookout(*instance.GetWorld());
    LocalPlayer& second = *instance.AddLocalPlayer().value();
    second.GetController()->SetViewTarget(&lookout);
    EXPECT_EQ(Look(*game, 48, 16), "red");
    EXPECT_EQ(Look(*game, 48, 48), "green");
    instance.RemoveLocalPlayer(second);
    EXPECT_EQ(Look(*game), "red");
    EXPECT_EQ(Look(*game, 48, 48), "dark");
    EXPECT_TRUE(game->Stop());
}

TEST_F(ScreenTest, AViewDrawsToATextureOrToAPartOfTheWindow)
{
    const auto game = Start();
    auto& view = SpawnLookout(*game->GetEngine().GetWorld()).AddComponent<SceneViewComponent>("View");
    view.area = {0, 0, 0.25F, 0.25F};
    EXPECT_EQ(Look(*game, 12, 8), "green");
    EXPECT_EQ(Look(*game), "red");

    view.target = "Lookout";
    view.width = view.height = 32;
    MeshComponent& screen = FindCube(*game);
    screen.SetGlow(0);
    screen.SetMaterialParameter("Emissive", 1);
    screen.SetMaterialTexture("EmissiveMap", "/Engine/Targets/Lookout");
    EXPECT_EQ(Look(*game), "green");
    EXPECT_EQ(Look(*game, 12, 8), "dark");
    view.GetOwner().SetLocation({0, 1000, 0});
    view.width = 16;
    EXPECT_EQ(Look(*game), "dark");
    EXPECT_TRUE(game->Stop());
}

TEST_F(ScreenTest, AnotherWorldIsDrawnWhileItIsSeenAndThenReclaimed)
{
    const auto game = Start();
    const GameInstance& second = *game->GetEngine().AddGame("Green").value();
    const auto countScenes = [&] { return Get<Renderer>(*game).MeasureLastFrame().value().scenes; };
    EXPECT_EQ(Look(*game), "red");
    EXPECT_EQ(countScenes(), 1);

    auto& view = second.GetWorld()->SpawnActor<Actor>()->AddComponent<SceneViewComponent>("View");
    view.SetRelativeLocation({0, 0, 2});
    view.area = {0, 0, 0.25F, 0.25F};
    for (int round = 0; round < 2; ++round)
    {
        view.SetActive(true);
        EXPECT_EQ(Look(*game, 12, 8), "green");
        EXPECT_EQ(countScenes(), 2);
        view.SetActive(false);
        for (int frame = 0; frame < 130; ++frame)
            ASSERT_TRUE(game->RunFrame(Step));
        EXPECT_EQ(countScenes(), 1);
    }
    EXPECT_TRUE(game->Stop());
}

TEST_F(ScreenTest, DebugLinesShowCodeBodiesAndTheNavmesh)
{
    const auto game = Start();
    World& world = *game->GetEngine().GetWorld();
    Console& console = game->GetEngine().GetConsole();
    world.SpawnActor<Actor>()->AddComponent<BodyComponent>("Floor", [](BodyComponent& floor) {
        floor.SetBox({6, 1, 6});
        floor.SetRelativeLocation({0, -2, -2});
    });
    EXPECT_EQ(CountLitPixels(*game), 0);
    DrawDebugLine(world, {-2, 1, 0}, {2, 1, 0}, {0, 1, 0}, 1.5F * Step);
    EXPECT_GT(CountLitPixels(*game), 30);
    CountLitPixels(*game);
    for (const std::string variable : {"Render.ShowCollision", "Render.ShowNavigation"})
    {
        EXPECT_EQ(CountLitPixels(*game), 0);
        ASSERT_TRUE(console.Execute(variable + " 1"));
        CountLitPixels(*game);
        NavigationScene::Of(world).Flush();
        EXPECT_GT(CountLitPixels(*game), 60) << variable;
        ASSERT_TRUE(console.Execute(variable + " 0"));
    }
    EXPECT_TRUE(game->Stop());
}

TEST_F(ScreenTest, QualityMayChangeInPlay)
{
    const auto game = Start();
    for (const auto& [quality, hasOcclusion] : {std::pair("High", true), {"Auto", false}, {"medium", true}})
    {
        ASSERT_TRUE(game->GetEngine().GetConsole().Execute(Format("Render.Quality {}", quality)));
        EXPECT_EQ(Look(*game), "red");
        EXPECT_EQ(game->GetEngine().GetConsole().Execute("render.stats").value().contains("Occlusion"), hasOcclusion);
    }
    EXPECT_TRUE(game->Stop());
}
}
}

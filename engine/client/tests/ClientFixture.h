#pragma once

#include <lantern/core/Files.h>
#include <lantern/core/detail/ModuleRecord.h>
#include <lantern/engine/Application.h>
#include <lantern/render/detail/Renderer.h>
#include <lantern/scene/MeshComponent.h>

#include <gmock/gmock.h>

LN_DECLARE_MODULE_RECORD(ClientTests);

namespace lantern
{
/// Each map is dark but for one glowing cube, 5 m in front of the player.
class ClientTest : public testing::Test
{
protected:
    static constexpr float Step = World::FixedStepSeconds;

    void SetUp() override
    {
        ASSERT_TRUE(WriteFile(folder / "Test.lproj", R"({"Name": "Test", "DefaultMap": "/Game/Red"})"));
        for (const auto& [name, color] : {std::pair("Red", "1, 0, 0"), {"Green", "0, 1, 0"}})
            ASSERT_TRUE(WriteFile(folder / Format("Content/{}.lmap", name), Format(R"({{"Actors": {{
                "Sun": {{"Class": "Sun", "Intensity": 0, "SkyColor": [0, 0, 0], "HorizonColor": [0, 0, 0],
                         "GroundColor": [0, 0, 0]}},
                "Start": {{"Class": "PlayerStart", "Location": [0, 0, 5]}},
                "Cube": {{"Class": "Actor", "Components": {{"Mesh": {{"Class": "MeshComponent",
                    "Model": "/Engine/Shapes/Cube", "Color": [{}], "Glow": 0.5}}}}}}}}}})",
                                                                                   color)));
    }

    Result<std::unique_ptr<Application>> TryStart(std::vector<std::string> arguments = {})
    {
        arguments.insert(arguments.begin(), {"--project", folder.GetPath(), "--size=96x64", "--set=Window.OffScreen=1",
                                             "--set=Render.Software=1", "--set=Render.Validation=1"});
        LaunchOptions options = LN_TRY(LaunchOptions::Parse(arguments));
        options.linkedModules = {LanternModule_ClientTests()};
        return Application::Start(std::move(options));
    }

    std::unique_ptr<Application> Start(std::vector<std::string> arguments = {})
    {
        auto started = TryStart(std::move(arguments));
        LN_VERIFY(started, "{}", started.error().message);
        return std::move(*started);
    }

    template <class T>
    static T& Get(const Application& game)
    {
        return game.GetEngine().GetServices().Get<T>();
    }

    static MeshComponent& FindCube(const Application& game)
    {
        return *game.GetEngine().GetWorld()->FindActor("Cube")->FindComponent<MeshComponent>();
    }

    /// Runs a frame, and names the colour of a pixel.
    static std::string_view Look(Application& game, std::uint32_t x = 48, std::uint32_t y = 32)
    {
        EXPECT_TRUE(game.RunFrame(Step));
        const Image::Pixel pixel = Get<Renderer>(game).CaptureLastFrame().value().At(x, y);
        if (pixel.r > 150)
            return pixel.b > 150 && pixel.g < 100 ? "magenta" : "red";
        return pixel.g > 150 ? "green" : "dark";
    }

    TemporaryFolder folder;
};
}

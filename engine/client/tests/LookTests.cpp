#include "ClientFixture.h"

#include <lantern/core/Log.h>
#include <lantern/core/detail/Os.h>
#include <lantern/scene/LightComponents.h>
#include <lantern/scene/ParticleComponent.h>

#include <mutex>

namespace lantern
{
namespace
{
class LookTest : public ClientTest
{
protected:
    void Write(std::string_view file, std::string_view text) const
    {
        EXPECT_TRUE(WriteFile(folder / Format("Content/{}", file), text));
    }

    /// With a cube that shows only what its material gives.
    std::unique_ptr<Application> CookAndStart()
    {
        const std::string cooker = JoinPath(os::GetEngineBinaryFolder(), "lantern-cooker");
        EXPECT_EQ(os::RunProcess({{cooker, "cook", folder / "Content", folder / "Intermediates/Cooked/Game"}})
                      .value()
                      .exitStatus,
                  0);
        auto game = Start({"--set=Content.ReloadWith=" + cooker});
        FindCube(*game).SetGlow(0);
        FindCube(*game).SetColor({});
        return game;
    }

    /// The watcher works on a thread of its own.
    static bool ComesToShow(Application& game, FunctionRef<bool(Application&)> isShown)
    {
        for (const double deadline = os::NowSeconds() + 120; os::NowSeconds() < deadline; os::SleepSeconds(0.05))
            if (isShown(game))
                return true;
        return false;
    }

    static bool ShowsPlaceholder(Application& game)
    {
        return Look(game, 44, 30) == "magenta" || Look(game, 52, 30) == "magenta";
    }

    std::ptrdiff_t CountLogged(std::string_view part)
    {
        const std::scoped_lock lock(mutex_);
        return std::ranges::count_if(logged_, [&](const std::string& line) { return line.contains(part); });
    }

    static std::string MakeGlowShader(std::string_view light)
    {
        return Format("uniform vec3 Light = vec3(0, 1, 0);\nvoid Shade(inout Surface surface, Point point)\n"
                      "{{ surface.emissive = {}; }}",
                      light);
    }

private:
    std::mutex mutex_;
    std::vector<std::string> logged_;
    LogListener listener_{[this](LogLevel, std::string_view line) {
        const std::scoped_lock lock(mutex_);
        logged_.emplace_back(line);
    }};
};

TEST_F(LookTest, AShaderTakesParametersFromItsMaterialAndThenFromTheMesh)
{
    Write("Glow.lshader", MakeGlowShader("Light"));
    Write("Glow.lmaterial", R"({"Shader": "/Game/Glow.lshader"})");
    Write("Red.lmaterial", R"({"Parent": "/Game/Glow.lmaterial", "Parameters": {"Light": [1, 0, 0]}})");
    const auto game = CookAndStart();
    MeshComponent& cube = FindCube(*game);
    EXPECT_EQ(Look(*game), "dark");
    cube.SetMaterial("/Game/Glow.lmaterial");
    EXPECT_EQ(Look(*game), "green");
    cube.SetSlotMaterials({"/Game/Red.lmaterial"});
    EXPECT_EQ(Look(*game), "red");
    cube.SetMaterialParameter("Light", Color{0, 1, 0});
    cube.SetMaterialParameter("Lihgt", 1);
    EXPECT_EQ(Look(*game), "green");
    EXPECT_EQ(CountLogged("did you mean 'Light'"), 1);
    EXPECT_TRUE(game->Stop());
}

TEST_F(LookTest, AShaderMovesVerticesAndIsNotCulledWithinItsReach)
{
    Write("Shift.lshader", "vec3 Displace(Point point) { return vec3(-20, 0, 0); }");
    Write("Shift.lmaterial",
          R"({"Shader": "/Game/Shift.lshader", "Parameters": {"Emissive": [0, 1, 0], "Reach": 20}})");
    const auto game = CookAndStart();
    FindCube(*game).SetMaterial("/Game/Shift.lmaterial");
    EXPECT_EQ(Look(*game), "dark");
    FindCube(*game).SetRelativeLocation({20, 0, 0});
    EXPECT_EQ(Look(*game), "green");
    EXPECT_TRUE(game->Stop());
}

TEST_F(LookTest, WhatIsMissingOrBrokenIsAPlaceholderAndLoggedOnce)
{
    Write("Bad.lshader", MakeGlowShader("Lamp"));
    Write("BadShader.lmaterial", R"({"Shader": "/Game/Bad.lshader"})");
    Write("NoTexture.lmaterial", R"({"Parameters": {"BaseColorMap": "/Game/Absent.png"}})");
    Write("NoJson.lmaterial", "{");
    const auto game = CookAndStart();
    for (const auto& [material, logged] : {std::pair("/Game/BadShader.lmaterial", "Bad.lshader:3: error"),
                                           {"/Game/NoTexture.lmaterial", "/Game/Absent.png"},
                                           {"/Game/NoJson.lmaterial", "NoJson.lmaterial:1"},
                                           {"/Game/NoFile.lmaterial", "/Game/NoFile.lmaterial"}})
    {
        for (int use = 0; use < 2; ++use)
        {
            FindCube(*game).SetMaterial(material);
            EXPECT_TRUE(ShowsPlaceholder(*game)) << material;
            FindCube(*game).SetMaterial({});
            EXPECT_FALSE(ShowsPlaceholder(*game));
        }
        EXPECT_EQ(CountLogged(logged), 1) << material;
    }
    EXPECT_TRUE(game->Stop());
}

TEST_F(LookTest, ASavedShaderOrMaterialIsShownAndAnErrorNamesItsLine)
{
    Write("Glow.lshader", MakeGlowShader("Light"));
    Write("Glow.lmaterial", R"({"Shader": "/Game/Glow.lshader"})");
    const auto game = CookAndStart();
    FindCube(*game).SetMaterial("/Game/Glow.lmaterial");
    EXPECT_EQ(Look(*game), "green");

    // Saved until it is seen, as the watcher may not have had its first look yet.
    double nextSave = 0;
    ASSERT_TRUE(ComesToShow(*game, [&](Application& running) {
        if (os::NowSeconds() > nextSave)
        {
            Write("Glow.lshader", MakeGlowShader("Lamp"));
            nextSave = os::NowSeconds() + 5;
        }
        return ShowsPlaceholder(running);
    }));
    EXPECT_GT(CountLogged("Glow.lshader:3: error"), 0);
    Write("Glow.lshader", MakeGlowShader("Light.grb"));
    EXPECT_TRUE(ComesToShow(*game, [](Application& running) { return Look(running) == "red"; }));
    Write("Glow.lmaterial", R"({"Shader": "/Game/Glow.lshader", "Parameters": {"Light": [1, 0, 0]}})");
    EXPECT_TRUE(ComesToShow(*game, [](Application& running) { return Look(running) == "green"; }));
    EXPECT_TRUE(game->Stop());
}

TEST_F(LookTest, ALightShinesWhileItIsActive)
{
    const auto game = CookAndStart();
    auto& lamp = game->GetEngine().GetWorld()->SpawnActor<Actor>()->AddComponent<PointLightComponent>("Lamp");
    lamp.SetRelativeLocation({0, 0, 2});
    lamp.color = {0, 1, 0};
    EXPECT_EQ(Look(*game), "green");
    lamp.SetActive(false);
    EXPECT_EQ(Look(*game), "dark");
}

TEST_F(LookTest, ParticlesFlyAndDie)
{
    const auto game = CookAndStart();
    FindCube(*game).GetOwner().Destroy();
    auto& sparks = game->GetEngine().GetWorld()->SpawnActor<Actor>()->AddComponent<ParticleComponent>("Sparks");
    sparks.rate = sparks.spread = sparks.variation = 0;
    sparks.startSize = sparks.endSize = 1;
    sparks.startColor = sparks.endColor = {0, 1, 0};
    sparks.velocity = {2 / (10 * Step), 0, 0};
    sparks.lifetime = 10.5F * Step;
    EXPECT_EQ(Look(*game), "dark");
    sparks.Burst(3);
    EXPECT_EQ(Look(*game), "green");
    for (int frame = 0; frame < 8; ++frame)
        ASSERT_TRUE(game->RunFrame(Step));
    EXPECT_EQ(Look(*game), "dark");
    EXPECT_EQ(Look(*game, 70), "green");
    EXPECT_EQ(Look(*game, 70), "dark");
    EXPECT_TRUE(game->Stop());
}
}
}

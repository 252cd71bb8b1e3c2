#pragma once

#include <lantern/assets/AssetManager.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>
#include <lantern/core/TaskPool.h>
#include <lantern/core/detail/ModuleRecord.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/physics/detail/Runtime.h>
#include <lantern/physics/detail/StepThread.h>
#include <lantern/scene/PhysicsScene.h>
#include <lantern/world/detail/WorldDriver.h>

#include <gmock/gmock.h>

LN_DECLARE_MODULE_RECORD(Scene);

namespace lantern
{
MATCHER_P2(IsNear, expected, tolerance, "")
{
    *result_listener << Format("({}, {}, {})", arg.x, arg.y, arg.z);
    return glm::distance(arg, expected) <= tolerance;
}

/// What an engine gives its worlds.
struct EngineParts
{
    EngineParts()
    {
        EXPECT_TRUE(classes.AddModule(*LanternModule_Scene()));
        files.MountFolder("/Game", folder / "Content");
        files.MountFolder("/Intermediates", folder / "Intermediates");
        assets.AddBuiltInAssets();
        services.Set(&classes);
        services.Set(&files);
        services.Set(&assets);
        services.Set(&pool);
    }

    TemporaryFolder folder;
    ClassRegistry classes;
    FileSystem files;
    AssetManager assets{files};
    TaskPool pool{1};
    std::unique_ptr<physics::Runtime> runtime = physics::Runtime::Start().value();
    physics::StepThread thread{pool};
    Services services;
    ObjectHeap heap{services};
};

/// A world with physics, which starts to play with its first actor or frame.
struct PhysicsFixture : testing::Test, EngineParts
{
    void Start()
    {
        if (world.HasBegunPlay())
            return;
        driver.Initialize();
        driver.AdvanceTo(detail::PlayPhase::Playing);
    }

    /// An actor whose root is a cube of 1 m, or what `setUp` makes of it.
    BodyComponent& Spawn(
        BodyMotion motion, const Vec3& location, FunctionRef<void(BodyComponent&)> setUp = [](BodyComponent&) {})
    {
        Start();
        return world.SpawnActor<Actor>()->AddComponent<BodyComponent>("Body", [&](BodyComponent& body) {
            body.SetMotion(motion);
            body.SetRelativeLocation(location);
            setUp(body);
        });
    }
    /// Its top is at height 0.
    BodyComponent& SpawnFloor()
    {
        return Spawn(BodyMotion::Static, {0, -0.5F, 0}, [](BodyComponent& body) { body.SetBox({100, 1, 100}); });
    }
    BodyComponent& SpawnTrigger(const Vec3& location)
    {
        return Spawn(BodyMotion::Static, location, [](BodyComponent& body) { body.SetTrigger(true); });
    }

    /// Frames in which the step is joined before they end.
    void Run(int frames = 1, float dt = World::FixedStepSeconds)
    {
        Start();
        for (; frames > 0; --frames)
        {
            driver.BeginFrame(dt);
            driver.RunFixedSteps(true);
            driver.KickPhysics();
            driver.JoinPhysics();
            driver.RunStage(TickStage::FrameEnd);
        }
    }

    /// What a ray straight down finds there.
    BodyComponent* Probe(float x, const SceneFilter& filter = {})
    {
        return scene.Raycast({x, 50, 0}, {x, -50, 0}, filter).value_or({}).body;
    }

    WorldDriver driver{heap};
    World& world = driver.GetWorld();
    PhysicsScene& scene = world.AddService<PhysicsScene>(world, thread, physics::SimulationSettings());
};
}

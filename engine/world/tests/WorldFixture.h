#pragma once

#include "TestActors.h"
#include "TestSupport.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/TaskPool.h>
#include <lantern/core/detail/ModuleRecord.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/world/detail/Blueprints.h>
#include <lantern/world/detail/Maps.h>
#include <lantern/world/detail/WorldDriver.h>

LN_DECLARE_MODULE_RECORD(WorldTests);

namespace lantern::test
{
/// A world with no engine around it.
struct BareWorld
{
    explicit BareWorld(int workers = 0) : pool(workers)
    {
        Must(classes.AddModule(*LanternModule_WorldTests()));
        files.MountFolder("/Game", folder.GetPath());
        assets.AddBuiltInAssets();
        detail::AddBlueprintSource(classes, services);
        services.Set(&classes);
        services.Set(&files);
        services.Set(&assets);
        services.Set(&pool);
        services.Set(&observer);
        world = &driver.emplace(heap).GetWorld();
    }
    ~BareWorld() { observer = {}; }

    /// As /Game/Map.
    Result<> LoadMap(std::string_view text)
    {
        folder.Write("Map.lmap", text);
        const detail::MapFiles maps = LN_TRY(detail::ReadMapFiles(files, "/Game/Map"));
        LN_TRY(detail::LoadPersistentLevel(*world, maps));
        LN_TRY(detail::LoadSublevels(*world, maps));
        return detail::LoadLevelAssets(*world);
    }
    [[nodiscard]] std::string SaveMap() const
    {
        return detail::WriteLevel(*world, world->GetPersistentLevel()).ToText();
    }

    void Play()
    {
        driver->Initialize();
        driver->AdvanceTo(detail::PlayPhase::Playing);
    }

    void Frame(float dt = World::FixedStepSeconds)
    {
        using enum TickStage;
        driver->JoinPhysics();
        driver->BeginFrame(dt);
        for (const TickStage stage : {FrameStart, Paused, PrePhysics})
            driver->RunStage(stage);
        driver->RunFixedSteps(false);
        for (const TickStage stage : {DuringPhysics, PostPhysics, FrameEnd})
            driver->RunStage(stage);
        driver->KickPhysics();
    }

    /// The hooks that `work` causes, as "Class.Hook".
    std::vector<std::string> Record(FunctionRef<void()> work)
    {
        std::vector<std::string> hooks;
        observer.onHook = [&](Object& object, std::string_view hook) {
            hooks.push_back(Format("{}.{}", object.GetClass().GetName(), hook));
        };
        work();
        observer = {};
        return hooks;
    }
    std::vector<std::string> RecordFrame()
    {
        return Record([this] { Frame(); });
    }

    Scratch folder;
    ClassRegistry classes;
    FileSystem files;
    AssetManager assets{files};
    TaskPool pool;
    Observer observer;
    Services services;
    ObjectHeap heap{services};
    std::optional<WorldDriver> driver;
    World* world;
};

struct PlayingWorld : testing::Test, BareWorld
{
    PlayingWorld() { Play(); }
};
}

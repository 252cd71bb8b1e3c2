#pragma once

#include "TestGame.h"
#include "TestSupport.h"

#include <lantern/core/detail/ModuleRecord.h>
#include <lantern/engine/Application.h>

LN_DECLARE_MODULE_RECORD(EngineTests);

namespace lantern::test
{
/// A project on disk with two maps, and a headless engine that runs it.
struct RunningGame
{
    RunningGame()
    {
        folder.Write("Test.lproj", R"({"Name": "Test", "DefaultMap": "/Game/First", "GameMode": "NotingMode",
                                       "GameInstance": "NotingInstance"})");
        folder.Write("Config/Engine.ini", "[Engine]\nClass=NotingEngine");
        folder.Write("Content/First.lmap", R"({"Actors": {"Prop": {"Class": "NotingProp"},
            "West": {"Class": "PlayerStart", "Location": [-5, 0, 0]},
            "East": {"Class": "PlayerStart", "Location": [5, 0, 0], "Rotation": [0, 90, 0], "StartTag": "East"}}})");
        folder.Write("Content/Maps/Second.lmap", R"({"Settings": {"GameMode": "GameModeBase"}})");
        options.project = folder.GetPath();
    }

    Result<> TryStart(std::string url = "")
    {
        options.url = std::move(url);
        nextJournal = &journal;
        application = LN_TRY(Application::Start(options));
        return {};
    }
    void Start(std::string url = "") { Must(TryStart(std::move(url))); }
    bool Frame() const { return application->RunFrame(1.0F / 60); }
    Journal TakeJournal() { return std::exchange(journal, {}); }

    [[nodiscard]] Engine& GetEngine() const { return application->GetEngine(); }
    [[nodiscard]] World& GetWorld() const { return *GetEngine().GetWorld(); }
    [[nodiscard]] GameInstance& GetGame() const { return *GetEngine().GetGameInstance(); }
    [[nodiscard]] GameModeBase& GetMode() const { return *GetGameMode(GetWorld()); }
    [[nodiscard]] PlayerController& GetPlayer() const { return *GetGame().GetLocalPlayers().front()->GetController(); }

    Scratch folder;
    Journal journal;
    LaunchOptions options{.isHeadless = true, .linkedModules = {LanternModule_EngineTests()}};
    std::unique_ptr<Application> application;
};

struct Game : testing::Test, RunningGame
{
};
}

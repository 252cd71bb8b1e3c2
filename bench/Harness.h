#pragma once

#include <lantern/core/Files.h>
#include <lantern/core/FunctionRef.h>
#include <lantern/core/Json.h>
#include <lantern/engine/Application.h>

#include <functional>
#include <optional>
#include <vector>

namespace lantern::bench
{
inline constexpr float FrameSeconds = 1.0F / 60;
inline constexpr std::uint32_t MoverCount = 100'000;

/// Each returns its figures by key.
Result<Json> MeasureStartup();
Result<Json> MeasureTick();
Result<Json> MeasureSpawn();
Result<Json> MeasurePlugins();
Result<Json> MeasurePhysics();
Result<Json> MeasureCollect();
Result<Json> MeasureLoad();
Result<Json> MeasureReplication();
Result<Json> MeasureCharacter();
Result<Json> MeasurePak();
Result<Json> MeasureScript();
Result<Json> MeasureEditor();
Result<Json> MeasureRender(std::int64_t cubeCount);

/// A project with nothing but its name, in a folder that goes with it.
class BlankProject
{
public:
    BlankProject();
    [[nodiscard]] const std::string& GetPath() const { return folder_.GetPath(); }

private:
    TemporaryFolder folder_;
};

/// A game in the empty map, with this program's classes. It is headless unless it is given a size.
class Game
{
public:
    explicit Game(LaunchOptions options = {});
    [[nodiscard]] Engine& GetEngine() const { return application_->GetEngine(); }
    [[nodiscard]] World& GetWorld() const { return *application_->GetEngine().GetWorld(); }
    [[nodiscard]] const std::string& GetProjectFolder() const { return project_.GetPath(); }
    void RunFrame() { application_->RunFrame(FrameSeconds); }

private:
    BlankProject project_;
    std::unique_ptr<Application> application_;
};

/// Spawns MoverCount actors and replaces them all a few times over, at random, so that nothing lies where it was first
/// put.
void SpawnWithChurn(Game& game, const std::vector<const Class*>& classes);

double Median(std::vector<double> samples);
double TimeSeconds(FunctionRef<void()> work);
/// The median seconds of each piece of work. They take turns, so that a change in the machine's speed meets them
/// all, and each turn starts with a run that is not timed, to fill the caches.
std::vector<double> TimeInTurns(const std::vector<std::function<void()>>& works, int turns, int runsPerTurn);
/// To four significant digits; null for nothing.
Json Figure(std::optional<double> value);

/// The command that runs one of the scripts in bench/godot, or nothing if Godot is not installed.
std::optional<std::vector<std::string>> GetGodotCommand(std::string_view script);
/// One of the figures that bench.gd prints. The script runs once, whichever are asked for.
Result<std::optional<double>> GetGodotNanoseconds(std::string_view label);
}

#include "Harness.h"

#include <lantern/core/Text.h>
#include <lantern/core/detail/ModuleRecord.h>
#include <lantern/core/detail/Os.h>
#include <lantern/modules/detail/LoadPlan.h>
#include <lantern/world/World.h>

#include <algorithm>

LN_DECLARE_MODULE_RECORD(Bench);

namespace lantern::bench
{
BlankProject::BlankProject()
{
    const Result<> written = WriteFile(folder_ / "Blank.lproj", R"({"Name": "Blank"})");
    LN_VERIFY(written, "{}", written.error().message);
}

Game::Game(LaunchOptions options)
{
    if (options.project == LaunchOptions().project)
        options.project = project_.GetPath();
    options.isHeadless = !options.size;
    // It stands still while its references run.
    options.variables.emplace_back("Core.HangSeconds", "0");
    options.linkedModules = {LanternModule_Bench()};
    auto started = Application::Start(std::move(options));
    LN_VERIFY(started, "{}", started.error().message);
    application_ = std::move(*started);
}

void SpawnWithChurn(Game& game, const std::vector<const Class*>& classes)
{
    Random random(1);
    const auto spawn = [&] { return game.GetWorld().SpawnActor<Actor>(*classes[random.Below(classes.size())]); };
    std::vector<Handle<Actor>> actors(MoverCount);
    std::ranges::generate(actors, spawn);
    for (int round = 0; round < 20; ++round)
    {
        for (std::uint32_t picked = 0; picked < MoverCount / 5; ++picked)
            if (Actor* actor = actors[random.Below(MoverCount)].Get())
                actor->Destroy();
        game.RunFrame();
        for (Handle<Actor>& actor : actors)
            actor = actor ? actor : spawn();
    }
    game.RunFrame();
}

double Median(std::vector<double> samples)
{
    std::ranges::sort(samples);
    return samples[samples.size() / 2];
}

double TimeSeconds(FunctionRef<void()> work)
{
    const double start = os::NowSeconds();
    work();
    return os::NowSeconds() - start;
}

std::vector<double> TimeInTurns(const std::vector<std::function<void()>>& works, int turns, int runsPerTurn)
{
    std::vector<std::vector<double>> samples(works.size());
    for (int turn = 0; turn < turns; ++turn)
    {
        for (std::size_t work = 0; work < works.size(); ++work)
        {
            works[work]();
            for (int run = 0; run < runsPerTurn; ++run)
                samples[work].push_back(TimeSeconds(works[work]));
        }
    }
    std::vector<double> medians(works.size());
    std::ranges::transform(samples, medians.begin(), Median);
    return medians;
}

Json Figure(std::optional<double> value)
{
    return value ? Json(ParseNumber(Format("{:.4g}", *value)).value_or(*value)) : Json();
}

std::optional<std::vector<std::string>> GetGodotCommand(std::string_view script)
{
    const std::string searchPath = os::GetEnvironment("PATH").value_or("");
    for (const std::string_view folder : Split(searchPath, ':'))
        if (std::string program = JoinPath(folder, "godot3-server"); IsFile(program))
            return std::vector<std::string>{
                std::move(program), "--path", FindEngineRoot().value_or("") + "/bench/godot", "--fixed-fps", "60", "-s",
                std::string(script)};
    return std::nullopt;
}

Result<std::optional<double>> GetGodotNanoseconds(std::string_view label)
{
    using enum os::ProcessOptions::Stream;
    const std::optional<std::vector<std::string>> command = GetGodotCommand("bench.gd");
    if (!command)
        return std::nullopt;
    static const Result<os::ProcessResult> Run =
        os::RunProcess({.arguments = *command, .output = Capture, .errors = Capture});
    const os::ProcessResult run = LN_TRY(Run);
    for (const std::string_view line : Split(run.output, '\n'))
        if (const std::vector<std::string_view> words = Split(line, ' '); words.size() == 2 && words[0] == label)
            return ParseNumber(words[1]);
    return Failure("Godot printed no {}: {}", label, run.errors);
}
}

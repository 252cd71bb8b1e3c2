#include "Harness.h"

#include <lantern/core/detail/Os.h>
#include <lantern/modules/detail/LoadPlan.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/scripting/detail/ScriptControl.h>
#include <lantern/world/World.h>

namespace lantern::bench
{
namespace
{
void SpawnScripts(Game& game, std::string_view kind)
{
    std::vector<const Class*> classes(8);
    for (std::size_t number = 0; number < classes.size(); ++number)
        classes[number] = game.GetEngine().GetServices().Get<ClassRegistry>().Find(Format("{}{}", kind, number));
    SpawnWithChurn(game, classes);
}

Result<> CheckScriptsMoved(const Game& game)
{
    std::uint32_t moved = 0;
    game.GetWorld().ForEach<Actor>([&](Actor& actor) {
        Vec3 position = actor.GetLocation();
        if (const Function* function = actor.GetClass().FindFunction("GetPosition"))
            function->call(actor, {}, &position);
        moved += actor.GetClass().GetModuleName() == "Scripts" && position.x > 1 ? 1 : 0;
    });
    if (moved != MoverCount)
        return Failure("{} of {} scripts moved, so the figures mean nothing", moved, MoverCount);
    return {};
}

// Eight classes, each with a graph of its own.
Result<> SpawnGraphs(Game& game, const BlankProject& project)
{
    const std::string graph =
        LN_TRY(ReadFile(LN_TRY(FindEngineRoot()) + "/bench/scripts/GraphMover.lclass", MaxSettingsFileSize));
    std::vector<const Class*> classes;
    for (int number = 0; number < 8; ++number)
    {
        LN_TRY(WriteFile(JoinPath(project.GetPath(), Format("Content/GraphMover{}.lclass", number)), graph));
        classes.push_back(LN_TRY(LoadClass<Actor>(game.GetWorld(), Format("GraphMover{}", number))).Get());
    }
    SpawnWithChurn(game, classes);
    return {};
}

Result<> CheckGraphsMoved(const Game& game)
{
    std::uint32_t moved = 0;
    game.GetWorld().ForEach<Actor>([&](const Actor& actor) {
        if (const Property* position = actor.GetClass().FindProperty("Position"))
            position->Inspect(&actor,
                              [&](const void* value) { moved += static_cast<const Vec3*>(value)->x > 1 ? 1 : 0; });
    });
    if (moved != MoverCount)
        return Failure("{} of {} graphs moved, so the figures mean nothing", moved, MoverCount);
    return {};
}

// From a save to the frame in which the new code is loaded, at 60 frames a second. Each text is new to the cache.
Result<double> TimeReloads(const BlankProject& project)
{
    Game game({.project = project.GetPath()});
    const auto& scripts = game.GetEngine().GetServices().Get<detail::ScriptControl>();
    std::vector<double> samples;
    for (int save = 1; save <= 5; ++save)
    {
        const double start = os::NowSeconds();
        LN_TRY(WriteFile(
            JoinPath(project.GetPath(), "Scripts/Edited.cs"),
            Format(
                "public partial class Edited : Actor {{ [Property] public partial long Stamp {{ get; set; }} = {}; }}",
                os::NowNanoseconds())));
        for (; scripts.CountLoads() == save; game.RunFrame())
        {
            if (os::NowSeconds() - start > 60)
                return Failure("a saved script was not reloaded");
            os::SleepSeconds(FrameSeconds);
        }
        samples.push_back(os::NowSeconds() - start);
    }
    return Median(samples);
}
}

Result<Json> MeasureScript()
{
    const BlankProject project;
    LN_TRY(WriteFile(JoinPath(project.GetPath(), "Scripts/Movers.cs"),
                     LN_TRY(ReadFile(LN_TRY(FindEngineRoot()) + "/bench/scripts/Movers.cs", MaxSettingsFileSize))));
    Json figures = Json::Object();
    {
        const LaunchOptions options{.project = project.GetPath(), .variables = {{"Scripts.Reload", "0"}}};
        Game fields(options);
        const auto* scripts = fields.GetEngine().GetServices().Find<detail::ScriptControl>();
        if (!scripts)
            return Failure("the script benchmark needs .NET, which './lantern bench script' installs");
        Game properties(options);
        Game transforms(options);
        const BlankProject graphProject;
        Game graphs({.project = graphProject.GetPath()});
        LN_TRY(SpawnGraphs(graphs, graphProject));
        SpawnScripts(fields, "ScriptMover");
        SpawnScripts(properties, "ScriptHolder");
        SpawnScripts(transforms, "ScriptMarker");
        const std::vector<double> seconds = TimeInTurns({[&] { fields.RunFrame(); }, [&] { properties.RunFrame(); },
                                                         [&] { transforms.RunFrame(); }, [&] { graphs.RunFrame(); }},
                                                        15, 12);
        for (const Game* game : {&fields, &properties, &transforms})
            LN_TRY(CheckScriptsMoved(*game));

        LN_TRY(CheckGraphsMoved(graphs));
        constexpr int Frames = 20;
        const std::uint64_t crossingsBefore = scripts->CountTickCrossings();
        // .NET counts by thread, so this is all three games'.
        const std::int64_t bytesBefore = scripts->MeasureMemory(false).allocatedBytes;
        for (int frame = 0; frame < Frames; ++frame)
            for (Game* game : {&fields, &properties, &transforms})
                game->RunFrame();
        const auto bytes = static_cast<double>(scripts->MeasureMemory(false).allocatedBytes - bytesBefore);

        figures.Add("script_ns", Figure(seconds[0] * 1e9 / MoverCount));
        figures.Add("graph_ns", Figure(seconds[3] * 1e9 / MoverCount));
        figures.Add("godot_ns", Figure(LN_TRY(GetGodotNanoseconds("tick_script"))));
        figures.Add("bytes_allocated_per_frame", Figure(bytes / Frames));
        figures.Add("crossings_per_frame", (scripts->CountTickCrossings() - crossingsBefore) / Frames);
        figures.Add("property_ns", Figure(seconds[1] * 1e9 / MoverCount));
        figures.Add("moved_ns", Figure(seconds[2] * 1e9 / MoverCount));
    }
    figures.Add("reload_ms", Figure(LN_TRY(TimeReloads(project)) * 1000));
    return figures;
}
}

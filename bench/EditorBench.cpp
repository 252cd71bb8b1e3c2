#include "Harness.h"

#include <lantern/core/detail/Os.h>
#include <lantern/core/detail/TraceListener.h>

namespace lantern::bench
{
namespace
{
// A tenth hang from the one before, so that the outliner has a tree to show.
std::string WriteYard(std::size_t count)
{
    std::string actors;
    for (std::size_t index = 0; index < count; ++index)
        actors += Format(R"(
            "Crate{}": {{"Class": "Actor", "Location": [{}, 0.5, {}], {} "Components": {{
                "Mesh": {{"Class": "MeshComponent", "Model": "/Engine/Shapes/Cube"}}}}}},)",
                         index, index % 300 * 3, index / 300 * 3,
                         index % 10 == 9 ? Format(R"("AttachTo": "Crate{}",)", index - 1) : "");
    return Format(R"({{"Actors": {{{}}}}})", actors);
}

struct EditorCosts
{
    double panelsMs = 0;
    double openMs = 0;
    double duplicateMs = 0;
    double deleteMs = 0;
    double autosaveMs = 0;
    double autosaveWrittenMs = 0;
};

/// The milliseconds of each of the editor's trace events of one name.
struct EditorEvents
{
    std::string_view name;
    std::vector<double> times;
    detail::TraceListener listener{[this](std::string_view category, std::string_view each, double seconds) {
        if (category == "editor" && each == name)
            times.push_back(seconds * 1e3);
    }};
};

/// With the panels of the next frame, in which the outliner lists the actors again.
Result<double> TimeEdit(Game& game, std::string_view item)
{
    Result<std::string> done;
    const double seconds =
        TimeSeconds([&] { done = game.GetEngine().GetConsole().Execute(Format("editor.do Edit/{}", item)); });
    LN_TRY(std::move(done));
    EditorEvents panels{"Panels"};
    game.RunFrame();
    return seconds * 1e3 + panels.times.at(0);
}

Result<> MeasureAutosave(Game& game, const std::string& map, EditorCosts& costs)
{
    EditorEvents autosaves{"Autosave"};
    while (autosaves.times.empty())
        game.RunFrame();
    costs.autosaveMs = autosaves.times.front();
    const std::string copy = Format("{}/Editor/Autosaves/1/{}.1.json", game.GetEngine().GetSavedFolder(), map);
    costs.autosaveWrittenMs = costs.autosaveMs + 1e3 * TimeSeconds([&] {
                                                     for (int waits = 0; waits < 60'000 && !IsFile(copy); ++waits)
                                                         os::SleepSeconds(0.001);
                                                 });
    return IsFile(copy) ? Result<>() : Failure("no autosave was written");
}

Result<EditorCosts> MeasureEditing(Game& game, std::size_t count)
{
    Console& console = game.GetEngine().GetConsole();
    LN_TRY(WriteFile(Format("{}/Content/Yard{}.lmap", game.GetProjectFolder(), count), WriteYard(count)));
    Result<std::string> opened;
    EditorCosts costs{
        .openMs = 1e3 * TimeSeconds([&] { opened = console.Execute(Format("editor.open /Game/Yard{}.lmap", count)); })};
    LN_TRY(std::move(opened));

    EditorEvents panels{"Panels"};
    constexpr std::size_t FrameCount = 600;
    for (std::size_t frame = 0; frame < FrameCount; ++frame)
    {
        // The selection and the camera jump all over the map, which also keeps the editor from resting.
        LN_TRY(console.Execute(Format("editor.select Crate{}", frame * 7919 % count)));
        LN_TRY(console.Execute("editor.do View/Focus"));
        game.RunFrame();
    }
    if (panels.times.size() != FrameCount)
        return Failure("the panels were not drawn in every frame, so the figures mean nothing");
    costs.panelsMs = Median(panels.times);

    std::vector<double> duplicates;
    std::vector<double> deletes;
    for (std::size_t turn = 1; turn <= 5; ++turn)
    {
        LN_TRY(console.Execute(Format("editor.select Crate{}", count - 10 * turn)));
        duplicates.push_back(LN_TRY(TimeEdit(game, "Duplicate")));
        deletes.push_back(LN_TRY(TimeEdit(game, "Delete")));
    }
    costs.duplicateMs = Median(duplicates);
    costs.deleteMs = Median(deletes);
    LN_TRY(MeasureAutosave(game, Format("Yard{}.lmap", count), costs));
    return costs;
}
}

Result<Json> MeasureEditor()
{
    Game game({.isEditor = true,
               .variables = {{"Window.OffScreen", "1"}, {"Render.SkipFrames", "1"}, {"Render.Quality", "Low"}},
               .size = std::pair(1600, 900)});
    const EditorCosts small = LN_TRY(MeasureEditing(game, 1000));
    const EditorCosts large = LN_TRY(MeasureEditing(game, 100'000));
    Json figures = Json::Object();
    figures.Add("small_ms", Figure(small.panelsMs));
    figures.Add("large_ms", Figure(large.panelsMs));
    figures.Add("ratio", Figure(large.panelsMs / small.panelsMs));
    figures.Add("open_large_ms", Figure(large.openMs));
    figures.Add("duplicate_large_ms", Figure(large.duplicateMs));
    figures.Add("delete_large_ms", Figure(large.deleteMs));
    figures.Add("autosave_large_ms", Figure(large.autosaveMs));
    figures.Add("autosave_written_ms", Figure(large.autosaveWrittenMs));
    return figures;
}
}

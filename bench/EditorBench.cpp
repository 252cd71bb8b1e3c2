#include "Harness.h"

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
};

Result<EditorCosts> MeasureEditing(Game& game, std::size_t count)
{
    Console& console = game.GetEngine().GetConsole();
    LN_TRY(WriteFile(Format("{}/Content/Yard{}.lmap", game.GetProjectFolder(), count), WriteYard(count)));
    Result<std::string> opened;
    EditorCosts costs{
        .openMs = 1e3 * TimeSeconds([&] { opened = console.Execute(Format("editor.open /Game/Yard{}.lmap", count)); })};
    LN_TRY(std::move(opened));

    std::vector<double> frames;
    const detail::TraceListener listener([&](std::string_view category, std::string_view, double seconds) {
        if (category == "editor")
            frames.push_back(seconds * 1e3);
    });
    constexpr std::size_t FrameCount = 600;
    for (std::size_t frame = 0; frame < FrameCount; ++frame)
    {
        // It also keeps the editor from resting.
        LN_TRY(console.Execute(Format("editor.select Crate{}", count / 2)));
        game.RunFrame();
    }
    if (frames.size() != FrameCount)
        return Failure("the panels were not drawn in every frame, so the figures mean nothing");
    costs.panelsMs = Median(frames);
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
    return figures;
}
}

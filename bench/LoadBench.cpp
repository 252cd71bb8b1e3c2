#include "Harness.h"

#include <lantern/world/Streaming.h>

#include <algorithm>

namespace lantern::bench
{
namespace
{
std::string WriteCrates(std::size_t count)
{
    std::string actors;
    for (std::size_t index = 0; index < count; ++index)
        actors += Format(R"(
"Crate{}": {{"Class": "Actor", "Location": [{}, 0.5, {}], "Rotation": [0, {}, 0], "Components": {{
  "Mesh": {{"Class": "MeshComponent", "Model": "/Engine/Shapes/Cube"}}}}}},)",
                         index, index % 300, index / 300, index % 360);
    return Format(R"({{"Actors": {{{}}}}})", actors);
}
}

// The whole frame of a travel from the empty map, and the longest frame while the small map streams in.
Result<Json> MeasureLoad()
{
    constexpr std::array<std::size_t, 2> Counts{10'000, 100'000};
    Game game;
    for (const std::size_t count : Counts)
        LN_TRY(WriteFile(Format("{}/Content/Crates{}.lmap", game.GetProjectFolder(), count), WriteCrates(count)));
    const auto timeFrame = [&] { return TimeSeconds([&] { game.RunFrame(); }) * 1e3; };
    const auto open = [&](const std::string& url) {
        GetGameInstance(game.GetWorld())->OpenLevel(url);
        return timeFrame();
    };

    std::array<std::vector<double>, Counts.size()> loads;
    std::vector<double> worstFrames;
    for (int round = 0; round < 9; ++round)
    {
        for (std::size_t size = 0; size < Counts.size(); ++size)
        {
            loads[size].push_back(open(Format("/Game/Crates{}", Counts[size])));
            if (game.GetWorld().CountActors() < Counts[size])
                return Failure("the map did not load, so the figures mean nothing");
            open("/Engine/Maps/Empty");
        }
        const std::string path = Format("/Game/Crates{}", Counts[0]);
        double& worst = worstFrames.emplace_back();
        for (game.GetWorld().GetStreaming().LoadLevel(path); game.GetWorld().GetStreaming().IsLoading(path);)
            worst = std::max(worst, timeFrame());
        open("/Engine/Maps/Empty");
    }

    Json figures = Json::Object();
    figures.Add("small_ms", Figure(Median(loads[0])));
    figures.Add("large_ms", Figure(Median(loads[1])));
    figures.Add("ratio", Figure(Median(loads[1]) / Median(loads[0])));
    figures.Add("streamed_frame_ms", Figure(Median(worstFrames)));
    return figures;
}
}

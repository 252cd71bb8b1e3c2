#include "Harness.h"
#include "Movers.h"

namespace lantern::bench
{
// In groups of a hundred, as Godot's side is. The frame after each group frees them, and is counted too.
Result<Json> MeasureSpawn()
{
    constexpr int GroupCount = 1000;
    std::array<Marker*, 100> group{};
    Game game;
    const std::size_t objectsBefore = game.GetWorld().GetPersistentLevel().GetHeap().CountObjects();
    const auto spawnAndDestroy = [&] {
        for (int round = 0; round < GroupCount; ++round)
        {
            World& world = game.GetWorld();
            for (Marker*& actor : group)
                actor = world.SpawnActor<Marker>();
            for (Marker* actor : group)
                actor->Destroy();
            game.RunFrame();
        }
    };
    const double seconds = TimeInTurns({spawnAndDestroy}, 1, 41).front();
    if (game.GetWorld().GetPersistentLevel().GetHeap().CountObjects() != objectsBefore)
        return Failure("not every actor was freed, so the figures mean nothing");

    Json figures = Json::Object();
    figures.Add("actor_ns", Figure(seconds * 1e9 / (GroupCount * group.size())));
    figures.Add("godot_ns", Figure(LN_TRY(GetGodotNanoseconds("spawn_destroy"))));
    return figures;
}
}

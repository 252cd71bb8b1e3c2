#include "BareJolt.h"
#include "Harness.h"

#include <lantern/core/Random.h>
#include <lantern/core/TaskPool.h>
#include <lantern/scene/BodyComponent.h>

namespace lantern::bench
{
namespace
{
constexpr Vec3 FloorSize{400, 1, 400};
constexpr int TurnsPerFall = 18;
constexpr int StepsPerTurn = 10;

/// Eight loose layers of 25 by 25, which tumble into a heap.
std::vector<Vec3> PlaceBoxes()
{
    Random random(1);
    std::vector<Vec3> boxes;
    for (int layer = 0; layer < 8; ++layer)
        for (int row = 0; row < 25; ++row)
            for (int column = 0; column < 25; ++column)
                boxes.push_back(Vec3(column - 12, layer + 1, row - 12) * 2.F +
                                Vec3{random.Between(-0.45F, 0.45F), 0, random.Between(-0.45F, 0.45F)});
    return boxes;
}

BodyComponent& SpawnBox(World& world, BodyMotion motion, const Vec3& size, const Vec3& location)
{
    return world.SpawnActor<Actor>()->AddComponent<BodyComponent>("Body", [&](BodyComponent& body) {
        body.SetMotion(motion);
        body.SetBox(size);
        body.SetRelativeLocation(location);
    });
}

/// The seconds that Lantern and bare Jolt take for one fall. They take turns, so that a change in the machine's
/// speed meets both.
Result<std::pair<double, double>> TimeOneFall(std::span<const Vec3> places)
{
    Game game;
    World& world = game.GetWorld();
    const BodyComponent& floor = SpawnBox(world, BodyMotion::Static, FloorSize, {0, -FloorSize.y / 2, 0});
    std::vector<const BodyComponent*> boxes;
    for (const Vec3& place : places)
        boxes.push_back(&SpawnBox(world, BodyMotion::Dynamic, Vec3(1), place));
    BareJolt bare(FloorSize, places, world.GetServices().Get<TaskPool>().GetWorkerCount());

    std::pair<double, double> seconds;
    bool isWhole = true;
    for (int turn = 0; turn < TurnsPerFall; ++turn)
    {
        seconds.first += TimeSeconds([&] {
            for (int step = 0; step < StepsPerTurn; ++step)
                game.RunFrame();
            // Touching a body waits for the step that the last frame kicked, which must be counted too.
            std::ignore = floor.IsAwake();
        });
        seconds.second += TimeSeconds([&] {
            for (int step = 0; step < StepsPerTurn; ++step)
                isWhole &= bare.Step(FrameSeconds);
        });
    }

    game.RunFrame();
    for (std::size_t box = 0; box < boxes.size(); ++box)
        if (!isWhole || boxes[box]->GetOwner().GetLocation() != bare.GetLocation(box))
            return Failure("Lantern and bare Jolt did not simulate the same fall, so the figures mean nothing");
    return seconds;
}
}

// The mean of each step of a whole fall, from free flight to a heap, and the median of three falls.
Result<Json> MeasurePhysics()
{
    const std::vector<Vec3> places = PlaceBoxes();
    std::vector<double> frames;
    std::vector<double> bareSteps;
    for (int fall = 0; fall < 3; ++fall)
    {
        const auto [own, bare] = LN_TRY(TimeOneFall(places));
        frames.push_back(own * 1e3 / (TurnsPerFall * StepsPerTurn));
        bareSteps.push_back(bare * 1e3 / (TurnsPerFall * StepsPerTurn));
    }
    Json figures = Json::Object();
    figures.Add("frame_ms", Figure(Median(frames)));
    figures.Add("jolt_ms", Figure(Median(bareSteps)));
    return figures;
}
}

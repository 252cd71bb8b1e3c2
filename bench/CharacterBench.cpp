#include "BareCrowd.h"
#include "Harness.h"

#include <lantern/assets/Figure.h>
#include <lantern/character/Character.h>
#include <lantern/core/Random.h>
#include <lantern/gameplay/AIController.h>
#include <lantern/scene/NavigationScene.h>
#include <lantern/scene/detail/VisualScene.h>

namespace lantern::bench
{
namespace
{
/// Characters whose bots send them from goal to goal.
class Throng
{
public:
    Throng(const Plaza& plaza, bool isAnimated) : plaza_(plaza), game_({.variables = {{"Streaming.Wait", "1"}}})
    {
        World& world = game_.GetWorld();
        // Poses are sampled only in a world that is drawn.
        if (isAnimated)
            visuals_ = &world.AddService<VisualScene>();
        for (const Bounds& box : plaza.boxes)
            world.SpawnActor<Actor>()->AddComponent<BodyComponent>("Body", [&](BodyComponent& body) {
                body.SetBox(box.max - box.min);
                body.SetRelativeLocation((box.min + box.max) / 2.F);
            });
        for (const Vec3& start : plaza.starts)
        {
            Character& character = *world.SpawnActor<Character>({start + Up * 0.88F});
            if (isAnimated)
            {
                character.GetMesh().SetModel(figure::ModelPath);
                character.GetMesh().SetStateMachine(figure::StateMachinePath);
            }
            bots_.push_back({world.SpawnActor<AIController>(), &character, character.GetLocation()});
            bots_.back().controller->Possess(character);
        }
        NavigationScene::Of(world).Start();
        NavigationScene::Of(world).Flush();
    }

    void Step()
    {
        game_.RunFrame();
        if (visuals_)
            visuals_->TakeChanges([&](const VisualScene::Change& change) { poses += change.isPosed ? 1 : 0; });
        for (Bot& bot : bots_)
        {
            const Vec3 place = bot.character->GetLocation();
            mileage.Add(place - std::exchange(bot.place, place));
            if (!bot.controller->IsMoving())
                bot.controller->MoveToLocation(plaza_.goals[random_.Below(plaza_.goals.size())], GoalRadius);
        }
    }

    Mileage mileage;
    int poses = 0;

private:
    struct Bot
    {
        AIController* controller;
        Character* character;
        Vec3 place;
    };

    const Plaza& plaza_;
    Game game_;
    VisualScene* visuals_ = nullptr;
    Random random_{2};
    std::vector<Bot> bots_;
};
}

Result<Json> MeasureCharacter()
{
    constexpr int Count = 8 * 5 * Plaza::StartsPerSquare;
    constexpr int WarmingSteps = 300;
    constexpr int Turns = 30;
    constexpr int StepsPerTurn = 20;
    const Plaza plaza(8, 5);
    const Plaza tenth(2, 2);
    Throng many(plaza, false);
    Throng few(tenth, false);
    Throng animated(plaza, true);
    BareCrowd bare(plaza);
    const std::vector<std::function<void()>> steps{[&] { many.Step(); }, [&] { bare.Step(FrameSeconds); },
                                                   [&] { animated.Step(); }, [&] { few.Step(); }};
    for (const std::function<void()>& step : steps)
        for (int done = 0; done < WarmingSteps; ++done)
            step();
    const std::vector<double> seconds = TimeInTurns(steps, Turns, StepsPerTurn);

    const double walkerSeconds = Count * (WarmingSteps + Turns * (StepsPerTurn + 1.0)) * FrameSeconds;
    for (const Mileage& each : {many.mileage, bare.GetMileage()})
        if (each.level < 3 * walkerSeconds || each.climbed < Count / 2.0)
            return Failure("a crowd went {:.0f} m and climbed {:.0f} m, so the figures mean nothing", each.level,
                           each.climbed);
    if (animated.poses < Count * Turns * StepsPerTurn)
        return Failure("only {} poses were sampled, so the figures mean nothing", animated.poses);
    Json figures = Json::Object();
    figures.Add("ms", Figure(seconds[0] * 1e3));
    figures.Add("bare_ms", Figure(seconds[1] * 1e3));
    figures.Add("animation_ms", Figure((seconds[2] - seconds[0]) * 1e3));
    figures.Add("with_100_ms", Figure(seconds[3] * 1e3));
    figures.Add("speed", Figure(many.mileage.level / walkerSeconds));
    figures.Add("bare_speed", Figure(bare.GetMileage().level / walkerSeconds));
    return figures;
}
}

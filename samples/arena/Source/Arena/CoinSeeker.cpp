#include "CoinSeeker.h"

#include "Layers.h"
#include "Runner.h"

#include <lantern/scene/PhysicsScene.h>
#include <lantern/world/World.h>

using namespace lantern;

namespace
{
bool IsWallAhead(const Runner& runner, const Vec3& direction)
{
    const Vec3 from = runner.GetLocation();
    const std::optional<SceneHit> hit = PhysicsScene::Of(runner).SweepSphere(0.35F, from, from + direction * 1.6F,
                                                                             {.layers = layer::Bit(layer::Scenery)});
    return hit && hit->normal.y < 0.6F;
}
}

void CoinSeeker::ChooseTarget(const Runner& runner)
{
    // A little chance keeps bots that start alike from running alike.
    World& world = runner.GetWorld();
    const Coin* last = target_.Get();
    float leastEffort = 0;
    target_ = nullptr;
    world.ForEach<Coin>([&](const Coin& coin) {
        const Vec3 way = coin.GetLocation() - runner.GetLocation();
        const float effort = glm::length(way * Vec3(1, 4, 1)) * world.GetRandom().Between(1, 1.8F);
        if (coin.IsAvailable() && way.y < 2 && &coin != last && (!target_ || effort < leastEffort))
        {
            target_ = coin;
            leastEffort = effort;
        }
    });
    patience_ = 4;
}

void CoinSeeker::Steer(Runner& runner, float dt)
{
    patience_ -= dt;
    if (!target_ || !target_->IsAvailable() || patience_ <= 0)
        ChooseTarget(runner);
    if (!target_)
    {
        runner.SetMoveInput(Vec3(0));
        return;
    }

    const Vec3 way = target_->GetLocation() - runner.GetLocation();
    const Vec3 straight = NormalizeOrZero({way.x, 0, way.z});
    Vec3 direction = straight;
    for (const float degrees : {0.0F, 45.0F, -45.0F, 90.0F, -90.0F})
    {
        direction = RotationFromDegrees({0, degrees, 0}) * straight;
        if (!IsWallAhead(runner, direction))
            break;
    }
    runner.SetMoveInput(direction * 0.75F);
    if (way.y > 0.6F && glm::length(way) < 4)
        runner.Jump();
}

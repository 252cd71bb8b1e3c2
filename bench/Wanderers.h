#pragma once

#include <lantern/gameplay/GameModeBase.h>
#include <lantern/world/World.h>

namespace lantern::bench
{
LN_CLASS()
class Idler : public Actor
{
    LN_BODY(Idler)
public:
    Idler() { AddComponent<SceneComponent>("Root"); }

    LN_PROPERTY()
    Replicated<int> value;
};

/// Walks at 3 m/s on uneven ground, always turning, within 60 m of where it began.
LN_CLASS()
class Wanderer : public Idler
{
    LN_BODY(Wanderer)
public:
    void BeginPlay() override
    {
        home_ = GetLocation();
        heading_ = GetWorld().GetRandom().Between(0, 6.28F);
    }
    void Tick(float dt) override
    {
        const Vec3 ahead(-std::sin(heading_), 0, -std::cos(heading_));
        const Vec3 away = GetLocation() - home_;
        heading_ +=
            (glm::length(away) > 60 && glm::dot(away, ahead) > 0 ? 3 : GetWorld().GetRandom().Between(-6, 6)) * dt;
        const Vec3 next = GetLocation() + ahead * (3 * dt);
        SetTransform({{next.x, std::sin(next.x / 4), next.z}, glm::angleAxis(heading_, Up)});
    }

private:
    Vec3 home_{0};
    float heading_ = 0;
};
}

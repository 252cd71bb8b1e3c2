#pragma once

#include <lantern/world/Actor.h>

#include <optional>

namespace lantern
{
/// A metre cube of water for Characters to swim in, which a map scales and turns about Up. It draws nothing.
LN_CLASS()
class CHARACTER_API WaterVolume : public Actor
{
    LN_BODY(WaterVolume)
public:
    WaterVolume() { AddComponent<SceneComponent>("Root"); }

    /// The height of the surface above a point, or nothing if it is in no water.
    [[nodiscard]] static std::optional<float> FindSurface(const World& world, const Vec3& point);

private:
    void OnFrameworkPostInitialize() final;
    void OnFrameworkTearDown() final;
};
}

#pragma once

#include <lantern/scene/ParticleComponent.h>

#include <span>

namespace lantern::detail
{
/// Moves the particles of a world that is drawn. Its random numbers are its own, and the same in every run.
class SCENE_API ParticleSimulation
{
public:
    /// Gives those that are then alive, the oldest first.
    std::span<const Particle> Advance(ParticleComponent& emitter, float seconds);

private:
    static void Step(ParticleComponent& emitter, const Transform& place, float seconds);

    std::uint32_t emitterCount_ = 0;
};
}

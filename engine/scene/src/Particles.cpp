#include <lantern/scene/detail/ParticleSimulation.h>

#include <algorithm>
#include <cmath>

namespace lantern
{
namespace
{
/// From 0 to 1.
float NextParticleShare(std::uint32_t& seed)
{
    seed ^= seed << 13U;
    seed ^= seed >> 17U;
    seed ^= seed << 5U;
    return static_cast<float>(seed >> 8U) / (1U << 24U);
}

Vec3 NextPointInCube(std::uint32_t& seed)
{
    return Vec3{NextParticleShare(seed), NextParticleShare(seed), NextParticleShare(seed)} * 2.0F - 1.0F;
}

detail::Particle MakeParticle(const ParticleComponent& emitter, const Transform& place, std::uint32_t& seed)
{
    Vec3 scatter = NextPointInCube(seed);
    while (glm::dot(scatter, scatter) > 1)
        scatter = NextPointInCube(seed);
    const auto vary = [&] { return 1 - std::clamp(emitter.variation, 0.0F, 0.99F) * NextParticleShare(seed); };
    return {.location = place.TransformPoint(NextPointInCube(seed) * emitter.area / 2.0F),
            .velocity = place.rotation * emitter.velocity + scatter * emitter.spread,
            .ageRate = 1 / (std::max(emitter.lifetime, 0.001F) * vary()),
            .scale = vary(),
            .angle = 2 * Pi * NextParticleShare(seed)};
}

void MoveParticle(detail::Particle& particle, const Vec3& acceleration, float keptSpeed, float seconds)
{
    const Vec3 before = std::exchange(particle.velocity, particle.velocity * keptSpeed + acceleration * seconds);
    particle.location += (before + particle.velocity) * (seconds / 2);
    particle.age += particle.ageRate * seconds;
}
}

void ParticleComponent::Burst(int count)
{
    burst_ = std::min(burst_ + std::clamp(count, 0, MaxParticles), MaxParticles);
}

std::span<const detail::Particle> detail::ParticleSimulation::Advance(ParticleComponent& emitter, float seconds)
{
    const Transform place = emitter.GetDrawnTransform();
    if (emitter.seed_ == 0)
    {
        emitter.seed_ = (++emitterCount_ * 0x9E3779B9U) | 1U;
        emitter.lastLocation_ = place.location;
        constexpr int PrewarmSteps = 32;
        for (int step = 0; emitter.prewarm && step < PrewarmSteps; ++step)
            Step(emitter, place, emitter.lifetime / PrewarmSteps);
    }
    Step(emitter, place, seconds);
    std::vector<Particle>& particles = emitter.particles_;
    for (int left = std::exchange(emitter.burst_, 0); left > 0 && particles.size() < ParticleComponent::MaxParticles;
         --left)
        particles.push_back(MakeParticle(emitter, place, emitter.seed_));
    return particles;
}

void detail::ParticleSimulation::Step(ParticleComponent& emitter, const Transform& place, float seconds)
{
    std::vector<Particle>& particles = emitter.particles_;
    const float keptSpeed = std::exp(-emitter.drag * seconds);
    for (Particle& particle : particles)
        MoveParticle(particle, emitter.acceleration, keptSpeed, seconds);

    // Each is born at its own moment of the frame, and where the emitter then was, so that a trail has no clumps.
    const Vec3 moved = place.location - std::exchange(emitter.lastLocation_, place.location);
    const float due = emitter.IsActive() && emitter.rate > 0 ? emitter.rate * seconds : 0;
    emitter.owed_ = std::min(emitter.owed_ + due, float{ParticleComponent::MaxParticles});
    while (due > 0 && emitter.owed_ >= 1)
    {
        const float share = std::min(--emitter.owed_ / due, 1.0F);
        if (particles.size() >= ParticleComponent::MaxParticles)
            continue;
        Particle& born = particles.emplace_back(MakeParticle(emitter, place, emitter.seed_));
        born.location -= moved * share;
        MoveParticle(born, emitter.acceleration, std::pow(keptSpeed, share), seconds * share);
    }
    std::erase_if(particles, [](const Particle& particle) { return !(particle.age < 1); });
}
}

#include "src/extract/Surroundings.h"

#include <lantern/scene/Atmosphere.h>
#include <lantern/scene/LightComponents.h>
#include <lantern/scene/Sun.h>
#include <lantern/world/World.h>

namespace lantern
{
namespace
{
template <class T>
const T& FindOrDefaults(const World& world)
{
    const T* found = world.FindActor<T>();
    return found ? *found : GetDefaults<T>();
}

Vec4 ToVec4(const Color& color)
{
    return {color.r, color.g, color.b, color.a};
}

Sprite DescribeParticle(const ParticleComponent& emitter, const detail::Particle& particle)
{
    const Vec4 color = glm::mix(ToVec4(emitter.startColor), ToVec4(emitter.endColor), particle.age);
    const float opacity =
        std::clamp(color.a, 0.0F, 1.0F) * (particle.age < emitter.fadeIn ? particle.age / emitter.fadeIn : 1);
    return {particle.location, glm::mix(emitter.startSize, emitter.endSize, particle.age) * particle.scale,
            particle.velocity * emitter.streak, particle.angle, Vec4(Vec3(color), emitter.additive ? 0 : 1) * opacity};
}
}

void ExtractSurroundings(const World& world, LookResolver& looks, RenderView& view)
{
    const Sun& sun = FindOrDefaults<Sun>(world);
    view.sun = {sun.GetRotation() * Forward, sun.color, sun.intensity, sun.shadowDistance};
    view.sky = {sun.skyColor,
                sun.horizonColor,
                sun.groundColor,
                sun.ambientIntensity,
                sun.haze,
                sun.clouds,
                sun.stars,
                looks.GetTexture(sun.panorama),
                sun.panoramaBrightness,
                glm::radians(sun.panoramaTurn)};
    const auto& air = FindOrDefaults<Atmosphere>(world);
    view.fog = {air.fogColor, air.fogDensity, air.GetLocation().y, air.fogFalloff};
    view.effects = {air.occlusion,         air.occlusionRadius,  air.bloom,
                    air.leastExposureGain, air.mostExposureGain, air.adaptationSeconds,
                    air.saturation,        air.contrast,         air.vignette};
}

void ExtractLights(const World& world, ScenePacket& scene)
{
    world.ForEach<PointLightComponent>([&](const PointLightComponent& light) {
        if (!light.IsRegistered() || !light.IsActive())
            return;
        const Transform place = light.GetDrawnTransform();
        RenderLight& added = scene.lights.emplace_back(place.location, Vec3(ToVec4(light.color)) * light.intensity,
                                                       light.range, place.rotation * Forward);
        if (const auto* spot = Cast<SpotLightComponent>(&light))
        {
            added.innerAngle = glm::radians(spot->innerAngle);
            added.outerAngle = glm::radians(spot->outerAngle);
        }
    });
}

void ExtractParticles(const World& world, detail::ParticleSimulation& simulation, float seconds, LookResolver& looks,
                      ScenePacket& scene)
{
    world.ForEach<ParticleComponent>([&](ParticleComponent& emitter) {
        if (!emitter.IsRegistered())
            return;
        const std::span<const detail::Particle> particles = simulation.Advance(emitter, seconds);
        if (particles.empty())
            return;
        scene.spriteGroups.emplace_back(particles.size(), particles[particles.size() / 2].location,
                                        looks.GetTexture(emitter.texture));
        for (const detail::Particle& particle : particles)
            scene.sprites.push_back(DescribeParticle(emitter, particle));
    });
}
}

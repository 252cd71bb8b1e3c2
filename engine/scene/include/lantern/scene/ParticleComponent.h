#pragma once

#include <lantern/object/AssetPath.h>
#include <lantern/world/SceneComponent.h>

#include <vector>

namespace lantern
{
namespace detail
{
class ParticleSimulation;

struct Particle
{
    Vec3 location{0};
    float age = 0; ///< From 0 to 1.
    Vec3 velocity{0};
    float ageRate = 0;
    float scale = 1;
    float angle = 0;
};
}

/// Gives off sparks, smoke or motes while it is active: unlit squares that face the camera, and move through the world
/// by themselves. They exist only where the world is drawn, and touch nothing in the game.
LN_CLASS()
class SCENE_API ParticleComponent : public SceneComponent
{
    LN_BODY(ParticleComponent)
public:
    /// No more are given off while so many of its own are alive.
    static constexpr int MaxParticles = 20000;

    /// Gives off that many at once.
    LN_FUNCTION()
    void Burst(int count);

    /// In a second.
    LN_PROPERTY(Edit, Min = 0)
    float rate = 20;
    /// Whether it is first seen as if it had long been running.
    LN_PROPERTY(Edit)
    bool prewarm = false;
    /// In seconds.
    LN_PROPERTY(Edit, Min = 0.001, Max = 600)
    float lifetime = 1;
    /// The size of the box that they start in.
    LN_PROPERTY(Edit, Min = 0)
    Vec3 area{0};
    /// At the start, along this component's axes.
    LN_PROPERTY(Edit)
    Vec3 velocity{0, 1, 0};
    /// Up to this speed is added, any way.
    LN_PROPERTY(Edit, Min = 0)
    float spread = 0.5F;
    /// Along the world's axes.
    LN_PROPERTY(Edit)
    Vec3 acceleration{0};
    /// They slow by a factor of e in 1 / this many seconds.
    LN_PROPERTY(Edit, Min = 0)
    float drag = 0;
    /// The share by which each one's lifetime and size may be less.
    LN_PROPERTY(Edit, Min = 0, Max = 0.99)
    float variation = 0.3F;

    /// In metres.
    LN_PROPERTY(Edit, Min = 0)
    float startSize = 0.2F;
    LN_PROPERTY(Edit, Min = 0)
    float endSize = 0.2F;
    /// Values above 1 glow.
    LN_PROPERTY(Edit, Min = 0)
    Color startColor;
    LN_PROPERTY(Edit, Min = 0)
    Color endColor{1, 1, 1, 0};
    /// The share of its life in which each fades in.
    LN_PROPERTY(Edit, Min = 0, Max = 1)
    float fadeIn = 0;
    /// Draws each as long as its way in this many seconds.
    LN_PROPERTY(Edit, Min = 0)
    float streak = 0;
    /// Whether they only add light, as fire does, or also hide what is behind them, as smoke does.
    LN_PROPERTY(Edit)
    bool additive = true;
    /// None is a soft disc.
    LN_PROPERTY(Edit)
    AssetPath texture;

private:
    friend class detail::ParticleSimulation;

    std::vector<detail::Particle> particles_;
    std::uint32_t seed_ = 0; ///< 0 until it is first drawn.
    float owed_ = 0;         ///< The part of a particle that the rate has not given off yet.
    int burst_ = 0;
    Vec3 lastLocation_{0};
};
}

#pragma once

#include <lantern/world/Actor.h>

namespace lantern
{
/// The world's fog, and how its pictures are developed. A world without one gets this class's defaults.
LN_CLASS()
class SCENE_API Atmosphere : public Actor
{
    LN_BODY(Atmosphere)
public:
    Atmosphere() { AddComponent<SceneComponent>("Root"); }

    LN_PROPERTY(Edit, Min = 0)
    Color fogColor{0.6F, 0.68F, 0.8F};
    /// The share of light that a metre of fog takes, at this actor's height. 0.01 is a mist.
    LN_PROPERTY(Edit, Min = 0, Max = 10)
    float fogDensity = 0;
    /// Upwards, the fog thins by a factor of e in 1 / this many metres. At 0 it is even, and hides the sky.
    LN_PROPERTY(Edit, Min = 0, Max = 10)
    float fogFalloff = 0.1F;

    /// How dark corners and creases get. The lowest quality has none.
    LN_PROPERTY(Edit, Min = 0, Max = 4)
    float occlusion = 1;
    /// In metres: how far from a corner that reaches.
    LN_PROPERTY(Edit, Min = 0.001)
    float occlusionRadius = 0.8F;
    /// How much of the light above white spreads as a glow.
    LN_PROPERTY(Edit, Min = 0, Max = 4)
    float bloom = 0.3F;

    /// The eye adapts: the picture is multiplied by a gain between these two that brings it nearest to mid grey.
    LN_PROPERTY(Edit, Min = 0.001, Max = 1000)
    float leastExposureGain = 1;
    LN_PROPERTY(Edit, Min = 0.001, Max = 1000)
    float mostExposureGain = 1;
    /// The time in which it goes about two thirds of the way.
    LN_PROPERTY(Edit, Min = 0)
    float adaptationSeconds = 1;

    /// 0 is grey.
    LN_PROPERTY(Edit, Min = 0, Max = 2)
    float saturation = 1;
    /// Above 1, what is brighter than mid grey gets brighter still, and the rest darker.
    LN_PROPERTY(Edit, Min = 0.1, Max = 2)
    float contrast = 1;
    /// The share of light that the picture's corners lose.
    LN_PROPERTY(Edit, Min = 0, Max = 1)
    float vignette = 0;
};
}

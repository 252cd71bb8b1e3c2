#pragma once

#include <lantern/object/AssetPath.h>
#include <lantern/world/Actor.h>

namespace lantern
{
/// The world's daylight and sky. It shines along its Forward. A world without one gets this class's defaults.
LN_CLASS()
class SCENE_API Sun : public Actor
{
    LN_BODY(Sun)
public:
    Sun() { AddComponent<SceneComponent>("Root").SetRelativeRotation(RotationFromDegrees({-50, 35, 0})); }

    LN_PROPERTY(Edit, Min = 0)
    Color color{1, 0.96F, 0.88F};
    /// At pi, a white surface that faces it is fully lit.
    LN_PROPERTY(Edit, Min = 0)
    float intensity = 3;
    /// How far from the camera shadows reach, in metres. Less makes them sharper, and 0 turns them off.
    LN_PROPERTY(Edit, Min = 0)
    float shadowDistance = 60;
    /// Scales the light that the sky gives, and so how dark shadows are.
    LN_PROPERTY(Edit, Min = 0)
    float ambientIntensity = 0.8F;
    LN_PROPERTY(Edit, Min = 0)
    Color skyColor{0.2F, 0.38F, 0.75F};
    LN_PROPERTY(Edit, Min = 0)
    Color horizonColor{0.7F, 0.78F, 0.88F};
    LN_PROPERTY(Edit, Min = 0)
    Color groundColor{0.22F, 0.2F, 0.18F};
    /// The share of the sun's light that the horizon and the fog give off on its side.
    LN_PROPERTY(Edit, Min = 0, Max = 2)
    float haze = 0.05F;
    /// From a clear sky to a covered one. They throw no shadow.
    LN_PROPERTY(Edit, Min = 0, Max = 1)
    float clouds = 0;
    /// How bright they are.
    LN_PROPERTY(Edit, Min = 0)
    float stars = 0;
    /// An image of all directions, by longitude and latitude, best a .hdr file. It takes the place of the colours, the
    /// clouds and the stars, both as the background and as light.
    LN_PROPERTY(Edit)
    AssetPath panorama;
    LN_PROPERTY(Edit, Min = 0)
    float panoramaBrightness = 1;
    /// In degrees about Up. At 0 the image's middle lies Forward.
    LN_PROPERTY(Edit)
    float panoramaTurn = 0;
};
}

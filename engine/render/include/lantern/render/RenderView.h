#pragma once

#include <lantern/core/Math.h>

#include <cstdint>
#include <memory>

namespace lantern
{
struct Texture;

/// Looks along Forward.
struct RenderCamera
{
    Vec3 location{0};
    Quat rotation{1, 0, 0, 0};
    float verticalFieldOfView = Pi / 3;
    float nearDistance = 0.1F;
    float farDistance = 2000;
};

struct RenderSun
{
    Vec3 direction{-0.45F, -0.8F, -0.4F}; ///< The way that its light travels.
    Color color{1, 0.96F, 0.9F};
    float intensity = 2.6F;    ///< Pi shows a white surface that faces it as white; 0 is no sun.
    float shadowDistance = 60; ///< From the camera; 0 is no shadow.
};

/// Both the background and the light that comes from everywhere. Sun.h says more of each.
struct RenderSky
{
    Color zenith{0.16F, 0.34F, 0.72F};
    Color horizon{0.62F, 0.72F, 0.84F};
    Color ground{0.24F, 0.23F, 0.22F};
    float ambientIntensity = 0.8F; ///< Scales its light, and not its picture.
    float haze = 0;
    float clouds = 0;
    float stars = 0;
    std::shared_ptr<const Texture> panorama; ///< Takes the place of the colours, clouds and stars.
    float panoramaBrightness = 1;
    float panoramaTurn = 0; ///< In radians about Up.
};

struct RenderFog
{
    Color color;
    float density = 0; ///< The share of light that a metre takes, at `height`.
    float height = 0;
    float falloff = 0; ///< It thins by a factor of e in 1 / falloff metres upwards.
};

/// Each does nothing as it is here. Atmosphere.h says more of them.
struct RenderEffects
{
    float occlusion = 0;
    float occlusionRadius = 1;
    float bloom = 0;
    float leastExposureGain = 1;
    float mostExposureGain = 1;
    float adaptationSeconds = 0;
    float saturation = 1;
    float contrast = 1;
    float vignette = 0;
};

/// One picture of one scene.
struct RenderView
{
    RenderCamera camera;
    RenderSun sun;
    RenderSky sky;
    RenderFog fog;
    RenderEffects effects;
    float exposure = 1;

    // For the engine only.

    std::uint32_t scene = 0; ///< A SceneId.
    /// Its part of the frame, in pixels. What lies outside is cut off before it is drawn, so by default it is the
    /// whole.
    glm::uvec2 corner{0};
    glm::uvec2 size{1U << 20U};
    /// A texture without pixels. The view is then drawn to that, at `size`, for materials to show.
    std::shared_ptr<const Texture> target;
};
}

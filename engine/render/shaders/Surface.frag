#version 460
#include "ReadSurface.glsl"
#include "Lighting.glsl"

// A sample far brighter than white would swamp the others in its pixel, and undo the anti-aliasing.
const float BrightestLight = 32;

// For a solid surface, alpha is the share of its light that ambient occlusion may take away.
layout(location = 0) out vec4 result;

vec3 PlaceholderPattern()
{
    const ivec2 cell = ivec2(gl_FragCoord.xy) / 8;
    return ((cell.x ^ cell.y) & 1) == 0 ? vec3(0.6, 0, 0.6) : vec3(0.02);
}

void main()
{
    Surface surface = ReadSurface();
    // This makes it a helper, which its neighbours' derivatives can still use.
    if (AlphaMode == Mask && surface.opacity < material.alphaCutoff)
        discard;

    const float side = gl_FrontFacing ? 1 : -1;
    surface.normal *= side;
    surface.clearcoatNormal *= side;
    const vec3 offset = worldLocation - frame.cameraLocation;
    const float reach = length(offset);
    const vec3 ray = offset / reach;

    vec3 unshadowed = vec3(0);
    vec3 light = surface.emissive;
    if (IsDetailed && (material.flags & IsUnlit) != 0)
        light += surface.color;
    else
        light += LightSurface(surface, worldLocation, normalize(worldNormal) * side, -ray, unshadowed);

    const bool isAdditive = AlphaMode == Blend && (material.flags & IsAdditive) != 0;
    if (frame.fogDensity > 0)
    {
        const float clear = SeeThroughFog(ray, reach);
        light = mix(isAdditive ? vec3(0) : FogLight(ray), light, clear);
        unshadowed *= clear;
    }
    const float share = clamp(Luminance(unshadowed) / (Luminance(light) + 1e-6), 0, 1);
    // What is not a number would spread over the picture with the bloom.
    light = mix(clamp(light * frame.exposure, 0, BrightestLight), vec3(0), isnan(light));
    if (IsDetailed && (material.flags & IsPlaceholder) != 0)
        light = PlaceholderPattern();
    result = AlphaMode == Blend ? vec4(light, isAdditive ? 0 : 1) * clamp(surface.opacity, 0, 1) : vec4(light, share);
}

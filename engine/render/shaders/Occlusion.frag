#version 460
#include "Frame.glsl"

// At half the picture's size: how much of the sky the nearby pixels hide, and the depth for the blur that follows.
layout(push_constant) uniform Arguments
{
    uint depthMap;
    float radius;
    uint tapCount;
};

layout(location = 0) out vec2 result;

// From the camera, along its axes.
vec3 Locate(ivec2 pixel, vec2 slope)
{
    const float depth = texelFetch(MAP(depthMap), clamp(pixel, ivec2(0), textureSize(MAP(depthMap), 0) - 1), 0).r;
    const vec2 screen = (vec2(pixel) + 0.5) * frame.pixelSize * 2 - 1;
    return vec3(screen * slope, 1) * (frame.depthToDistance.x / (depth + frame.depthToDistance.y));
}

// The nearer neighbour in depth is the one on the same surface.
vec3 StepAlong(ivec2 pixel, ivec2 axis, vec3 here, vec2 slope)
{
    const vec3 ahead = Locate(pixel + axis, slope) - here;
    const vec3 behind = here - Locate(pixel - axis, slope);
    const ivec2 inside = min(pixel, textureSize(MAP(depthMap), 0) - 1 - pixel) * axis;
    const bool isAtEdge = inside.x + inside.y <= 0;
    const bool takesAhead = isAtEdge ? pixel.x * axis.x + pixel.y * axis.y == 0 : abs(ahead.z) < abs(behind.z);
    return takesAhead ? ahead : behind;
}

void main()
{
    const vec2 slope = vec2(length(frame.cameraRight), length(frame.cameraDown));
    const ivec2 pixel = ivec2(gl_FragCoord.xy) * 2;
    const vec3 here = Locate(pixel, slope);
    const float reach = min(radius / (here.z * slope.y * 2), 0.12) / frame.pixelSize.y;
    result = vec2(0, min(here.z, 60000));
    if (reach < 2)
        return;

    const vec3 normal = normalize(cross(StepAlong(pixel, ivec2(0, 1), here, slope), StepAlong(pixel, ivec2(1, 0), here, slope)));
    // Each pixel of a square of 4 by 4 takes other taps, and the blur then takes their mean.
    const ivec2 cell = ivec2(gl_FragCoord.xy) & 3;
    const float phase = (float(cell.x + cell.y * 4) + 0.5) / 16;
    const float firstTurn = 2 * Pi * fract(phase * 7);
    vec2 direction = vec2(cos(firstTurn), sin(firstTurn));
    float hidden = 0;
    for (uint tap = 0; tap < tapCount; ++tap)
    {
        direction = mat2(-0.7373689, 0.6754903, -0.6754903, -0.7373689) * direction;
        const float share = (float(tap) + phase) / float(tapCount);
        const ivec2 other = pixel + ivec2(direction * (1.5 + share * share * reach));
        if (any(lessThan(other, ivec2(0))) || any(greaterThanEqual(other, textureSize(MAP(depthMap), 0))))
            continue;
        const vec3 offset = Locate(other, slope) - here;
        const float distanceSquared = dot(offset, offset) + 1e-8;
        hidden += max(dot(offset, normal) * inversesqrt(distanceSquared) - 0.1, 0) * max(1 - distanceSquared / Square(1.5 * radius), 0);
    }
    result.x = 3 * hidden / float(tapCount);
}

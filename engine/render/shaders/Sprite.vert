#version 460
#include "Frame.glsl"
#include "Fog.glsl"

layout(location = 0) in vec4 locationAndSize;
layout(location = 1) in vec4 streakAndAngle;
layout(location = 2) in vec4 spriteLight;

layout(location = 0) out vec2 corner;
layout(location = 1) flat out vec4 light;

void main()
{
    corner = vec2((0x32 >> gl_VertexIndex) & 1, (0x2C >> gl_VertexIndex) & 1) * 2 - 1;
    const mat2x3 axes = mat2x3(normalize(frame.cameraRight), normalize(frame.cameraDown));
    const vec2 streak = streakAndAngle.xyz * axes;
    const float stretch = length(streak);
    const vec2 along = stretch > 1e-5 ? streak / stretch : vec2(cos(streakAndAngle.w), sin(streakAndAngle.w));
    const vec2 offset = along * (corner.x * (locationAndSize.w + stretch)) + vec2(-along.y, along.x) * (corner.y * locationAndSize.w);
    gl_Position = frame.worldToClip * vec4(locationAndSize.xyz + axes * (offset / 2), 1);

    light = spriteLight;
    if (frame.fogDensity > 0)
    {
        const vec3 ray = normalize(locationAndSize.xyz - frame.cameraLocation);
        light.rgb = mix(FogLight(ray) * light.a, light.rgb, SeeThroughFog(ray, distance(locationAndSize.xyz, frame.cameraLocation)));
    }
    light.rgb = min(light.rgb * frame.exposure, 32);
}

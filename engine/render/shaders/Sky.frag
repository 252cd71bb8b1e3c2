#version 460
#include "Frame.glsl"
#include "Sky.glsl"

layout(location = 0) in vec2 screen;
layout(location = 0) out vec4 result;

void main()
{
    const vec3 ray = normalize(frame.cameraForward + frame.cameraRight * screen.x + frame.cameraDown * screen.y);
    const float fromSun = 1 - dot(ray, frame.toSun);
    const float disc = 1 - smoothstep(1.2e-4, 2e-4, fromSun);
    const float glow = 0.12 / (1 + 150 * fromSun) * Square(clamp(1 - fromSun, 0, 1));
    const vec3 sun = frame.sunLight * (4 * disc + glow) * smoothstep(-0.02, 0.0, ray.y);
    result = vec4(min((SkyColor(ray.y) + sun) * frame.exposure, 32), 1);
}

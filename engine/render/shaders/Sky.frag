#version 460
#include "Frame.glsl"
#include "Sky.glsl"

layout(location = 0) in vec2 screen;
layout(location = 0) out vec4 result;

vec3 SunDisc(vec3 ray)
{
    const float fromSun = 1 - dot(ray, frame.toSun);
    const float disc = 1 - smoothstep(1.2e-4, 2e-4, fromSun);
    const float glow = 0.12 / (1 + 150 * fromSun) * Square(clamp(1 - fromSun, 0, 1));
    return frame.sunLight * (4 * disc + glow) * smoothstep(-0.02, 0.0, ray.y);
}

// One to a cell of a grid that is laid over the upper half of the sky.
float Stars(vec3 ray)
{
    const vec2 place = ray.xz / (1 + ray.y) * 90;
    const ivec2 cell = ivec2(floor(place));
    const vec2 offset = fract(place) - 0.2 - 0.6 * vec2(Hash(cell + 911), Hash(cell - 577));
    const float brightness = pow(Hash(cell), 14.0);
    return brightness * exp(-dot(offset, offset) * 130) * smoothstep(0.08, 0.5, ray.y) * 3;
}

void main()
{
    const vec3 ray = normalize(CameraRay(screen));
    vec3 light;
    if (frame.panorama != 0)
        light = ReadPanorama(ray, 2 * length(frame.cameraDown) * frame.pixelSize.y);
    else
    {
        light = ClearSky(ray) + SunDisc(ray);
        if (frame.stars > 0 && ray.y > 0)
            light += frame.stars * Stars(ray);
        if (frame.clouds > 0 && ray.y > 0)
        {
            const vec4 cloud = Clouds(ray, frame.time);
            light = mix(light, cloud.rgb, cloud.a);
        }
    }
    if (frame.fogDensity > 0)
        light = mix(FogLight(ray), light, SeeThroughFog(ray, 2000));
    result = vec4(min(light * frame.exposure, 32), 0);
}

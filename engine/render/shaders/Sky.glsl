#include "Fog.glsl"
#include "Noise.glsl"

// `spread` is how many radians it may blur.
vec3 ReadPanorama(vec3 ray, float spread)
{
    const vec2 uv = vec2((atan(ray.x, -ray.z) + frame.panoramaTurn) / (2 * Pi) + 0.5, acos(clamp(ray.y, -1, 1)) / Pi);
    const float mip = log2(max(spread * float(textureSize(MAP(frame.panorama), 0).y) / Pi, 1.0));
    return textureLod(MAP(frame.panorama), uv, mip).rgb * frame.panoramaBrightness;
}

// The horizon's share falls as (1 - height)^4 upwards and (1 + height)^16 downwards.
vec3 ClearSky(vec3 ray)
{
    float share = Square(Square(1 - abs(ray.y)));
    share = ray.y > 0 ? share : Square(Square(share));
    return mix(ray.y > 0 ? frame.zenith : frame.ground, frame.horizon + Haze(ray), share);
}

// The light of a layer of cloud, and how much it hides. Its sunward edges are the bright ones.
vec4 Clouds(vec3 ray, float time)
{
    const vec2 place = ray.xz / (ray.y + 0.16) * vec2(1.1, 1.9) + time * vec2(0.012, 0.004);
    const float thickness = FractalNoise(place, 5) - mix(0.72, 0.22, frame.clouds);
    const float cover = smoothstep(0.0, 0.22, thickness) * smoothstep(0.0, 0.12, ray.y);
    const float lit = clamp(0.5 + 2.5 * (Noise(place) - Noise(place + frame.toSun.xz * 0.3)) - 1.5 * thickness, 0, 1);
    const vec3 shade = mix(frame.zenith, frame.horizon, 0.45);
    const float facingSun = Square(dot(ray, frame.toSun) * 0.5 + 0.5);
    return vec4(shade + frame.sunLight * (lit * (0.08 + 0.2 * facingSun)), cover * 0.92);
}

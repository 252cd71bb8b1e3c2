#version 460
#include "Frame.glsl"
#include "Sky.glsl"

// Draws a face of the sky as a surface of some roughness reflects it. At a roughness of 1 that is the cosine-weighted
// mean, and so also what a matt surface receives.
layout(push_constant) uniform Arguments
{
    uint face;
    float roughness;
    uint rayCount;
    float texelAngle;
};

layout(location = 0) in vec2 screen;
layout(location = 0) out vec4 result;

vec3 FaceRay()
{
    const float side = (face & 1) == 0 ? 1 : -1;
    if (face < 2)
        return vec3(side, -screen.y, -side * screen.x);
    return face < 4 ? vec3(screen.x, side, side * screen.y) : vec3(side * screen.x, -screen.y, side);
}

vec3 SkyLight(vec3 ray, float spread)
{
    if (frame.panorama != 0)
        return ReadPanorama(ray, spread);
    vec3 light = ClearSky(ray);
    if (frame.clouds > 0 && ray.y > 0)
    {
        const vec4 cloud = Clouds(ray, 0);
        light = mix(light, cloud.rgb, cloud.a);
    }
    // Some of the light in a real shadow has bounced off the scene, and so is less blue than the sky.
    return mix(light, vec3(Luminance(light)), 0.35 * Square(roughness));
}

void main()
{
    const vec3 axis = normalize(FaceRay());
    const vec3 across = normalize(cross(axis, abs(axis.y) < 0.99 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
    const mat3 around = mat3(across, cross(axis, across), axis);
    const float width = max(Square(Square(roughness)), 1e-7);
    vec4 sum = vec4(0);
    for (uint index = 0; index < rayCount; ++index)
    {
        // Facets spread evenly over GGX's distribution, on a spiral of the golden angle.
        const float share = (float(index) + 0.5) / float(rayCount);
        const float cosineSquared = (1 - share) / (1 + (width - 1) * share);
        const float turn = 2.3999632 * float(index);
        const vec3 facet = vec3(vec2(cos(turn), sin(turn)) * sqrt(max(1 - cosineSquared, 0)), sqrt(cosineSquared));
        const vec3 ray = 2 * facet.z * facet - vec3(0, 0, 1);
        if (ray.z <= 0)
            continue;
        const float density = width / (4 * Pi * Square(1 + (width - 1) * cosineSquared));
        const float spread = roughness == 0 ? 0 : 1.5 * inversesqrt(density * float(rayCount));
        sum += vec4(SkyLight(around * ray, max(spread, texelAngle)), 1) * ray.z;
    }
    result = vec4(min(sum.rgb / sum.a, 60000), 1);
}

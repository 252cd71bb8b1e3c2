#include "Sky.glsl"
#include "SunShadow.glsl"

struct Surface
{
    vec3 color;
    vec3 normal;
    float metallic;
    float roughness;
    float occlusion;
};

float FifthPower(float x)
{
    return Square(Square(x)) * x;
}

// GGX's distribution times Smith's height-correlated visibility, in its linear approximation.
float SpecularLobe(float roughness, float facingLight, float facingEye, float facingHalfway)
{
    const float width = Square(roughness);
    const float distribution = Square(width / (1 + Square(facingHalfway) * (Square(width) - 1))) / Pi;
    return distribution * 0.5 / mix(2 * facingLight * facingEye, facingLight + facingEye, width);
}

vec3 Light(Surface surface, vec3 location, vec3 geometricNormal)
{
    // The sun is a point here, so a perfect mirror would never catch it.
    const float roughness = clamp(surface.roughness, 0.07, 1);
    const vec3 toEye = normalize(frame.cameraLocation - location);
    const float facingEye = clamp(dot(surface.normal, toEye), 1e-3, 1);
    const vec3 diffuse = surface.color * (1 - surface.metallic);
    const vec3 headOn = mix(vec3(0.04), surface.color, surface.metallic);

    // A rough surface gains less at a glancing angle, and loses some light between its facets.
    const vec3 glancing = max(headOn, vec3(Square(1 - roughness)));
    const vec3 reflectance = mix(headOn, glancing, FifthPower(1 - facingEye)) * (1 - 0.25 * Square(roughness));
    const float reflectedHeight = 2 * facingEye * surface.normal.y - toEye.y;
    vec3 light = diffuse * (1 - reflectance) * AmbientLight(surface.normal.y) +
                 reflectance * SkyReflection(clamp(reflectedHeight, -1, 1), roughness);
    light *= frame.ambientIntensity * surface.occlusion;

    const float facingLight = dot(surface.normal, frame.toSun);
    if (facingLight > 0)
    {
        const vec3 halfway = normalize(toEye + frame.toSun);
        const vec3 fresnel = mix(headOn, vec3(1), FifthPower(1 - clamp(dot(toEye, halfway), 0, 1)));
        const float lobe = SpecularLobe(roughness, facingLight, facingEye, clamp(dot(surface.normal, halfway), 0, 1));
        light += mix(diffuse / Pi, vec3(lobe), fresnel) * frame.sunLight *
                 (facingLight * SunVisibility(location, geometricNormal));
    }
    return light;
}

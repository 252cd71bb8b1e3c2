#include "Fog.glsl"
#include "SunShadow.glsl"

// What all the lights of one pixel share.
struct Shading
{
    vec3 toEye;
    vec3 normal;
    float facingEye;
    vec3 diffuse;
    vec3 headOn;
    float roughness;
    vec3 coatNormal;
    float coat; // The share of light that the coat takes.
    float coatRoughness;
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

// Lights are points here, so a perfect mirror would never catch one. A highlight narrower than the pixel's spread of
// normals would flicker.
float WidenForPixel(float roughness, vec3 normal)
{
    const vec3 across = dFdx(normal);
    const vec3 down = dFdy(normal);
    const float spread = min(0.4 * (dot(across, across) + dot(down, down)), 0.15);
    return min(sqrt(sqrt(Square(Square(clamp(roughness, 0.07, 1))) + spread)), 1);
}

Shading Prepare(Surface surface, vec3 toEye)
{
    Shading shading;
    shading.toEye = toEye;
    shading.normal = surface.normal;
    shading.facingEye = clamp(dot(surface.normal, toEye), 1e-3, 1);
    shading.diffuse = surface.color * (1 - surface.metallic);
    shading.headOn = mix(vec3(0.04), surface.color, surface.metallic);
    shading.roughness = WidenForPixel(surface.roughness, surface.normal);
    shading.coatNormal = surface.clearcoatNormal;
    shading.coat = surface.clearcoat * mix(0.04, 1, FifthPower(1 - clamp(dot(surface.clearcoatNormal, toEye), 0, 1)));
    shading.coatRoughness = WidenForPixel(surface.clearcoatRoughness, surface.clearcoatNormal);
    return shading;
}

// The share of a light's irradiance that goes to the eye.
vec3 ReflectLight(Shading shading, vec3 toLight)
{
    const vec3 halfway = normalize(shading.toEye + toLight);
    const float facingLight = clamp(dot(shading.normal, toLight), 0, 1);
    const vec3 fresnel = mix(shading.headOn, vec3(1), FifthPower(1 - clamp(dot(shading.toEye, halfway), 0, 1)));
    const float lobe = SpecularLobe(shading.roughness, facingLight, shading.facingEye, clamp(dot(shading.normal, halfway), 0, 1));
    vec3 share = mix(shading.diffuse / Pi, vec3(lobe), fresnel) * facingLight;
    if (IsDetailed && shading.coat > 0)
    {
        const vec3 facing = clamp(shading.coatNormal * mat3(toLight, shading.toEye, halfway), 1e-3, 1);
        share = mix(share, vec3(SpecularLobe(shading.coatRoughness, facing.x, facing.y, facing.z) * facing.x), shading.coat);
    }
    return share;
}

vec3 ReadSky(vec3 ray, float roughness)
{
    return textureLod(CUBE(frame.skyMap), ray, roughness * frame.lastSkyMip).rgb;
}

vec3 ReflectSky(Shading shading, Surface surface)
{
    // A rough surface gains less at a glancing angle, and loses some light between its facets.
    const float roughness = clamp(surface.roughness, 0, 1);
    const vec3 glancing = max(shading.headOn, vec3(Square(1 - roughness)));
    const vec3 reflectance = mix(shading.headOn, glancing, FifthPower(1 - shading.facingEye)) * (1 - 0.25 * Square(roughness));
    const vec3 mirrored = mix(reflect(-shading.toEye, shading.normal), shading.normal, Square(Square(roughness)));
    vec3 light = shading.diffuse * (1 - reflectance) * ReadSky(shading.normal, 1) + reflectance * ReadSky(mirrored, roughness);
    light *= surface.occlusion;
    if (IsDetailed && shading.coat > 0)
        light = mix(light, ReadSky(reflect(-shading.toEye, shading.coatNormal), surface.clearcoatRoughness), shading.coat);
    return light * frame.ambientIntensity;
}

vec3 ReflectLocalLights(Shading shading, vec3 location)
{
    const float depth = max(dot(location - frame.cameraLocation, frame.cameraForward), 1e-6);
    const vec3 place = vec3(gl_FragCoord.xy * frame.pixelSize * vec2(ClusterCounts.xy),
                            log2(depth) * frame.distanceToSlice.x + frame.distanceToSlice.y);
    const uvec3 cell = uvec3(clamp(place, vec3(0), vec3(ClusterCounts - 1)));
    const uint firstWord = ((cell.z * ClusterCounts.y + cell.y) * ClusterCounts.x + cell.x) * CountLightWords();

    vec3 sum = vec3(0);
    for (uint word = 0; word < CountLightWords(); ++word)
    {
        for (uint mask = frame.clusters.at[firstWord + word]; mask != 0; mask &= mask - 1)
        {
            const uint index = word * 32 + findLSB(mask);
            const vec3 offset = frame.lights.at[index].location - location;
            const float distanceSquared = max(dot(offset, offset), 1e-8);
            const float window = 1 - Square(distanceSquared / Square(frame.lights.at[index].range));
            if (window <= 0)
                continue;
            const vec3 toLight = offset * inversesqrt(distanceSquared);
            const float cone = clamp(dot(frame.lights.at[index].coneAxis, toLight) + frame.lights.at[index].coneOffset, 0, 1);
            sum += ReflectLight(shading, toLight) * frame.lights.at[index].light * (Square(window * cone) / (distanceSquared + 0.01));
        }
    }
    return sum;
}

// Gives all the light that leaves for the eye, and in `unshadowed` the part that ambient occlusion may take away.
vec3 LightSurface(Surface surface, vec3 location, vec3 geometricNormal, vec3 toEye, out vec3 unshadowed)
{
    const Shading shading = Prepare(surface, toEye);
    vec3 light = ReflectSky(shading, surface);
    unshadowed = light;
    if (frame.lightCount > 0)
    {
        const vec3 local = ReflectLocalLights(shading, location);
        light += local;
        unshadowed += 0.6 * local;
    }
    if (dot(surface.normal, frame.toSun) > 0)
        light += ReflectLight(shading, frame.toSun) * frame.sunLight * SunVisibility(location, geometricNormal);
    return light;
}

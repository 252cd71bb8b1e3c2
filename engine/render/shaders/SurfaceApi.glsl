// What a game's surface shader may use. docs/materials.md is its manual.
#include "Noise.glsl"

struct Point
{
    vec3 location;
    vec3 local; // In metres from the object's origin, along its axes.
    vec3 normal;
    vec4 tangent;
    vec2 uv;
    vec2 uv2;
    vec4 color; // The vertex's, times the component's.
};

struct Surface
{
    vec3 color;
    float opacity;
    vec3 normal;
    float metallic;
    float roughness;
    float occlusion;
    vec3 emissive;
    float clearcoat;
    float clearcoatRoughness;
    vec3 clearcoatNormal;
};

float Time()
{
    return frame.time;
}

vec3 CameraLocation()
{
    return frame.cameraLocation;
}

// The normal that a texel of a normal map stands for.
vec3 MapNormal(Point point, vec3 texel, float strength)
{
    const vec3 slope = texel * 2 - 1;
    vec3 tangent = point.tangent.xyz - point.normal * dot(point.normal, point.tangent.xyz);
    tangent *= inversesqrt(max(dot(tangent, tangent), 1e-20));
    const vec3 bitangent = cross(point.normal, tangent) * sign(point.tangent.w);
    return normalize((tangent * slope.x + bitangent * slope.y) * strength + point.normal * max(slope.z, 1e-3));
}

#ifndef FRAGMENT
// A shader's Shade is compiled beside its Displace, and never runs there.
#define dFdx(value) (value)
#define dFdy(value) (value)
#define fwidth(value) (value)
#endif

// The normal of the surface if it were raised by `height` metres.
vec3 BumpNormal(Point point, float height)
{
    const vec3 across = dFdx(point.location);
    const vec3 down = dFdy(point.location);
    const vec3 first = cross(down, point.normal);
    const float area = dot(across, first);
    const vec3 slope = first * dFdx(height) + cross(point.normal, across) * dFdy(height);
    return normalize(point.normal * max(abs(area), 1e-18) - slope * sign(area));
}

void Shade(inout Surface surface, Point point);
vec3 Displace(Point point);

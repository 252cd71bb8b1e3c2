// What every shader can reach. The twins of these structs are in src/ShaderData.h.
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_control_flow_attributes : require

const float Pi = 3.14159265;
const uint MaxCascades = 4;
const uint GroupSize = 128;
const uvec3 ClusterCounts = uvec3(16, 9, 24);

const uint BatchMask = (1u << 24) - 1;
const uint InCameraView = 1u << 24;
const uint InShadowViews = 1u << 25;
const uint OverridesMetallic = 1u << 26;
const uint OverridesRoughness = 1u << 27;

struct Object
{
    mat3x4 rows; // `vec4(point, 1) * rows` is the point in the world.
    uint tint;
    uint emissive;
    uint surface;
    uint batchAndFlags;
};

struct LocalLight
{
    vec3 location;
    float range;
    vec3 light;
    float coneOffset;
    vec3 coneAxis; // dot(coneAxis, toLight) + coneOffset runs from 0 at the cone's edge to 1 inside it.
    float unused;
    vec4 sphere; // Around all that it lights.
};

layout(buffer_reference, std430, buffer_reference_align = 16) readonly buffer Objects { Object at[]; };
layout(buffer_reference, std430, buffer_reference_align = 16) readonly buffer SkinMatrices { mat3x4 at[]; };
layout(buffer_reference, std430, buffer_reference_align = 16) readonly buffer LocalLights { LocalLight at[]; };
layout(buffer_reference, std430, buffer_reference_align = 4) readonly buffer Words { uint at[]; };

layout(set = 0, binding = 0) uniform texture2D textures[];
layout(set = 0, binding = 0) uniform textureCube cubes[];
layout(set = 0, binding = 1) uniform sampler samplers[];

layout(set = 1, binding = 0, std140) uniform Frame
{
    mat4 worldToClip;
    mat4 worldToSun;
    vec4 cascades[MaxCascades];
    vec4 frustums[1 + MaxCascades][6];
    vec3 cameraLocation;
    float time;
    vec3 cameraRight;
    float exposure;
    vec3 cameraDown;
    float detailScale;
    vec3 cameraForward;
    float ambientIntensity;
    vec3 toSun;
    float haze;
    vec3 sunLight;
    float clouds;
    vec3 zenith;
    float stars;
    vec3 horizon;
    float panoramaTurn;
    vec3 ground;
    float panoramaBrightness;
    vec3 fogColor;
    float fogDensity;
    vec2 pixelSize;
    vec2 depthToDistance;
    vec2 distanceToSlice;
    float fogHeight;
    float fogFalloff;
    Objects objects;
    SkinMatrices skinMatrices;
    Words skins;
    LocalLights lights;
    Words clusters;
    uint lightCount;
    uint shadowMap;
    uint skyMap;
    float lastSkyMip;
    uint panorama;
    uint viewCount;
} frame;

// A map is a texture's id with a sampler's above it. It must be the same for a whole draw.
#define MAP(map) sampler2D(textures[(map) & 0xFFFF], samplers[(map) >> 16])
#define CUBE(map) samplerCube(cubes[(map) & 0xFFFF], samplers[(map) >> 16])

float Square(float x)
{
    return x * x;
}

float Luminance(vec3 light)
{
    return dot(light, vec3(0.21, 0.72, 0.07));
}

// Through a point of the screen, from -1 to 1. It is one metre deep, and not one metre long.
vec3 CameraRay(vec2 screen)
{
    return frame.cameraForward + frame.cameraRight * screen.x + frame.cameraDown * screen.y;
}

uint CountLightWords()
{
    return (frame.lightCount + 31) / 32;
}

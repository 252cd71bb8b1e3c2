// What every shader can reach. The twins of these structs are in src/ShaderData.h.
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_control_flow_attributes : require

const float Pi = 3.14159265;
const uint MaxCascades = 4;
const uint GroupSize = 128;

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

layout(buffer_reference, std430, buffer_reference_align = 16) readonly buffer Objects { Object at[]; };
layout(buffer_reference, std430, buffer_reference_align = 16) readonly buffer SkinMatrices { mat3x4 at[]; };
layout(buffer_reference, std430, buffer_reference_align = 4) readonly buffer Skins { uint at[]; };
layout(buffer_reference, std430, buffer_reference_align = 16) readonly buffer Weights { uvec4 at[]; };

layout(set = 0, binding = 0) uniform texture2D textures[];
layout(set = 0, binding = 1) uniform sampler samplers[];

layout(set = 1, binding = 0, std140) uniform Frame
{
    mat4 worldToClip;
    mat4 worldToSun;
    vec4 cascades[MaxCascades];
    vec4 frustums[1 + MaxCascades][6];
    vec3 cameraLocation;
    vec3 cameraRight;
    vec3 cameraDown;
    vec3 cameraForward;
    vec3 toSun;
    vec3 sunLight;
    vec3 zenith;
    vec3 horizon;
    vec3 ground;
    Objects objects;
    SkinMatrices skinMatrices;
    Skins skins;
    uint shadowMap;
    uint viewCount;
    float ambientIntensity;
    float exposure;
} frame;

// A map is a texture's id with a sampler's above it. It must be the same for a whole draw.
#define MAP(map) sampler2D(textures[(map) & 0xFFFF], samplers[(map) >> 16])

// What the stages of a surface share. Each defines VARYING first.
#include "Frame.glsl"

const uint Mask = 1;
const uint Blend = 2;
layout(constant_id = 0) const bool IsDetailed = false; // It has more than plain numbers.
layout(constant_id = 1) const uint AlphaMode = 0;

const uint BaseColorSlot = 0;
const uint MetalRoughSlot = 1;
const uint NormalSlot = 2;
const uint OcclusionSlot = 3;
const uint EmissiveSlot = 4;
const uint ClearcoatNormalSlot = 5;

// The bit of each slot's number is set if it reads the second UV set.
const uint TransformsUvs = 1u << 6;
const uint IsUnlit = 1u << 7;
const uint IsAdditive = 1u << 8;
const uint IsPlaceholder = 1u << 9;
const uint IsSkinned = 1u << 10;

layout(buffer_reference, std430, buffer_reference_align = 16) readonly buffer Weights { uvec4 at[]; };
layout(buffer_reference, std430, buffer_reference_align = 16) readonly buffer MaterialExtras
{
    mat2x4 uvRows[6];
    vec4 parameters[16];
};

layout(push_constant) uniform Material
{
    vec4 baseColor;
    vec3 emissive;
    float alphaCutoff;
    float metallic;
    float roughness;
    float normalScale;
    float occlusionStrength;
    float clearcoat;
    float clearcoatRoughness;
    uint flags;
    uint cascade;
    Weights weights;
    MaterialExtras extras;
    uint maps[12]; // The slots, and then a game's own.
} material;

layout(location = 0) VARYING vec3 worldLocation;
layout(location = 1) VARYING vec3 worldNormal;
layout(location = 2) VARYING vec4 vertexTint;
layout(location = 3) flat VARYING uvec3 objectLook; // Object's emissive, surface and batchAndFlags.
layout(location = 4) VARYING vec4 worldTangent;
layout(location = 5) VARYING vec4 vertexUvs;
#ifdef CUSTOM
layout(location = 6) VARYING vec3 localLocation;
#endif

#include "SurfaceApi.glsl"

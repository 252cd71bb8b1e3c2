#version 460
#include "Frame.glsl"
#include "Lighting.glsl"
#include "Material.glsl"
#define VARYING in
#include "Varyings.glsl"

const uint Mask = 1;
const uint Blend = 2;
layout(constant_id = 1) const uint AlphaMode = 0;

// A sample far brighter than white would swamp the others in its pixel, and undo the anti-aliasing.
const float BrightestLight = 32;

layout(location = 0) out vec4 result;

vec3 ApplyNormalMap(vec3 normal)
{
    const vec3 slope = texture(MAP(material.normalMap), mapUv).xyz * 2 - 1;
    vec3 tangent = worldTangent.xyz - normal * dot(normal, worldTangent.xyz);
    tangent *= inversesqrt(max(dot(tangent, tangent), 1e-20));
    const vec3 bitangent = cross(normal, tangent) * sign(worldTangent.w);
    return normalize((tangent * slope.x + bitangent * slope.y) * material.normalScale + normal * max(slope.z, 1e-3));
}

void main()
{
    vec4 color = material.baseColor * tint;
    if (IsTextured && material.baseColorMap != 0)
        color *= texture(MAP(material.baseColorMap), mapUv);

    const vec3 normal = normalize(worldNormal);
    Surface surface = Surface(color.rgb, normal, material.metallic, material.roughness, 1);
    vec3 emissive = material.emissive;
    if (IsTextured)
    {
        if (material.metalRoughMap != 0)
        {
            const vec4 texel = texture(MAP(material.metalRoughMap), mapUv);
            surface.roughness *= texel.g;
            surface.metallic *= texel.b;
        }
        if (material.normalMap != 0)
            surface.normal = ApplyNormalMap(normal);
        if (material.occlusionMap != 0)
            surface.occlusion = texture(MAP(material.occlusionMap), mapUv).r;
        if (material.emissiveMap != 0)
            emissive *= texture(MAP(material.emissiveMap), mapUv).rgb;
    }
    // Not before the maps are read: they pick their mips from neighbours, which must still be running.
    if (AlphaMode == Mask && color.a < material.alphaCutoff)
        discard;

    const vec4 overrides = unpackUnorm4x8(look.y);
    surface.metallic = (look.z & OverridesMetallic) != 0 ? overrides.z : surface.metallic;
    surface.roughness = (look.z & OverridesRoughness) != 0 ? overrides.w : surface.roughness;
    emissive += vec3(unpackHalf2x16(look.x), unpackHalf2x16(look.y).x);

    const float side = gl_FrontFacing ? 1 : -1;
    surface.normal *= side;
    const vec3 light = (Light(surface, worldLocation, normal * side) + emissive) * frame.exposure;
    result = vec4(clamp(light, 0, BrightestLight), 1) * (AlphaMode == Blend ? clamp(color.a, 0, 1) : 1);
}

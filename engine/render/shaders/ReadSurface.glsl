// For fragment shaders: what the material, the object and a game's shader make of this pixel.
#define FRAGMENT
#define VARYING in
#include "Material.glsl"

vec4 ReadSlot(uint slot)
{
    vec2 uv = (material.flags & (1u << slot)) == 0 ? vertexUvs.xy : vertexUvs.zw;
    if ((material.flags & TransformsUvs) != 0)
        uv = vec4(uv, 1, 0) * material.extras.uvRows[slot];
    return texture(MAP(material.maps[slot]), uv);
}

void ApplyMaps(inout Surface surface, Point point)
{
    if (material.maps[BaseColorSlot] != 0)
    {
        const vec4 texel = ReadSlot(BaseColorSlot);
        surface.color *= texel.rgb;
        surface.opacity *= texel.a;
    }
    if (material.maps[MetalRoughSlot] != 0)
    {
        const vec4 texel = ReadSlot(MetalRoughSlot);
        surface.roughness *= texel.g;
        surface.metallic *= texel.b;
    }
    if (material.maps[NormalSlot] != 0)
        surface.normal = MapNormal(point, ReadSlot(NormalSlot).xyz, material.normalScale);
    if (material.maps[OcclusionSlot] != 0)
        surface.occlusion = mix(1, ReadSlot(OcclusionSlot).r, material.occlusionStrength);
    if (material.maps[EmissiveSlot] != 0)
        surface.emissive *= ReadSlot(EmissiveSlot).rgb;
    if (material.maps[ClearcoatNormalSlot] != 0)
        surface.clearcoatNormal = MapNormal(point, ReadSlot(ClearcoatNormalSlot).xyz, 1);
}

// Its normals are those of the front.
Surface ReadSurface()
{
    Point point = Point(worldLocation, vec3(0), normalize(worldNormal), worldTangent, vertexUvs.xy, vertexUvs.zw, vertexTint);
    const vec4 color = material.baseColor * vertexTint;
    Surface surface = Surface(color.rgb, color.a, point.normal, material.metallic, material.roughness, 1,
                              material.emissive, material.clearcoat, material.clearcoatRoughness, point.normal);
    if (IsDetailed)
        ApplyMaps(surface, point);

    const vec4 overrides = unpackUnorm4x8(objectLook.y);
    surface.metallic = (objectLook.z & OverridesMetallic) != 0 ? overrides.z : surface.metallic;
    surface.roughness = (objectLook.z & OverridesRoughness) != 0 ? overrides.w : surface.roughness;
    surface.emissive += vec3(unpackHalf2x16(objectLook.x), unpackHalf2x16(objectLook.y).x);
#ifdef SHADES
    point.local = localLocation;
    Shade(surface, point);
#endif
    return surface;
}

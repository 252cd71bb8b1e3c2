#version 460
#define VARYING out
#include "Material.glsl"
#include "Skin.glsl"

layout(constant_id = 5) const bool IsShadow = false;

layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec4 vertexTangent;
layout(location = 3) in vec4 vertexUvSets;
layout(location = 4) in vec4 vertexColor;
layout(location = 5) in uint vertexObject;

// The picture must meet exactly the depth that was drawn before it.
invariant gl_Position;

vec4 ProjectForShadow(vec3 location)
{
    const vec4 cascade = frame.cascades[material.cascade];
    const vec3 place = (mat3(frame.worldToSun) * location - cascade.xyz) * cascade.w;
    return vec4(place.xy, place.z * 0.5 + 0.5, 1);
}

void main()
{
    const Object object = frame.objects.at[vertexObject];
    const mat3x4 placed = PlaceVertex(vertexObject);
    Point point;
    point.location = vec4(vertexPosition, 1) * placed;

    // Cofactors keep normals square to a stretched surface, but turn them inside out on a mirrored one.
    const mat3 rows = mat3(placed);
    const float handedness = (object.batchAndFlags & 1) == 0 ? 1 : -1;
    const mat3 cofactors = mat3(cross(rows[1], rows[2]), cross(rows[2], rows[0]), cross(rows[0], rows[1]));
    point.normal = normalize(vertexNormal * cofactors) * handedness;
    point.tangent = vec4(vertexTangent.xyz * rows, vertexTangent.w * handedness);
    point.uv = vertexUvSets.xy;
    point.uv2 = vertexUvSets.zw;
    const vec4 roots = unpackUnorm4x8(object.tint);
    point.color = vertexColor * vec4(roots.rgb * roots.rgb, roots.a);
#ifdef CUSTOM
    point.local = vertexPosition * sqrt(rows[0] * rows[0] + rows[1] * rows[1] + rows[2] * rows[2]);
    localLocation = point.local;
#endif
#ifdef DISPLACES
    point.location += Displace(point);
#endif

    gl_Position = IsShadow ? ProjectForShadow(point.location) : frame.worldToClip * vec4(point.location, 1);
    if (IsShadow && AlphaMode == 0)
        return;
    worldLocation = point.location;
    worldNormal = point.normal;
    vertexTint = point.color;
    objectLook = uvec3(object.emissive, object.surface, object.batchAndFlags);
    if (IsDetailed)
    {
        worldTangent = point.tangent;
        vertexUvs = vertexUvSets;
    }
}

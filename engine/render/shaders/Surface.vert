#version 460
#include "Frame.glsl"
#include "Material.glsl"
#include "Skin.glsl"
#define VARYING out
#include "Varyings.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tangent;
layout(location = 3) in vec2 uv;
layout(location = 4) in vec4 color;
layout(location = 5) in uint objectIndex;

void main()
{
    const Object object = frame.objects.at[objectIndex];
    const mat3x4 placed = PlaceVertex(objectIndex);
    worldLocation = vec4(position, 1) * placed;
    gl_Position = frame.worldToClip * vec4(worldLocation, 1);

    // Cofactors keep normals square to a stretched surface, but turn them inside out on a mirrored one.
    const mat3 rows = mat3(placed);
    const float handedness = (object.batchAndFlags & 1) == 0 ? 1 : -1;
    const mat3 cofactors = mat3(cross(rows[1], rows[2]), cross(rows[2], rows[0]), cross(rows[0], rows[1]));
    worldNormal = normalize(normal * cofactors) * handedness;

    const vec4 roots = unpackUnorm4x8(object.tint);
    tint = color * vec4(roots.rgb * roots.rgb, roots.a);
    look = uvec3(object.emissive, object.surface, object.batchAndFlags);
    if (IsTextured)
    {
        worldTangent = vec4(tangent.xyz * rows, tangent.w * handedness);
        mapUv = uv;
    }
}

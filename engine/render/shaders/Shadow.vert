#version 460
#include "Frame.glsl"
#include "Material.glsl"
#include "Skin.glsl"

layout(location = 0) in vec3 position;
layout(location = 3) in vec2 uv;
layout(location = 4) in vec4 color;
layout(location = 5) in uint objectIndex;

layout(location = 0) out vec3 uvAndAlpha;

void main()
{
    const vec3 location = vec4(position, 1) * PlaceVertex(objectIndex);
    const vec4 cascade = frame.cascades[material.cascade];
    const vec3 place = (mat3(frame.worldToSun) * location - cascade.xyz) * cascade.w;
    gl_Position = vec4(place.xy, place.z * 0.5 + 0.5, 1);
    uvAndAlpha = vec3(uv, material.baseColor.a * color.a * unpackUnorm4x8(frame.objects.at[objectIndex].tint).a);
}

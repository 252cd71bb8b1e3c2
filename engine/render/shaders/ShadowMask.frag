#version 460
#include "Frame.glsl"
#include "Material.glsl"

layout(location = 0) in vec3 uvAndAlpha;

void main()
{
    float alpha = uvAndAlpha.z;
    if (material.baseColorMap != 0)
        alpha *= texture(MAP(material.baseColorMap), uvAndAlpha.xy).a;
    if (alpha < material.alphaCutoff)
        discard;
}

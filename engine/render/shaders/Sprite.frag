#version 460
#include "Frame.glsl"

layout(push_constant) uniform Arguments { uint map; };

layout(location = 0) in vec2 corner;
layout(location = 1) flat in vec4 light;

layout(location = 0) out vec4 result;

void main()
{
    const vec4 texel = map != 0 ? texture(MAP(map), corner * 0.5 + 0.5) : vec4(1, 1, 1, Square(max(1 - dot(corner, corner), 0)));
    result = light * vec4(texel.rgb, 1) * texel.a;
}

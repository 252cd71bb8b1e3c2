#version 460
#include "Frame.glsl"

layout(push_constant) uniform Arguments { uint source; };

layout(location = 0) out vec2 result;

// The mean of 4 by 4 pixels, less those at another depth.
void main()
{
    const vec2 size = vec2(textureSize(MAP(source), 0));
    const float depth = texelFetch(MAP(source), ivec2(gl_FragCoord.xy), 0).y;
    vec2 sum = vec2(0);
    [[unroll]] for (int quad = 0; quad < 4; ++quad)
    {
        const vec2 uv = (gl_FragCoord.xy + vec2(quad & 1, quad >> 1) * 2 - 1.5) / size;
        const vec4 weights = max(1 - abs(textureGather(MAP(source), uv, 1) - depth) * (12 / depth), 1e-3);
        sum += vec2(dot(textureGather(MAP(source), uv, 0), weights), dot(weights, vec4(1)));
    }
    result = vec2(sum.x / sum.y, depth);
}

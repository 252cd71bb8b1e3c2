#version 460
#include "Frame.glsl"
#include "Exposure.glsl"

layout(local_size_x = GroupSize) in;

layout(push_constant) uniform Arguments
{
    Adaptation adaptation;
    uint scene;
    float leastGain;
    float mostGain;
    float share; // Of the way to go in this frame.
};

shared vec2 sums[GroupSize];

// Brings the geometric mean of a grid of pixels, the middle ones above all, towards mid grey.
void main()
{
    const uint Side = 64;
    vec2 sum = vec2(0);
    for (uint index = gl_LocalInvocationIndex; index < Side * Side; index += GroupSize)
    {
        const vec2 uv = (vec2(index % Side, index / Side) + 0.5) / float(Side);
        const float weight = 1 - distance(uv, vec2(0.5));
        sum += vec2(log2(max(Luminance(textureLod(MAP(scene), uv, 0).rgb), 0.002)), 1) * weight;
    }
    sums[gl_LocalInvocationIndex] = sum;
    barrier();
    if (gl_LocalInvocationIndex != 0)
        return;
    for (uint index = 1; index < GroupSize; ++index)
        sum += sums[index];
    const float wanted = clamp(0.18 / exp2(sum.x / sum.y), leastGain, mostGain);
    adaptation.gain = share >= 1 ? wanted : adaptation.gain * pow(wanted / adaptation.gain, share);
}

#version 460
#include "Frame.glsl"
#include "Exposure.glsl"

const uint PicksBright = 0;
const uint Shrinks = 1;
const uint Spreads = 2;
layout(constant_id = 0) const uint Step = PicksBright;

layout(push_constant) uniform Arguments
{
    Adapted adapted;
    vec2 reach; // Of the taps, as a share of the picture.
    uint source;
    uint adapts;
};

layout(location = 0) in vec2 screen;
layout(location = 0) out vec4 result;

vec3 Tap(float x, float y)
{
    return textureLod(MAP(source), screen * 0.5 + 0.5 + vec2(x, y) * reach, 0).rgb;
}

// What lies above white, with a soft start. The weight keeps one very bright pixel from flashing.
vec4 PickBright(vec3 light)
{
    light *= adapts != 0 ? adapted.gain : 1;
    const float peak = max(max(light.r, light.g), max(light.b, 1e-4));
    const float excess = peak < 1.5 ? Square(max(peak - 0.5, 0)) / 2 : peak - 1;
    return vec4(light * (excess / peak), 1) / (4 + peak);
}

void main()
{
    if (Step == PicksBright)
    {
        const vec4 sum = PickBright(Tap(-1, -1)) + PickBright(Tap(1, -1)) + PickBright(Tap(-1, 1)) + PickBright(Tap(1, 1));
        result = vec4(sum.rgb / sum.a, 1);
    }
    else if (Step == Shrinks)
        result = vec4((4 * Tap(0, 0) + Tap(-1, -1) + Tap(1, -1) + Tap(-1, 1) + Tap(1, 1)) / 8, 1);
    else
        result = vec4((Tap(-1, -1) + Tap(1, -1) + Tap(-1, 1) + Tap(1, 1)) / 4, 1) * 0.62;
}

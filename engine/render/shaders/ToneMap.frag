#version 460
#include "Frame.glsl"
#include "Exposure.glsl"

layout(constant_id = 0) const bool SmoothsEdges = false;
layout(constant_id = 1) const bool EncodesSrgb = true; // Or else the target does.

layout(push_constant) uniform Arguments
{
    Adapted adapted;
    ivec2 corner; // Of the view in the target.
    uint scene;
    uint occlusionMap;
    uint bloomMap;
    uint adapts;
    float occlusion;
    float bloom;
    float saturation;
    float contrast;
    float vignette;
};

layout(location = 0) out vec4 result;

// Colours pass unchanged up to the knee, so an artist gets what was painted. Above it the strongest channel closes in
// on 1, and the others follow towards white.
vec3 Compress(vec3 light)
{
    const float Knee = 0.6;
    const float peak = max(max(light.r, light.g), max(light.b, Knee));
    const float excess = peak - Knee;
    const float shown = Knee + (1 - Knee) * excess / (excess + 1 - Knee);
    const float lost = peak - shown;
    return mix(light * (shown / peak), vec3(shown), lost / (lost + 6));
}

vec3 EncodeSrgb(vec3 color)
{
    return mix(1.055 * pow(color, vec3(1 / 2.4)) - 0.055, color * 12.92, lessThan(color, vec3(0.0031308)));
}

float Brightness(vec3 light)
{
    const float luminance = dot(light, vec3(0.3, 0.55, 0.15));
    return luminance / (luminance + 0.4);
}

// Stands in for multisampling: a pixel on an edge becomes the mean of a short line along that edge.
vec3 SmoothEdge(vec3 light, ivec2 pixel)
{
    // Two of the four neighbours are in this pixel's quad, and derivatives give those without a fetch.
    const ivec2 size = textureSize(MAP(scene), 0);
    const ivec2 outwards = ((pixel + corner) & 1) * 2 - 1;
    const ivec2 outer = clamp(pixel + outwards, ivec2(0), size - 1);
    const float here = Brightness(light);
    const vec2 beside = vec2(Brightness(texelFetch(MAP(scene), ivec2(outer.x, pixel.y), 0).rgb),
                             Brightness(texelFetch(MAP(scene), ivec2(pixel.x, outer.y), 0).rgb));
    const vec2 slope = (beside - here) * outwards + vec2(dFdxFine(here), dFdyFine(here));
    // Along a level or upright edge there is nothing to smooth but the steps.
    if (min(abs(slope.x), abs(slope.y)) < 0.025)
        return light;

    const vec2 along = normalize(vec2(slope.y, -slope.x)) * 0.6;
    const vec3 first = textureLod(MAP(scene), (vec2(pixel) + 0.5 + along) / size, 0).rgb;
    const vec3 second = textureLod(MAP(scene), (vec2(pixel) + 0.5 - along) / size, 0).rgb;
    return (first + second) / 2;
}

vec3 Grade(vec3 light, vec2 uv)
{
    const float luminance = max(Luminance(light), 1e-6);
    light = max(mix(vec3(luminance), light, saturation), 0);
    if (contrast != 1)
        light *= pow(luminance / 0.18, contrast - 1);
    return light * (1 - vignette * min(2 * dot(uv - 0.5, uv - 0.5), 1));
}

void main()
{
    const ivec2 pixel = ivec2(gl_FragCoord.xy) - corner;
    const vec2 uv = (vec2(pixel) + 0.5) * frame.pixelSize;
    const vec4 texel = texelFetch(MAP(scene), pixel, 0);
    vec3 light = SmoothsEdges ? SmoothEdge(texel.rgb, pixel) : texel.rgb;
    if (occlusionMap != 0)
        light *= 1 - texel.a * min(occlusion * textureLod(MAP(occlusionMap), uv - 0.5 * frame.pixelSize, 0).x, 0.9);
    if (adapts != 0)
        light *= adapted.gain;
    if (bloomMap != 0)
        light += bloom * textureLod(MAP(bloomMap), uv, 0).rgb;
    light = Compress(Grade(light, uv));
    // Half a level of noise keeps the sky from showing bands.
    const float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    result = vec4(EncodesSrgb ? EncodeSrgb(light) + noise / 255 : light, 1);
}

layout(constant_id = 2) const int CascadeCount = 4;
layout(constant_id = 3) const int CascadeSize = 2048;
layout(constant_id = 4) const int ShadowTaps = 4;

layout(set = 0, binding = 1) uniform samplerShadow shadowSamplers[];

// As shares of a cascade's radius. Beyond the second, the filter would reach into the cascade beside it.
const float FadeStart = 0.88;
const float FadeEnd = 0.98;

float DistanceFromMiddle(vec3 place, vec4 cascade)
{
    const vec3 offset = abs(place - cascade.xyz) * cascade.w;
    return max(offset.x, max(offset.y, offset.z));
}

float FilterCascade(int index, vec4 cascade, vec3 place, vec3 normal)
{
    // The surface is lifted until the filter's outer taps clear it, which takes more the more it slopes.
    const float texel = 2.0 / float(CascadeSize);
    place = (place - cascade.xyz) * cascade.w;
    place += normal * (texel * 0.6 * float(ShadowTaps) * length(normal.xy));
    const float depth = (place.z + texel * 0.5) * 0.5 + 0.5;

    const vec2 cells = vec2(2, (CascadeCount + 1) / 2);
    const vec2 middle = (place.xy * 0.5 + 0.5 + vec2(index & 1, index >> 1)) / cells;
    float light = 0;
    [[unroll]] for (int tap = 0; tap < ShadowTaps * ShadowTaps; ++tap)
    {
        const vec2 offset = vec2(tap % ShadowTaps, tap / ShadowTaps) - 0.5 * float(ShadowTaps - 1);
        light += textureLod(sampler2DShadow(textures[frame.shadowMap & 0xFFFF], shadowSamplers[frame.shadowMap >> 16]),
                            vec3(middle + offset / (cells * float(CascadeSize)), depth), 0);
    }
    return light / float(ShadowTaps * ShadowTaps);
}

// How much of the sun reaches a point: from the finest cascade that holds it, fading into the next at its edge.
float SunVisibility(vec3 location, vec3 normal)
{
    const vec3 place = mat3(frame.worldToSun) * location;
    normal = mat3(frame.worldToSun) * normal;
    float light = 0;
    float undecided = 1;
    for (int index = 0; index + 1 < frame.viewCount && undecided > 0; ++index)
    {
        const vec4 cascade = frame.cascades[index];
        const float share = undecided * clamp((FadeEnd - DistanceFromMiddle(place, cascade)) / (FadeEnd - FadeStart), 0, 1);
        if (share > 0)
            light += share * FilterCascade(index, cascade, place, normal);
        undecided -= share;
    }
    return light + undecided;
}

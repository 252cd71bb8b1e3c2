#version 460
#include "Frame.glsl"

// Cuts the view into boxes, and sets a bit in each for every light that may reach it.
layout(local_size_x = GroupSize) in;

layout(buffer_reference, std430, buffer_reference_align = 4) writeonly buffer Masks { uint at[]; };
layout(push_constant) uniform Arguments { Masks masks; };

float SliceStart(uint slice)
{
    if (slice == ClusterCounts.z)
        return 1e9;
    return slice == 0 ? 0 : exp2((float(slice) - frame.distanceToSlice.y) / frame.distanceToSlice.x);
}

void main()
{
    const uint word = gl_GlobalInvocationID.x % CountLightWords();
    const uint cluster = gl_GlobalInvocationID.x / CountLightWords();
    const uvec3 cell = uvec3(cluster, cluster / ClusterCounts.x, cluster / (ClusterCounts.x * ClusterCounts.y)) % ClusterCounts;

    const vec2 slope = vec2(length(frame.cameraRight), length(frame.cameraDown));
    const mat3 axes = mat3(frame.cameraRight / slope.x, frame.cameraDown / slope.y, frame.cameraForward);
    const vec2 first = (vec2(cell.xy) / vec2(ClusterCounts.xy) * 2 - 1) * slope;
    const vec2 last = (vec2(cell.xy + 1) / vec2(ClusterCounts.xy) * 2 - 1) * slope;
    const float near = SliceStart(cell.z);
    const float far = SliceStart(cell.z + 1);
    const vec3 least = vec3(min(first * near, first * far), near);
    const vec3 most = vec3(max(last * near, last * far), far);

    uint mask = 0;
    for (uint light = word * 32; light < min(word * 32 + 32, frame.lightCount); ++light)
    {
        const vec4 sphere = frame.lights.at[light].sphere;
        const vec3 center = (sphere.xyz - frame.cameraLocation) * axes;
        if (distance(center, clamp(center, least, most)) <= sphere.w)
            mask |= 1u << (light & 31);
    }
    masks.at[gl_GlobalInvocationID.x] = mask;
}

#version 460
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_vote : require
#include "Frame.glsl"

layout(local_size_x = GroupSize) in;

struct BatchBounds
{
    vec3 center;
    uint viewFlags;
    vec3 halfSize;
    uint firstInstance;
};

struct DrawCommand
{
    uint indexCount;
    uint instanceCount;
    uint firstIndex;
    int firstVertex;
    uint firstInstance;
};

layout(buffer_reference, std430, buffer_reference_align = 16) readonly buffer Bounds { BatchBounds at[]; };
layout(buffer_reference, std430, buffer_reference_align = 4) buffer Commands { DrawCommand at[]; };
layout(buffer_reference, std430, buffer_reference_align = 4) writeonly buffer Lists { uint at[]; };

layout(push_constant) uniform Arguments
{
    Bounds bounds;
    Commands commands;
    Lists lists;
    uint objectCount;
    uint batchCount;
    uint listSize;
};

// A transform that is not a number fails the comparison, and so is never drawn.
bool IsInside(uint view, vec3 center, vec3 halfSize)
{
    bool isInside = true;
    [[unroll]] for (int side = 0; side < 6; ++side)
    {
        const vec4 plane = frame.frustums[view][side];
        const bool reaches = dot(plane, vec4(center, 1)) + dot(abs(plane.xyz), halfSize) >= 0;
        isInside = isInside && reaches;
    }
    return isInside;
}

// Neighbours are mostly of one batch, and then share an addition, which keeps a million from queueing on one counter.
uint TakePlace(uint command)
{
    if (!subgroupAllEqual(command))
        return atomicAdd(commands.at[command].instanceCount, 1);
    const uvec4 takers = subgroupBallot(true);
    uint first = 0;
    if (subgroupElect())
        first = atomicAdd(commands.at[command].instanceCount, subgroupBallotBitCount(takers));
    return subgroupBroadcastFirst(first) + subgroupBallotExclusiveBitCount(takers);
}

void Cull(uint index)
{
    const uint batchAndFlags = frame.objects.at[index].batchAndFlags;
    if ((batchAndFlags & (InCameraView | InShadowViews)) == 0)
        return;
    const uint batch = batchAndFlags & BatchMask;
    const BatchBounds box = bounds.at[batch];
    const mat3x4 rows = frame.objects.at[index].rows;
    const vec3 center = vec4(box.center, 1) * rows;
    const vec3 halfSize = box.halfSize * mat3(abs(rows[0].xyz), abs(rows[1].xyz), abs(rows[2].xyz));

    for (uint view = 0; view < frame.viewCount; ++view)
    {
        const uint flag = view == 0 ? InCameraView : InShadowViews;
        if ((batchAndFlags & box.viewFlags & flag) != 0 && IsInside(view, center, halfSize))
            lists.at[view * listSize + box.firstInstance + TakePlace(view * batchCount + batch)] = index;
    }
}

void main()
{
    for (uint index = gl_GlobalInvocationID.x; index < objectCount; index += gl_NumWorkGroups.x * GroupSize)
        Cull(index);
}

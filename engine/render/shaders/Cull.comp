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
    uint firstCommand;
    float reach;
    uint coarserLevels;
    float errors[6];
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
    uint commandsInView;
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

// The coarsest level whose error is too small to see from the camera. Shadows take the same, or a surface would
// shade itself.
uint ChooseLevel(uint batch, mat3 rows, vec3 center, vec3 halfSize)
{
    const vec3 scales = rows[0] * rows[0] + rows[1] * rows[1] + rows[2] * rows[2];
    const float nearest = length(max(abs(center - frame.cameraLocation) - halfSize, 0));
    const float allowed = nearest * frame.detailScale * inversesqrt(max(scales.x, max(scales.y, scales.z)));
    uint level = 0;
    while (level < bounds.at[batch].coarserLevels && bounds.at[batch].errors[level] < allowed)
        ++level;
    return level;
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
    const mat3x4 rows = frame.objects.at[index].rows;
    const vec3 center = vec4(bounds.at[batch].center, 1) * rows;
    const vec3 halfSize =
        bounds.at[batch].halfSize * mat3(abs(rows[0].xyz), abs(rows[1].xyz), abs(rows[2].xyz)) + bounds.at[batch].reach;
    const uint views = batchAndFlags & bounds.at[batch].viewFlags;

    uint command = bounds.at[batch].firstCommand + ChooseLevel(batch, mat3(rows), center, halfSize);
    for (uint view = 0; view < frame.viewCount; ++view, command += commandsInView)
        if ((views & (view == 0 ? InCameraView : InShadowViews)) != 0 && IsInside(view, center, halfSize))
            lists.at[commands.at[command].firstInstance + TakePlace(command)] = index;
}

void main()
{
    for (uint index = gl_GlobalInvocationID.x; index < objectCount; index += gl_NumWorkGroups.x * GroupSize)
        Cull(index);
}

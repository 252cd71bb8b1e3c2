#version 460
#include "Frame.glsl"

layout(local_size_x = GroupSize) in;

layout(buffer_reference, std430, buffer_reference_align = 16) writeonly buffer Target { Object at[]; };
layout(buffer_reference, std430, buffer_reference_align = 4) readonly buffer Places { uint at[]; };

layout(push_constant) uniform Arguments
{
    Target target;
    Places places;
    Objects values;
    uint count;
};

void main()
{
    for (uint index = gl_GlobalInvocationID.x; index < count; index += gl_NumWorkGroups.x * GroupSize)
        target.at[places.at[index]] = values.at[index];
}

// For vertex shaders, after Material.glsl.

// The rows that take this vertex into the world. The branch is the same for a whole draw.
mat3x4 PlaceVertex(uint objectIndex)
{
    const mat3x4 rows = frame.objects.at[objectIndex].rows;
    if ((material.flags & IsSkinned) == 0)
        return rows;

    const uvec4 vertex = material.weights.at[gl_VertexIndex];
    const uvec4 bindings = frame.skins.at[objectIndex] + ((vertex.xxyy >> uvec4(0, 16, 0, 16)) & 0xFFFF);
    const vec4 shares = vec4(unpackUnorm2x16(vertex.z), unpackUnorm2x16(vertex.w));
    mat3x4 skin = mat3x4(0);
    [[unroll]] for (int slot = 0; slot < 4; ++slot)
        skin += frame.skinMatrices.at[bindings[slot]] * shares[slot];

    mat3x4 placed = skin * mat3(rows);
    [[unroll]] for (int axis = 0; axis < 3; ++axis)
        placed[axis].w += rows[axis].w;
    return placed;
}

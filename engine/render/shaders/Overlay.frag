#version 460
#extension GL_EXT_nonuniform_qualifier : require

// A software driver would spend most of a large plain panel's time on sampling white.
layout(constant_id = 0) const bool IsTextured = false;

layout(set = 0, binding = 0) uniform texture2D textures[];
layout(set = 0, binding = 1) uniform sampler samplers[];

layout(push_constant) uniform Arguments
{
    vec2 pixelsToClip;
    uint textureId;
    uint samplerId;
};

layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 color;

layout(location = 0) out vec4 result;

void main()
{
    result = color;
    if (IsTextured)
        result *= texture(sampler2D(textures[textureId], samplers[samplerId]), uv);
}

#version 460

layout(push_constant) uniform Arguments { vec2 pixelsToClip; };

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 vertexUv;
layout(location = 2) in vec4 vertexColor;

layout(location = 0) out vec2 uv;
layout(location = 1) out vec4 color;

void main()
{
    uv = vertexUv;
    color = vertexColor;
    gl_Position = vec4(position * pixelsToClip - 1, 0, 1);
}

#version 460

layout(location = 0) out vec2 screen;

// One triangle over the whole target, at the far plane.
void main()
{
    screen = vec2(gl_VertexIndex == 1 ? 3 : -1, gl_VertexIndex == 2 ? 3 : -1);
    gl_Position = vec4(screen, 0, 1);
}

#version 460
#include "Frame.glsl"

layout(location = 0) in vec3 from;
layout(location = 1) in vec3 to;
layout(location = 2) in vec4 lineColor;

layout(location = 0) flat out vec4 color;

void main()
{
    // A little nearer the camera, so that a line on a surface shows.
    gl_Position = frame.worldToClip * vec4(mix(gl_VertexIndex == 0 ? from : to, frame.cameraLocation, 0.004), 1);
    color = vec4(lineColor.rgb, 1) * lineColor.a;
}

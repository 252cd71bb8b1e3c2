#version 460
#include "ReadSurface.glsl"

void main()
{
    if (ReadSurface().opacity < material.alphaCutoff)
        discard;
}

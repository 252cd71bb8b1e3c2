#pragma once

#include <lantern/assets/Model.h>

namespace lantern
{
/// Gives a finished mesh its levels of detail, each with about half the triangles of the one before.
void AddLods(Mesh& mesh);
}

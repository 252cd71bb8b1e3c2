#pragma once

#include <lantern/assets/Model.h>

namespace lantern
{
/// Makes the normals and tangents that are zero, joins equal vertices, orders them for the GPU, and sets the bounds.
/// A made normal is its triangle's own or, if `smooth`, shared across gentle edges. A made tangent follows the
/// coordinates at which `normalMap` is read.
void FinishMesh(Mesh& mesh, bool smooth, const TextureSlot& normalMap);
}

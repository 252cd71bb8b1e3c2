#pragma once

#include "src/ImportContext.h"

#include <assimp/scene.h>

namespace lantern
{
/// Fills in the context's model, whose joints and clips are there already, and its summary's triangles.
Result<> ConvertScene(const aiScene& scene, const CheckedSource& source, ImportContext& context);
}

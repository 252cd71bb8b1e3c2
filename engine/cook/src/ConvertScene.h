#pragma once

#include "src/ImportContext.h"

#include <assimp/scene.h>

namespace lantern
{
/// Fills in the context's model, and its summary's triangles and clips. Skinned meshes take their rest pose.
Result<> ConvertScene(const aiScene& scene, const CheckedSource& source, ImportContext& context);
}

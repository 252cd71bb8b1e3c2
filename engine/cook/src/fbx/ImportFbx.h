#pragma once

#include "src/ImportContext.h"

#include <assimp/scene.h>

namespace lantern
{
/// Fills in the context's result, in metres and with Y up.
Result<> ImportFbx(ImportContext& context);

/// Makes every node a joint and reads the clips, if the scene has a skin or a clip. `nodes` has parents first.
Result<> ReadFbxRig(const aiScene& scene, std::span<const aiNode* const> nodes, ImportContext& context);
}

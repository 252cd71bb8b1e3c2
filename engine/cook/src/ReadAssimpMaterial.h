#pragma once

#include "src/ImportContext.h"

#include <assimp/material.h>

namespace lantern
{
struct AssimpMaterial : SourceMaterial
{
    TextureSlot bumpMap; ///< Heights or normals; only its pixels tell.
};

/// A material of an OBJ or FBX file.
[[nodiscard]] AssimpMaterial ReadAssimpMaterial(const aiMaterial& from);
}

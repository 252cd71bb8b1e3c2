#pragma once

#include "src/ImportContext.h"

#include <assimp/Importer.hpp>

namespace lantern
{
/// Has assimp read the source as triangles, with these further steps. The importer owns the scene.
Result<const aiScene*> ReadScene(Assimp::Importer& importer, const CheckedSource& source, unsigned steps,
                                 std::string_view file);
}

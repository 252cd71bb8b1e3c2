#include "src/ConvertScene.h"
#include "src/ReadScene.h"
#include "src/Sources.h"
#include "src/fbx/ImportFbx.h"

#include <lantern/assets/detail/CookedModel.h>
#include <lantern/cook/detail/ImportModel.h>
#include <lantern/core/Text.h>

namespace lantern
{
Result<ImportedModel> ImportModel(const std::string& path)
{
    if (!IsModelSource(path) && IsFile(path))
        return BadInput("{}: only .gltf, .glb, .obj and .fbx models can be imported", path);
    ImportContext context(path);
    const bool isObj = EqualsIgnoringCase(GetExtension(path), ".obj");
    if (EqualsIgnoringCase(GetExtension(path), ".fbx"))
        LN_TRY(ImportFbx(context));
    else
    {
        const CheckedSource source = LN_TRY(isObj ? ReadObj(context) : ReadGltf(context));
        Assimp::Importer importer;
        LN_TRY(ConvertScene(*LN_TRY(ReadScene(importer, source, 0, path)), source, context));
    }
    if (const Result<> valid = ValidateModel(context.result.model); !valid)
        return InContext(path, valid.error());
    context.result.model.path = path;
    return std::move(context.result);
}
}

#include "src/ConvertScene.h"
#include "src/Sources.h"

#include <lantern/assets/CookedModel.h>
#include <lantern/cook/ImportModel.h>
#include <lantern/core/Text.h>

#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>

namespace lantern
{
namespace
{
class CheckedFiles final : public Assimp::IOSystem
{
public:
    explicit CheckedFiles(const CheckedSource& source) : source_(source) {}

    bool Exists(const char* path) const override { return source_.files.contains(GetFileName(path)); }
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* path, const char* /*mode*/) override
    {
        const auto file = source_.files.find(GetFileName(path));
        if (file == source_.files.end())
            return nullptr;
        const std::string& bytes = file->second;
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    }
    void Close(Assimp::IOStream* stream) override { delete stream; }

private:
    const CheckedSource& source_;
};
}

Result<ImportedModel> ImportModel(const std::string& path)
{
    if (!IsModelSource(path) && IsFile(path))
        return BadInput("{}: only .gltf, .glb and .obj models can be imported", path);
    ImportContext context(path);
    const bool isObj = EqualsIgnoringCase(GetExtension(path), ".obj");
    const CheckedSource source = LN_TRY(isObj ? ReadObj(context) : ReadGltf(context));

    Assimp::Importer importer;
    importer.SetIOHandler(new CheckedFiles(source));
    const aiScene* scene = importer.ReadFile(source.mainFile, aiProcess_Triangulate);
    if (!scene)
        return BadInput("{}: it cannot be imported: {}", path, importer.GetErrorString());
    LN_TRY(ConvertScene(*scene, source, context));
    if (const Result<> valid = ValidateModel(context.result.model); !valid)
        return InContext(path, valid.error());
    context.result.model.path = path;
    return std::move(context.result);
}
}

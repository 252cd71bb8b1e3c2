#include "src/ReadScene.h"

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

Result<const aiScene*> ReadScene(Assimp::Importer& importer, const CheckedSource& source, unsigned steps,
                                 std::string_view file)
{
    importer.SetIOHandler(new CheckedFiles(source));
    if (const aiScene* scene = importer.ReadFile(source.mainFile, steps | aiProcess_Triangulate))
        return scene;
    return BadInput("{}: it cannot be imported: {}", file, importer.GetErrorString());
}
}

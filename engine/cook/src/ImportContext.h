#pragma once

#include <lantern/cook/detail/ImportModel.h>

#include <map>
#include <string>
#include <string_view>

namespace lantern
{
/// An image that a material names: a file, or bytes inside the model.
struct ImageSource
{
    std::string name;
    bool isEmbedded = false;
    std::string bytes;
};

/// A material as its file gives it. The textures of its slots are indices into `images`.
struct SourceMaterial
{
    Material material;
    std::vector<std::string> images; ///< Keys of CheckedSource::images.
};

/// A model once it has been checked. Assimp trusts its input, so it sees only these files and never the disk.
struct CheckedSource
{
    std::string mainFile;
    std::map<std::string, std::string, std::less<>> files;
    std::map<std::string, ImageSource, std::less<>> images; ///< By the names that the materials now use.
    bool smoothsMissingNormals = false;
    bool hasNamedCopies = false; ///< Meshes of one name are one mesh of the file.
    /// Those that Lantern has read for itself, by the names that assimp knows them by.
    std::map<std::string, SourceMaterial, std::less<>> materials;
};

/// One import's way to the disk and to its result. It notes each file that it is asked for.
class ImportContext
{
public:
    explicit ImportContext(std::string path) : path_(std::move(path)) {}

    [[nodiscard]] const std::string& GetPath() const { return path_; }
    [[nodiscard]] Result<std::string> ReadModel() { return Read({}); }
    [[nodiscard]] Result<std::string> ReadNamedFile(std::string_view name);

    template <class... Args>
    void Warn(fmt::format_string<Args...> format, const Args&... arguments)
    {
        AddWarning(Format<Args...>(format, arguments...));
    }

    ImportedModel result;

private:
    Result<std::string> Read(std::string_view name);
    void AddWarning(std::string warning);

    std::string path_;
    std::size_t bytesRead_ = 0;
};
}

#include "src/shader/ShaderLibrary.h"

#include "src/NamedFiles.h"

namespace lantern
{
namespace
{
constexpr std::pair<std::string_view, std::string_view> LibraryFiles[] = {
#include "ShaderLibrary.inc"
};
}

std::optional<std::string_view> FindLibraryShader(std::string_view name)
{
    for (const auto& [file, text] : LibraryFiles)
        if (file == name)
            return text;
    return std::nullopt;
}

const std::string& GetShaderLibraryHash()
{
    static const std::string Hash = [] {
        std::string all;
        for (const auto& [file, text] : LibraryFiles)
            all += text;
        return HashContent(all);
    }();
    return Hash;
}
}

#pragma once

#include "src/ImportContext.h"

#include <assimp/material.h>

#include <array>

namespace lantern
{
/// Which of a source mesh's sets of texture coordinates become a vertex's two.
using UvSets = std::array<unsigned, 2>;

/// Adds to a model the materials that its meshes ask for, and the textures that those use, each once.
class MaterialConverter
{
public:
    struct Converted
    {
        std::uint32_t index = 0;
        UvSets uvSets{0, 1};
    };

    MaterialConverter(ImportContext& context, const CheckedSource& source) : context_(context), source_(source) {}

    [[nodiscard]] const Converted& Convert(const aiMaterial& material);

private:
    TextureSlot ConvertSlot(TextureSlot slot, std::string_view imageName, bool isSrgb, const UvSets& uvSets);
    Result<Texture> LoadTexture(const ImageSource& image, bool isSrgb);

    ImportContext& context_;
    const CheckedSource& source_;
    std::map<const aiMaterial*, Converted> materials_;
    std::map<std::pair<const ImageSource*, bool>, std::int32_t> textures_;
    std::size_t textureBytes_ = 0;
};
}

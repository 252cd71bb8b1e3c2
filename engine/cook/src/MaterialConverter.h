#pragma once

#include "src/ImportContext.h"

#include <assimp/material.h>

namespace lantern
{
/// A vertex has one pair of texture coordinates, so the choice and transform of a material's first map are baked in.
struct UvMapping
{
    unsigned set = 0;
    Vec2 offset{0};
    Vec2 scale{1};
    float rotation = 0;

    bool operator==(const UvMapping&) const = default;
};

/// Adds to a model the materials that its meshes ask for, and the textures that those use, each once.
class MaterialConverter
{
public:
    struct Converted
    {
        std::uint32_t index = 0;
        std::optional<UvMapping> mapping;
    };

    MaterialConverter(ImportContext& context, const CheckedSource& source) : context_(context), source_(source) {}

    [[nodiscard]] const Converted& Convert(const aiMaterial& material);

private:
    TextureSlot ConvertSlot(const aiMaterial& material, aiTextureType type, bool isSrgb, Converted& converted);
    Result<Texture> LoadTexture(const ImageSource& image, bool isSrgb);

    ImportContext& context_;
    const CheckedSource& source_;
    std::map<const aiMaterial*, Converted> materials_;
    std::map<std::pair<const ImageSource*, bool>, std::int32_t> textures_;
    std::size_t textureBytes_ = 0;
};
}

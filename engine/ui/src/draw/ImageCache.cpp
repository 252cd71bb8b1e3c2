#include "src/draw/ImageCache.h"

#include "src/draw/Canvas.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/core/Log.h>

#include <cstring>

namespace lantern::ui
{
namespace
{
// The least that Vulkan 1.3 promises. A larger image starts at a smaller mip.
constexpr std::uint32_t MaxImageSide = 4096;

Result<TextureRef> ConvertImage(const Texture& source, TextureStore& textures)
{
    if (source.pixels.empty())
        return BadInput("a view's target exists only on the GPU; show the view in a part of the window instead");
    if (source.isHdr)
        return BadInput("a document cannot show a high dynamic range image");
    glm::uvec2 size(source.width, source.height);
    std::uint32_t mipCount = source.mipCount;
    std::size_t skipped = 0;
    for (; std::max(size.x, size.y) > MaxImageSide; size = glm::max(size / 2U, 1U))
    {
        if (--mipCount == 0)
            return BadInput("it is larger than {} pixels, and has no mips", MaxImageSide);
        skipped += std::size_t{size.x} * size.y;
    }
    std::vector<std::uint32_t> pixels(source.pixels.size() / 4 - skipped);
    std::memcpy(pixels.data(), source.pixels.data() + skipped * 4, pixels.size() * 4);
    for (std::uint32_t& pixel : pixels)
        if (pixel < 0xFF000000)
            pixel = PackPremultiplied(glm::unpackUnorm4x8(pixel));
    return textures.Add(size, std::move(pixels), mipCount);
}

TextureRef MakePlaceholder(TextureStore& textures)
{
    constexpr std::uint32_t Side = 32;
    std::vector<std::uint32_t> pixels(std::size_t{Side} * Side);
    for (std::uint32_t index = 0; index < pixels.size(); ++index)
        pixels[index] = (index / 8 + index / Side / 8) % 2 == 0 ? 0xFFFF00FF : 0xFF000000;
    return textures.Add({Side, Side}, std::move(pixels));
}
}

TextureRef ImageCache::Load(const std::string& path, std::string_view user)
{
    if (TextureRef known = textures_.Find(path))
        return known;
    const Result<TextureRef> loaded = assets_.LoadTexture(path).and_then(
        [this](const std::shared_ptr<const Texture>& source) { return ConvertImage(*source, textures_); });
    if (!loaded && reported_.insert(path).second)
        LogError("{}: the image {} is drawn as a placeholder: {}", user, path, loaded.error().message);
    TextureRef texture = loaded ? *loaded : MakePlaceholder(textures_);
    textures_.SetName(path, texture);
    return texture;
}

void ImageCache::Forget(const std::string& path)
{
    textures_.SetName(path, nullptr);
    reported_.erase(path);
}
}

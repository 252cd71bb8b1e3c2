#include "src/text/GlyphAtlas.h"

namespace lantern::ui
{
namespace
{
constexpr int AtlasSide = 1024;
constexpr int MaxAtlasPages = 4;
}

GlyphAtlas::Entry GlyphAtlas::Pack(const GlyphBitmap& bitmap)
{
    const glm::ivec2 size = bitmap.size;
    if (std::min(size.x, size.y) == 0 || std::max(size.x, size.y) > AtlasSide)
        return {};
    if (next_.x + size.x > AtlasSide)
        next_ = {0, next_.y + std::exchange(rowHeight_, 0)};
    if (!page_ || next_.y + size.y > AtlasSide)
    {
        if (pageCount_++ % MaxAtlasPages == 0)
            entries_.clear();
        page_ = textures_.Add(glm::uvec2(AtlasSide), std::vector<std::uint32_t>(std::size_t{AtlasSide} * AtlasSide));
        next_ = {0, 0};
        rowHeight_ = 0;
    }
    std::vector<std::uint32_t> pixels;
    pixels.reserve(bitmap.coverage.size());
    for (const float coverage : bitmap.coverage)
        pixels.push_back(glm::packUnorm4x8(Vec4(coverage)));
    textures_.Update(*page_, next_, size, std::move(pixels));
    Entry entry{.page = page_, .area = {bitmap.corner, bitmap.corner + size}, .corner = next_};
    next_.x += size.x + 1;
    rowHeight_ = std::max(rowHeight_, size.y + 1);
    return entry;
}

void GlyphAtlas::Draw(Canvas& canvas, const std::shared_ptr<Face>& face, std::uint32_t glyph, const GlyphStyle& style,
                      Vec2 pen, const Rgba& color)
{
    const std::tuple key(face.get(), glyph, style);
    auto found = entries_.find(key);
    if (found == entries_.end())
    {
        Entry entry = Pack(face->Rasterize(glyph, style));
        entry.face = face;
        found = entries_.emplace(key, std::move(entry)).first;
    }
    const Entry& entry = found->second;
    constexpr float Texel = 1.0F / AtlasSide;
    const Rect area = entry.area.Move(pen);
    canvas.FillRect(area, {color, entry.page, {Vec2(Texel, 0), Vec2(0, Texel), (entry.corner - area.min) * Texel}});
}
}

#pragma once

#include "src/draw/Canvas.h"
#include "src/text/Face.h"

#include <map>

namespace lantern::ui
{
/// The glyphs that have been drawn, packed in rows. When it is full it starts again, and what still shows the old
/// pages keeps them alive.
class GlyphAtlas
{
public:
    explicit GlyphAtlas(TextureStore& textures) : textures_(textures) {}

    /// `pen` is in whole pixels.
    void Draw(Canvas& canvas, const std::shared_ptr<Face>& face, std::uint32_t glyph, const GlyphStyle& style, Vec2 pen,
              const Rgba& color);

private:
    struct Entry
    {
        std::shared_ptr<Face> face; ///< So that no other takes its address.
        TextureRef page;
        Rect area; ///< From the pen.
        Vec2 corner{0};
    };

    Entry Pack(const GlyphBitmap& bitmap);

    TextureStore& textures_;
    std::map<std::tuple<const Face*, std::uint32_t, GlyphStyle>, Entry> entries_;
    TextureRef page_;
    int pageCount_ = 0;
    glm::ivec2 next_{0};
    int rowHeight_ = 0;
};
}

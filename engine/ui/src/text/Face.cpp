#include "src/text/Face.h"

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>
#include <harfbuzz/hb-ot.h>

namespace lantern::ui
{
namespace
{
// Three box filters in each direction come close to a Gaussian.
void BlurGlyph(GlyphBitmap& bitmap, int radius)
{
    for (int pass = 0; pass < 6; ++pass)
    {
        const int axis = pass % 2;
        const glm::ivec2 stride(1, bitmap.size.x);
        const std::vector<float> source = bitmap.coverage;
        for (int line = 0; line < bitmap.size[1 - axis]; ++line)
        {
            const auto read = [&](int at) {
                return at < 0 || at >= bitmap.size[axis] ? 0 : source[line * stride[1 - axis] + at * stride[axis]];
            };
            float sum = 0;
            for (int at = -radius; at < bitmap.size[axis]; ++at)
            {
                sum += read(at + radius) - read(at - radius - 1);
                if (at >= 0)
                    bitmap.coverage[line * stride[1 - axis] + at * stride[axis]] =
                        sum / static_cast<float>(2 * radius + 1);
            }
        }
    }
}
}

Result<FontLibrary> StartFontLibrary()
{
    FT_Library library = nullptr;
    if (const FT_Error error = FT_Init_FreeType(&library))
        return Failure("FreeType did not start (error {})", error);
    return FontLibrary(library, FT_Done_FreeType);
}

Result<std::shared_ptr<Face>> Face::Open(const FontLibrary& library, std::string_view bytes,
                                         std::shared_ptr<const void> keeper)
{
    auto face = std::make_shared<Face>();
    face->library_ = library;
    face->keeper_ = std::move(keeper);
    if (FT_New_Memory_Face(library.get(), reinterpret_cast<const FT_Byte*>(bytes.data()),
                           static_cast<FT_Long>(bytes.size()), 0, &face->face_) != 0)
        return BadInput("this is not a TrueType or OpenType font, or it is damaged");
    hb_blob_t* blob = hb_blob_create(bytes.data(), bytes.size(), HB_MEMORY_MODE_READONLY, nullptr, nullptr);
    hb_face_t* tables = hb_face_create(blob, 0);
    const bool isShapeable = hb_face_get_glyph_count(tables) > 0;
    face->shaper_ = hb_font_create(tables);
    hb_face_destroy(tables);
    hb_blob_destroy(blob);
    if (!FT_IS_SCALABLE(face->face_) || face->face_->units_per_EM == 0 || !isShapeable)
        return BadInput("this font has no outlines in TrueType's or OpenType's form");

    const auto toEms = [&](int units) {
        return glm::clamp(static_cast<float>(units) / face->face_->units_per_EM, 0.0F, 4.0F);
    };
    hb_position_t xHeight = 0;
    hb_ot_metrics_get_position_with_fallback(face->shaper_, HB_OT_METRICS_TAG_X_HEIGHT, &xHeight);
    face->ascent = toEms(face->face_->ascender);
    face->descent = toEms(-face->face_->descender);
    face->xHeight = toEms(xHeight);
    return face;
}

Face::~Face()
{
    hb_font_destroy(shaper_);
    if (face_)
        FT_Done_Face(face_);
}

bool Face::Has(char32_t character) const
{
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(shaper_, character, &glyph) != 0;
}

hb_font_t* Face::GetShaper(int size) const
{
    hb_font_set_scale(shaper_, size * 64, size * 64);
    return shaper_;
}

GlyphBitmap Face::Rasterize(std::uint32_t glyph, const GlyphStyle& style) const
{
    // Light hinting moves points only up and down, so the shaper's advances stay true.
    if (FT_Set_Pixel_Sizes(face_, 0, style.size) != 0 ||
        FT_Load_Glyph(face_, glyph, FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) != 0 ||
        face_->glyph->format != FT_GLYPH_FORMAT_OUTLINE)
        return {};
    FT_Outline& outline = face_->glyph->outline;
    if (style.isEmboldened)
        FT_Outline_EmboldenXY(&outline, FT_Pos{style.size} * 64 / 24, 0);
    if (const FT_Matrix slant{0x10000, 0x3600, 0, 0x10000}; style.isSlanted)
        FT_Outline_Transform(&outline, &slant);
    FT_Outline_Translate(&outline, FT_Pos{style.quarterShift} * 16, 0);
    FT_BBox bounds{};
    FT_Outline_Get_CBox(&outline, &bounds);
    const FT_Pos largestSide = FT_Pos{style.size} * 64 * 4;
    if (bounds.xMax - bounds.xMin > largestSide || bounds.yMax - bounds.yMin > largestSide ||
        FT_Render_Glyph(face_->glyph, FT_RENDER_MODE_NORMAL) != 0 || face_->glyph->bitmap.width == 0)
        return {};

    const FT_Bitmap& source = face_->glyph->bitmap;
    const int radius = (style.blur + 1) / 2;
    const int margin = 3 * radius;
    GlyphBitmap bitmap{glm::ivec2(face_->glyph->bitmap_left, -face_->glyph->bitmap_top) - margin,
                       glm::ivec2(source.width, source.rows) + 2 * margin};
    bitmap.coverage.resize(static_cast<std::size_t>(bitmap.size.x) * bitmap.size.y);
    for (int y = 0; std::cmp_less(y, source.rows); ++y)
        for (int x = 0; std::cmp_less(x, source.width); ++x)
            bitmap.coverage[(y + margin) * bitmap.size.x + x + margin] =
                static_cast<float>(source.buffer[y * source.pitch + x]) / 255;
    if (radius > 0)
        BlurGlyph(bitmap, radius);
    return bitmap;
}
}

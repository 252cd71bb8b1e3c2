#pragma once

#include <lantern/core/Math.h>
#include <lantern/core/Result.h>

#include <memory>
#include <string>
#include <vector>

// NOLINTBEGIN(readability-identifier-naming): the libraries' own names
struct FT_LibraryRec_;
struct FT_FaceRec_;
struct hb_font_t;
// NOLINTEND(readability-identifier-naming)

namespace lantern::ui
{
using FontLibrary = std::shared_ptr<FT_LibraryRec_>;
[[nodiscard]] Result<FontLibrary> StartFontLibrary();

struct GlyphStyle
{
    std::uint16_t size = 16;       ///< Pixels to the em.
    std::uint8_t quarterShift = 0; ///< Quarters of a pixel to the right.
    std::uint8_t blur = 0;
    bool isEmboldened = false;
    bool isSlanted = false;

    auto operator<=>(const GlyphStyle&) const = default;
};

struct GlyphBitmap
{
    glm::ivec2 corner{0}; ///< From the pen.
    glm::ivec2 size{0};
    std::vector<float> coverage;
};

/// One font file.
class Face
{
public:
    /// `bytes` must last as long as `keeper` does.
    [[nodiscard]] static Result<std::shared_ptr<Face>> Open(const FontLibrary& library, std::string_view bytes,
                                                            std::shared_ptr<const void> keeper = {});
    Face() = default;
    ~Face();
    Face(const Face&) = delete;
    Face& operator=(const Face&) = delete;

    [[nodiscard]] bool Has(char32_t character) const;
    /// Its positions are in 64ths of a pixel. Good until the next call.
    [[nodiscard]] hb_font_t* GetShaper(int size) const;
    /// Empty for a glyph without an outline.
    [[nodiscard]] GlyphBitmap Rasterize(std::uint32_t glyph, const GlyphStyle& style) const;

    /// In ems.
    float ascent = 0;
    float descent = 0;
    float xHeight = 0;
    int weight = 400;
    bool isItalic = false;

private:
    FontLibrary library_;
    std::shared_ptr<const void> keeper_;
    FT_FaceRec_* face_ = nullptr;
    hb_font_t* shaper_ = nullptr;
};
}

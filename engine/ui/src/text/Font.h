#pragma once

#include "src/text/GlyphAtlas.h"

namespace lantern::ui
{
/// One line, with its glyphs from left to right.
struct ShapedText
{
    struct Glyph
    {
        std::uint32_t index = 0;
        std::uint32_t character = 0; ///< The place in the text of the first that it stands for.
        float pen = 0;
        float advance = 0;
        Vec2 offset{0};
        std::uint8_t face = 0;
        bool isRightToLeft = false;
    };

    /// Where a caret stands that is before that character.
    [[nodiscard]] float FindCaret(std::size_t character) const;

    std::vector<Glyph> glyphs;
    float width = 0;
};

[[nodiscard]] bool HasRightToLeft(std::string_view text);
/// True for an accent or the like, which a caret never parts from the character before it.
[[nodiscard]] bool JoinsCharacterBefore(char32_t character);

/// Faces at one size. Each character comes from the first that has it.
class Font
{
public:
    static constexpr int MaxSize = 512;

    Font(std::vector<std::shared_ptr<Face>> faces, int size, int weight, bool isItalic);

    /// `spacing` is added after each letter. The result is good until the next call.
    [[nodiscard]] const ShapedText& Shape(std::string_view text, float spacing = 0);
    void Draw(Canvas& canvas, GlyphAtlas& atlas, const ShapedText& text, Vec2 baseline, const Rgba& color,
              float blur = 0) const;

    /// In whole pixels.
    [[nodiscard]] float GetSize() const { return static_cast<float>(size_); }
    [[nodiscard]] float GetAscent() const { return std::round(faces_.front()->ascent * GetSize()); }
    [[nodiscard]] float GetDescent() const { return std::round(faces_.front()->descent * GetSize()); }
    [[nodiscard]] float GetXHeight() const { return std::round(faces_.front()->xHeight * GetSize()); }

private:
    struct Run;

    [[nodiscard]] std::vector<Run> SplitIntoRuns(std::u32string_view text) const;
    void ShapeRun(std::u32string_view text, const Run& run, float spacing, ShapedText& shaped) const;

    std::vector<std::shared_ptr<Face>> faces_;
    int size_;
    int weight_;
    bool isItalic_;
    std::map<float, std::unordered_map<std::string, ShapedText>> shaped_; ///< By spacing.
    std::size_t shapedBytes_ = 0;
};
}

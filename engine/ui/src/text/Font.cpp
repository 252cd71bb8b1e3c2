#include "src/text/Font.h"

#include "src/text/Utf8.h"

#include <algorithm>
#include <ranges>

#include <fribidi/fribidi.h>
#include <harfbuzz/hb.h>

namespace lantern::ui
{
/// Characters of one direction, script and face.
struct Font::Run
{
    std::size_t first = 0;
    std::size_t count = 0;
    int level = 0; ///< Odd from right to left.
    hb_script_t script = HB_SCRIPT_COMMON;
    std::uint8_t face = 0;
};

namespace
{
std::vector<FriBidiLevel> FindBidiLevels(std::u32string_view text)
{
    const std::vector<FriBidiChar> characters(text.begin(), text.end());
    const auto length = static_cast<FriBidiStrIndex>(text.size());
    std::vector<FriBidiCharType> types(text.size());
    std::vector<FriBidiBracketType> brackets(text.size());
    std::vector<FriBidiLevel> levels(text.size());
    fribidi_get_bidi_types(characters.data(), length, types.data());
    fribidi_get_bracket_types(characters.data(), length, types.data(), brackets.data());
    FriBidiParType direction = FRIBIDI_PAR_ON;
    if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), length, &direction, levels.data()) == 0)
        std::ranges::fill(levels, 0);
    return levels;
}
}

float ShapedText::FindCaret(std::size_t character) const
{
    const Glyph* last = nullptr;
    for (const Glyph& glyph : glyphs)
        if (glyph.character <= character && (!last || glyph.character > last->character))
            last = &glyph;
    if (!last)
        return 0;
    return last->pen + ((last->character == character) == last->isRightToLeft ? last->advance : 0);
}

bool HasRightToLeft(std::string_view text)
{
    for (std::size_t at = 0; at < text.size();)
        if (const char32_t each = ReadCharacter(text, at); each >= 0x590 && FRIBIDI_IS_RTL(fribidi_get_bidi_type(each)))
            return true;
    return false;
}

bool JoinsCharacterBefore(char32_t character)
{
    const hb_unicode_general_category_t kind = hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
    return kind == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK || kind == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
           kind == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK || character == 0x200C || character == 0x200D;
}

Font::Font(std::vector<std::shared_ptr<Face>> faces, int size, int weight, bool isItalic)
    : faces_(std::move(faces)), size_(std::clamp(size, 1, MaxSize)), weight_(weight), isItalic_(isItalic)
{
}

std::vector<Font::Run> Font::SplitIntoRuns(std::u32string_view text) const
{
    const std::vector<FriBidiLevel> levels = FindBidiLevels(text);
    std::vector<Run> runs;
    for (std::size_t at = 0; at < text.size(); ++at)
    {
        const auto face = std::ranges::find_if(faces_, [&](const auto& each) { return each->Has(text[at]); });
        Run run{at, 1, levels[at], hb_unicode_script(hb_unicode_funcs_get_default(), text[at]),
                static_cast<std::uint8_t>(face == faces_.end() ? 0 : face - faces_.begin())};
        if (Run* last = runs.empty() ? nullptr : &runs.back(); last && last->level == run.level)
        {
            const bool isNeutral = run.script == HB_SCRIPT_COMMON || run.script == HB_SCRIPT_INHERITED;
            const bool fitsScript = isNeutral || last->script == run.script || last->script == HB_SCRIPT_COMMON;
            if (fitsScript &&
                (last->face == run.face || (JoinsCharacterBefore(text[at]) && faces_[last->face]->Has(text[at]))))
            {
                last->script = isNeutral ? last->script : run.script;
                ++last->count;
                continue;
            }
        }
        runs.push_back(run);
    }
    // Unicode's rule L2: from the highest level down, each stretch of runs at that level or above is reversed.
    for (int level = runs.empty() ? 0 : std::ranges::max(runs, {}, &Run::level).level; level > 0; --level)
        for (auto start = runs.begin(); start != runs.end();)
        {
            const auto end = std::find_if(start, runs.end(), [&](const Run& run) { return run.level < level; });
            std::reverse(start, end);
            start = end == runs.end() ? end : end + 1;
        }
    return runs;
}

void Font::ShapeRun(std::u32string_view text, const Run& run, float spacing, ShapedText& shaped) const
{
    // A caret can then stand between any two letters. Scripts that need their ligatures have them under other names.
    static constexpr hb_feature_t NoLigatures{HB_TAG('l', 'i', 'g', 'a'), 0, HB_FEATURE_GLOBAL_START,
                                              HB_FEATURE_GLOBAL_END};
    const bool isRightToLeft = run.level % 2 == 1;
    const std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> buffer(hb_buffer_create(), hb_buffer_destroy);
    hb_buffer_add_utf32(buffer.get(), reinterpret_cast<const std::uint32_t*>(text.data()),
                        static_cast<int>(text.size()), run.first, static_cast<int>(run.count));
    hb_buffer_set_direction(buffer.get(), isRightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer.get(), run.script);
    hb_shape(faces_[run.face]->GetShaper(size_), buffer.get(), &NoLigatures, 1);

    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    for (unsigned index = 0; index < count; ++index)
    {
        float advance = static_cast<float>(places[index].x_advance) / 64;
        if (advance != 0 && run.script != HB_SCRIPT_ARABIC)
            advance += spacing;
        shaped.glyphs.push_back({glyphs[index].codepoint, glyphs[index].cluster, shaped.width, advance,
                                 Vec2(places[index].x_offset, -places[index].y_offset) / 64.0F, run.face,
                                 isRightToLeft});
        shaped.width += advance;
    }
}

const ShapedText& Font::Shape(std::string_view text, float spacing)
{
    constexpr std::size_t MaxShapedBytes = std::size_t{64} << 10U;
    if (shapedBytes_ > MaxShapedBytes)
    {
        shaped_.clear();
        shapedBytes_ = 0;
    }
    const auto [entry, isNew] = shaped_[spacing].try_emplace(std::string(text));
    if (isNew && !text.empty())
    {
        shapedBytes_ += text.size() + 8;
        const std::u32string characters = DecodeUtf8(text);
        for (const Run& run : SplitIntoRuns(characters))
            ShapeRun(characters, run, spacing, entry->second);
    }
    return entry->second;
}

void Font::Draw(Canvas& canvas, GlyphAtlas& atlas, const ShapedText& text, Vec2 baseline, const Rgba& color,
                float blur) const
{
    constexpr int LargestShiftedSize = 32;
    constexpr float MaxBlur = 48;
    blur = glm::clamp(std::round(blur), 0.0F, MaxBlur);
    const Rect visible = canvas.GetClip().Grow(2 * (GetSize() + blur));
    for (const ShapedText::Glyph& glyph : text.glyphs)
    {
        const Vec2 pen = baseline + Vec2(glyph.pen, 0) + glyph.offset;
        if (!visible.Contains(pen))
            continue;
        const float x = size_ <= LargestShiftedSize && blur == 0 ? std::round(pen.x * 4) / 4 : std::round(pen.x);
        const std::shared_ptr<Face>& face = faces_[glyph.face];
        const GlyphStyle style{static_cast<std::uint16_t>(size_), static_cast<std::uint8_t>((x - std::floor(x)) * 4),
                               static_cast<std::uint8_t>(blur), weight_ >= 600 && face->weight < 600,
                               isItalic_ && !face->isItalic};
        atlas.Draw(canvas, face, glyph.index, style, {std::floor(x), std::round(pen.y)}, color);
    }
}
}

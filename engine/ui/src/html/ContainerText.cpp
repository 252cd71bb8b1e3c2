#include "src/html/Container.h"
#include "src/text/Utf8.h"

namespace lantern::ui
{
namespace
{
/// For Latin, Greek and Cyrillic.
char32_t ChangeCase(char32_t character, bool toUpper)
{
    struct Alphabet
    {
        char32_t first, last, toLower;
    };
    static constexpr Alphabet Alphabets[] = {{'A', 'Z', 32},     {0xC0, 0xD6, 32},   {0xD8, 0xDE, 32},
                                             {0x391, 0x3A1, 32}, {0x3A3, 0x3AB, 32}, {0x400, 0x40F, 80},
                                             {0x410, 0x42F, 32}};
    for (const auto& [first, last, toLower] : Alphabets)
        if (const char32_t capital = toUpper ? character - toLower : character; capital >= first && capital <= last)
            return toUpper ? capital : capital + toLower;
    // In these each capital is followed by its small letter.
    for (const auto& [first, last] :
         {std::pair(0x100U, 0x12FU), {0x132U, 0x137U}, {0x139U, 0x148U}, {0x14AU, 0x177U}, {0x179U, 0x17EU}})
        if (character >= first && character <= last)
            return character - (character - first) % 2 + (toUpper ? 0 : 1);
    return character;
}

std::string CutToWidth(Font& font, const std::string& text, float spacing, float width)
{
    const float room = width - font.Shape("…", spacing).width;
    const std::u32string characters = DecodeUtf8(text);
    std::vector<float> advances(characters.size());
    for (const ShapedText::Glyph& glyph : font.Shape(text, spacing).glyphs)
        advances[glyph.character] += glyph.advance;
    std::size_t count = 0;
    for (float used = 0; count < advances.size() && used + advances[count] <= room; ++count)
        used += advances[count];
    return EncodeUtf8(characters.substr(0, count)) + "…";
}
}

litehtml::uint_ptr Container::create_font(const char* families, int pixels, int weight, litehtml::font_style style,
                                          unsigned decoration, litehtml::font_metrics* metrics)
{
    std::shared_ptr<Font> font = resources.fonts.GetFont(families, pixels, weight, style == litehtml::fontStyleItalic);
    metrics->ascent = static_cast<int>(font->GetAscent());
    metrics->descent = static_cast<int>(font->GetDescent());
    metrics->height = metrics->ascent + metrics->descent;
    metrics->x_height = static_cast<int>(font->GetXHeight());
    metrics->draw_spaces = true;
    fonts_[++lastFont_] = {std::move(font), decoration};
    return lastFont_;
}

int Container::text_width(const char* text, litehtml::uint_ptr font)
{
    return static_cast<int>(std::lround(GetFont(font).font->Shape(text, effects ? effects->letterSpacing : 0).width));
}

void Container::transform_text(std::string& text, litehtml::text_transform transform)
{
    std::u32string characters = DecodeUtf8(text);
    for (char32_t& character : characters)
    {
        character = ChangeCase(character, transform != litehtml::text_transform_lowercase);
        if (transform == litehtml::text_transform_capitalize)
            break;
    }
    text = EncodeUtf8(characters);
}

void Container::draw_text(litehtml::uint_ptr /*target*/, const char* text, litehtml::uint_ptr font,
                          litehtml::web_color color, const litehtml::position& area)
{
    const Rect rect = ToRect(area);
    if (held_.font != font || held_.color != ToRgba(color) || rect.min != Vec2(held_.area.max.x, held_.area.min.y))
        FlushText();
    if (held_.words.empty())
        held_ = {.font = font, .color = ToRgba(color), .area = rect};
    held_.words.emplace_back(text, rect.min.x);
    held_.area.max = rect.max;
}

void Container::FlushText()
{
    Stretch stretch = std::exchange(held_, {});
    if (stretch.words.empty() || stretch.area.Intersect(painting->canvas.GetClip()).IsEmpty() ||
        stretch.area.min.x >= ellipsisAt)
        return;
    std::string whole;
    for (const auto& [word, x] : stretch.words)
        whole += word;
    const bool isCut = stretch.area.max.x > ellipsisAt;
    if (isCut)
    {
        whole = CutToWidth(*GetFont(stretch.font).font, whole, effects->letterSpacing, ellipsisAt - stretch.area.min.x);
        stretch.area.max.x = ellipsisAt;
    }
    if (isCut || HasRightToLeft(whole))
        stretch.words = {{whole, stretch.area.min.x}};
    if (whole.find_first_not_of(' ') != std::string::npos)
        painting->text += whole + "\n";
    for (const Shadow& shadow : effects->textShadows)
        DrawWords(stretch, shadow.offset, shadow.color, shadow.blur);
    DrawWords(stretch, Vec2(0), stretch.color, 0);
}

void Container::DrawWords(const Stretch& stretch, Vec2 offset, const Rgba& color, float blur)
{
    const auto& [font, decoration] = GetFont(stretch.font);
    const Rect area = stretch.area.Move(offset);
    const float baseline = area.max.y - font->GetDescent();
    for (const auto& [word, x] : stretch.words)
        font->Draw(painting->canvas, resources.atlas, font->Shape(word, effects->letterSpacing),
                   {x + offset.x, baseline}, color, blur);

    const float thickness = std::max(std::round(font->GetSize() / 16), 1.0F);
    for (const auto& [kind, y] : {std::pair(litehtml::font_decoration_underline, baseline + thickness),
                                  {litehtml::font_decoration_linethrough, baseline - std::ceil(font->GetXHeight() / 2)},
                                  {litehtml::font_decoration_overline, area.min.y}})
        if ((decoration & kind) != 0 && blur == 0)
            painting->canvas.FillRect({{area.min.x, y}, {area.max.x, y + thickness}}, {color});
}
}

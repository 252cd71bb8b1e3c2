#pragma once

#include "src/html/Effects.h"
#include "src/html/HtmlLayout.h"

#include <litehtml/html.h>

#include <litehtml/document.h>

namespace lantern::ui
{
[[nodiscard]] inline Rect ToRect(const litehtml::position& area)
{
    return {Vec2(area.left(), area.top()), Vec2(area.right(), area.bottom())};
}

[[nodiscard]] inline Vec4 ToRadii(const litehtml::border_radiuses& radii)
{
    return {std::min(radii.top_left_x, radii.top_left_y), std::min(radii.top_right_x, radii.top_right_y),
            std::min(radii.bottom_right_x, radii.bottom_right_y), std::min(radii.bottom_left_x, radii.bottom_left_y)};
}

/// Answers litehtml's questions about fonts and images, and draws for it.
class Container final : public litehtml::document_container
{
public:
    /// In boxes laid out. Each level of nested inline blocks or tables can double that.
    static constexpr int MaxWork = 200'000;

    struct FontUse
    {
        std::shared_ptr<Font> font;
        unsigned decoration = 0;
    };

    Container(Resources& shared, std::string_view file) : resources(shared), file_(file) {}

    [[nodiscard]] const FontUse& GetFont(litehtml::uint_ptr font) const { return fonts_.at(font); }
    [[nodiscard]] const TextureRef& GetImage(const std::string& path);
    /// Draws the words that were held back.
    void FlushText();

    litehtml::uint_ptr create_font(const char* families, int pixels, int weight, litehtml::font_style style,
                                   unsigned decoration, litehtml::font_metrics* metrics) override;
    void delete_font(litehtml::uint_ptr font) override { fonts_.erase(font); }
    int text_width(const char* text, litehtml::uint_ptr font) override;
    void draw_text(litehtml::uint_ptr, const char* text, litehtml::uint_ptr font, litehtml::web_color color,
                   const litehtml::position& area) override;
    void transform_text(std::string& text, litehtml::text_transform transform) override;
    [[nodiscard]] int pt_to_px(int points) const override
    {
        return static_cast<int>(std::lround(points * scale * 4 / 3));
    }
    [[nodiscard]] int get_default_font_size() const override { return pt_to_px(12); }
    [[nodiscard]] const char* get_default_font_name() const override { return "sans-serif"; }

    void load_image(const char*, const char*, bool) override {}
    void get_image_size(const char* path, const char*, litehtml::size& result) override;
    void draw_list_marker(litehtml::uint_ptr, const litehtml::list_marker& marker) override;
    void draw_background(litehtml::uint_ptr, const litehtml::background_paint& background) override;
    void draw_borders(litehtml::uint_ptr, const litehtml::borders& borders, const litehtml::position& area,
                      bool) override;
    void set_clip(const litehtml::position& area, const litehtml::border_radiuses&, bool, bool) override;
    void del_clip() override;

    void get_client_rect(litehtml::position& client) const override;
    void get_media_features(litehtml::media_features& media) const override;
    litehtml::element::ptr create_element(const char* tag, const litehtml::string_map&,
                                          const litehtml::document::ptr& document) override;

    // A game's document has no links, and its files were read before litehtml sees it.
    void set_caption(const char*) override {}
    void set_base_url(const char*) override {}
    void link(const litehtml::document::ptr&, const litehtml::element::ptr&) override {}
    void on_anchor_click(const char*, const litehtml::element::ptr&) override {}
    void set_cursor(const char*) override {}
    void import_css(std::string&, const std::string&, std::string&) override {}
    void get_language(std::string&, std::string&) const override {}

    Resources& resources;
    Vec2 size{0};
    float scale = 1;
    int work = 0;
    std::unordered_map<std::string, TextureRef> images;
    std::function<litehtml::element::ptr(const litehtml::document::ptr&)> makeBody;

    // litehtml does not say whose text or background it asks about, so each box sets these around its calls.
    const Effects* effects = nullptr;
    float ellipsisAt = std::numeric_limits<float>::infinity();
    bool isColorPainted = false;
    Painting* painting = nullptr;
    const PaintHooks* hooks = nullptr;

private:
    /// Words that follow each other on a line. Their order can be settled only for all of them together.
    struct Stretch
    {
        std::vector<std::pair<std::string, float>> words;
        litehtml::uint_ptr font = 0;
        Rgba color{0};
        Rect area;
    };

    void DrawWords(const Stretch& stretch, Vec2 offset, const Rgba& color, float blur);

    std::string_view file_;
    std::unordered_map<litehtml::uint_ptr, FontUse> fonts_;
    litehtml::uint_ptr lastFont_ = 0;
    Stretch held_;
};
}

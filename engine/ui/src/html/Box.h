#pragma once

#include "src/html/Container.h"

namespace lantern::ui
{
/// Every element of a document. It adds what litehtml 0.6 lacks: flex boxes, sound absolute positions, scrolling,
/// and the Effects.
class Box final : public litehtml::html_tag
{
public:
    Box(const litehtml::document::ptr& document, Container& container, int element)
        : html_tag(document), container_(container), element_(element)
    {
    }

    void parse_styles(bool isAgain) override;
    [[nodiscard]] bool is_break() const override { return m_tag == "br"; }
    [[nodiscard]] bool is_floats_holder() const override { return isFlexItem_ || html_tag::is_floats_holder(); }
    bool get_predefined_height(int& height) const override;
    int render(int x, int y, int maxWidth, bool isSecondPass) override;
    int place_element(const litehtml::element::ptr& child, int maxWidth) override;
    void render_positioned(litehtml::render_type type) override;

    void get_inline_boxes(litehtml::position::vector& boxes) override;
    void draw_background(litehtml::uint_ptr target, int x, int y, const litehtml::position* clip) override;
    void draw_children(litehtml::uint_ptr target, int x, int y, const litehtml::position* clip,
                       litehtml::draw_flag flag, int zIndex) override;

private:
    /// What a parent has settled, to the outside of the margins.
    struct Size
    {
        std::optional<int> width;
        std::optional<int> height;

        bool operator==(const Size&) const = default;
    };
    struct FlexItem;

    void PrepareChildren();
    [[nodiscard]] int ToPixels(litehtml::css_length length, int whole) const;
    /// What a CSS size holds besides the content.
    [[nodiscard]] glm::ivec2 GetSizingExtra() const;
    [[nodiscard]] std::optional<int> FindContentWidth(int maxWidth) const;
    [[nodiscard]] std::optional<int> FindStyledHeight() const;
    /// Returns its width, which with nothing settled is what its content asks for.
    static int LayOutAt(litehtml::element& element, int maxWidth, const Size& size);
    void PlaceAbsolutely(litehtml::element& element);

    [[nodiscard]] std::vector<FlexItem> MeasureFlexItems(int width, bool isRow);
    int LayOutFlexItems(int width);
    /// Both remember their answers, or each level of flex boxes would multiply the work.
    static int MeasureWidth(litehtml::element& item, int maxWidth);
    static int MeasureHeight(litehtml::element& item, int width);

    [[nodiscard]] float GetScrollRange() const;
    void PaintOwnBackground(const RoundedRect& box);

    Container& container_;
    int element_;
    Effects effects_;
    TextureRef image_;
    bool isFlex_ = false;
    bool isFlexItem_ = false;
    bool isRendering_ = false;
    bool hasPlacedItems_ = false;
    Size settled_;
    std::optional<int> imageHeight_;
    std::optional<Size> laidOutAt_;
    std::map<int, int> widths_;
    std::map<int, int> heights_;
};
}

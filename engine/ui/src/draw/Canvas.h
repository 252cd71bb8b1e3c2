#pragma once

#include "src/draw/TextureStore.h"

#include <lantern/core/Rect.h>

#include <array>
#include <span>

namespace lantern::ui
{
/// sRGB and opacity from 0 to 1, not premultiplied.
using Rgba = Vec4;
[[nodiscard]] std::uint32_t PackPremultiplied(const Rgba& color);

struct RoundedRect
{
    Rect rect;
    Vec4 radii{0}; ///< Clockwise from the top left.

    [[nodiscard]] RoundedRect Grow(float distance) const
    {
        return {rect.Grow(distance), glm::max(radii + distance, 0.0F)};
    }
};

struct Fill
{
    Rgba color{1};
    TextureRef texture;
    glm::mat3x2 toUv{0}; ///< From a point and 1.
    bool repeats = false;
};

/// Shapes as the overlay's triangles, kept from frame to frame until what they show changes.
class Canvas
{
public:
    explicit Canvas(const Rect& clip = {}) : clips_{clip} {}

    void PushClip(const Rect& clip) { clips_.push_back(clip.Intersect(GetClip())); }
    void PopClip() { clips_.pop_back(); }
    [[nodiscard]] const Rect& GetClip() const { return clips_.back(); }

    void FillRect(const Rect& rect, const Fill& fill);
    void FillBox(const RoundedRect& box, const Fill& fill);
    /// Inside the box. Sides go clockwise from the top.
    void DrawBorder(const RoundedRect& box, const Vec4& widths, const std::array<Rgba, 4>& colors);
    /// Outside the box only, as CSS has it.
    void DrawShadow(const RoundedRect& box, Vec2 offset, float blur, float spread, const Rgba& color);
    /// With round ends.
    void DrawLine(Vec2 from, Vec2 to, float width, const Rgba& color);

    void AppendTo(Overlay& overlay, Vec2 offset) const;

    float opacity = 1; ///< Of whatever is drawn next.

private:
    /// False if nothing within `bounds` would show.
    bool Begin(const Rect& bounds, const Fill& fill);
    /// Returns the index of the first.
    std::uint32_t AddPoints(std::span<const Vec2> points, const Fill& fill, float coverage = 1);
    void AddFan(std::uint32_t first, std::size_t count);
    /// Between two closed outlines of `count` points each.
    void AddRing(std::uint32_t first, std::uint32_t second, std::size_t count);

    std::vector<Rect> clips_;
    Overlay triangles_;
    std::vector<TextureRef> textures_;
};
}

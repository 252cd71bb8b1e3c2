#include "src/draw/Canvas.h"

#include <algorithm>
#include <cmath>

namespace lantern::ui
{
namespace
{
RoundedRect FitRadii(const RoundedRect& box)
{
    const Vec2 size = glm::max(box.rect.GetSize(), 0.0F);
    return {box.rect, glm::clamp(box.radii, 0.0F, std::min(size.x, size.y) / 2)};
}

int CountArcPoints(const RoundedRect& box)
{
    const Vec4 radii = FitRadii(box).radii;
    const float largest = std::max({radii.x, radii.y, radii.z, radii.w});
    return 2 * std::min(static_cast<int>(std::sqrt(largest)) + 1, 16);
}

/// Clockwise, from where the left side meets the top left corner.
std::vector<Vec2> TraceOutline(const RoundedRect& box, int arcPoints)
{
    const auto [rect, radii] = FitRadii(box);
    const std::array corners{rect.min, Vec2(rect.max.x, rect.min.y), rect.max, Vec2(rect.min.x, rect.max.y)};
    constexpr std::array Inwards{Vec2(1, 1), Vec2(-1, 1), Vec2(-1, -1), Vec2(1, -1)};
    std::vector<Vec2> points;
    for (int corner = 0; corner < 4; ++corner)
        for (int step = 0; step < arcPoints; ++step)
        {
            const float quarters =
                static_cast<float>(corner) + static_cast<float>(step) / static_cast<float>(arcPoints - 1);
            const Vec2 outwards(-std::cos(quarters * Pi / 2), -std::sin(quarters * Pi / 2));
            points.push_back(corners[corner] + (Inwards[corner] + outwards) * radii[corner]);
        }
    return points;
}

/// Negative inside.
float MeasureDistance(const RoundedRect& box, Vec2 point)
{
    const Vec2 way = point - box.rect.GetCenter();
    const int corner = way.y < 0 ? static_cast<int>(way.x >= 0) : 2 + static_cast<int>(way.x < 0);
    const Vec2 beyond = glm::abs(way) - box.rect.GetSize() / 2.0F + box.radii[corner];
    return glm::length(glm::max(beyond, 0.0F)) + std::min(std::max(beyond.x, beyond.y), 0.0F) - box.radii[corner];
}
}

std::uint32_t PackPremultiplied(const Rgba& color)
{
    const Vec4 limited = glm::clamp(color, 0.0F, 1.0F);
    return glm::packUnorm4x8({Vec3(limited) * limited.a, limited.a});
}

bool Canvas::Begin(const Rect& bounds, const Fill& fill)
{
    if (fill.color.a * opacity <= 0 || bounds.Intersect(GetClip()).IsEmpty())
        return false;
    const OverlayDraw draw{static_cast<std::uint32_t>(triangles_.indices.size()),
                           0,
                           fill.texture ? fill.texture->id : 0,
                           GetClip().min,
                           GetClip().max,
                           fill.repeats};
    const OverlayDraw* last = triangles_.draws.empty() ? nullptr : &triangles_.draws.back();
    if (last && last->texture == draw.texture && last->clipMin == draw.clipMin && last->clipMax == draw.clipMax &&
        last->repeatsTexture == draw.repeatsTexture)
        return true;
    triangles_.draws.push_back(draw);
    if (fill.texture && !std::ranges::contains(textures_, fill.texture))
        textures_.push_back(fill.texture);
    return true;
}

std::uint32_t Canvas::AddPoints(std::span<const Vec2> points, const Fill& fill, float coverage)
{
    const auto first = static_cast<std::uint32_t>(triangles_.vertices.size());
    const std::uint32_t color = PackPremultiplied(fill.color * Vec4(1, 1, 1, opacity * coverage));
    for (const Vec2 point : points)
        triangles_.vertices.push_back({point, fill.toUv * Vec3(point, 1), color});
    return first;
}

void Canvas::AddFan(std::uint32_t first, std::size_t count)
{
    for (std::uint32_t index = 2; index < count; ++index)
        triangles_.indices.append_range(std::array{first, first + index - 1, first + index});
    triangles_.draws.back().indexCount += 3 * (count - 2);
}

void Canvas::AddRing(std::uint32_t first, std::uint32_t second, std::size_t count)
{
    for (std::uint32_t at = 0, before = count - 1; at < count; before = at++)
        triangles_.indices.append_range(
            std::array{first + before, first + at, second + at, first + before, second + at, second + before});
    triangles_.draws.back().indexCount += 6 * count;
}

void Canvas::FillRect(const Rect& rect, const Fill& fill)
{
    if (Begin(rect, fill))
        AddFan(
            AddPoints(std::array{rect.min, Vec2(rect.max.x, rect.min.y), rect.max, Vec2(rect.min.x, rect.max.y)}, fill),
            4);
}

void Canvas::FillBox(const RoundedRect& box, const Fill& fill)
{
    if (box.radii == Vec4(0))
        return FillRect(box.rect, fill);
    if (!Begin(box.rect, fill))
        return;
    const int arcPoints = CountArcPoints(box);
    const std::vector<Vec2> inner = TraceOutline(box.Grow(-0.5F), arcPoints);
    const std::uint32_t first = AddPoints(inner, fill);
    AddFan(first, inner.size());
    AddRing(first, AddPoints(TraceOutline(box.Grow(0.5F), arcPoints), fill, 0), inner.size());
}

void Canvas::DrawBorder(const RoundedRect& box, const Vec4& widths, const std::array<Rgba, 4>& colors)
{
    const auto& [from, to] = box.rect;
    const Rect hole{from + Vec2(widths.w, widths.x), to - Vec2(widths.y, widths.z)};
    if (box.radii == Vec4(0))
    {
        FillRect({from, {to.x, hole.min.y}}, {colors[0]});
        FillRect({{hole.max.x, hole.min.y}, {to.x, hole.max.y}}, {colors[1]});
        FillRect({{from.x, hole.max.y}, to}, {colors[2]});
        return FillRect({{from.x, hole.min.y}, {hole.min.x, hole.max.y}}, {colors[3]});
    }
    if (widths == Vec4(0) || !Begin(box.rect, {}))
        return;
    const Vec4 thicker = glm::max(widths, Vec4(widths.w, widths.x, widths.y, widths.z));
    const RoundedRect inner{hole, glm::max(FitRadii(box).radii - thicker, 0.0F)};
    const int arcPoints = CountArcPoints(box);
    const std::size_t count = std::size_t{4} * arcPoints;
    const auto addOutline = [&](const RoundedRect& outline, float coverage) {
        const std::vector<Vec2> points = TraceOutline(outline, arcPoints);
        for (std::size_t index = 0; index < count; ++index)
        {
            // The colour changes in the middle of each corner.
            const auto side = static_cast<int>((index + count - arcPoints / 2) / arcPoints % 4);
            AddPoints({&points[index], 1}, {colors[side]}, widths[side] > 0 ? coverage : 0);
        }
        return static_cast<std::uint32_t>(triangles_.vertices.size() - count);
    };
    const std::array outlines{addOutline(box.Grow(0.5F), 0), addOutline(box.Grow(-0.5F), 1),
                              addOutline(inner.Grow(0.5F), 1), addOutline(inner.Grow(-0.5F), 0)};
    for (std::size_t index = 1; index < outlines.size(); ++index)
        AddRing(outlines[index - 1], outlines[index], count);
}

void Canvas::DrawShadow(const RoundedRect& box, Vec2 offset, float blur, float spread, const Rgba& color)
{
    constexpr int Rings = 8;
    blur = std::max(blur, 0.5F);
    const RoundedRect caster = FitRadii(RoundedRect{box.rect.Move(offset), FitRadii(box).radii}.Grow(spread));
    RoundedRect reach = caster.Grow(blur);
    reach.rect = {glm::min(reach.rect.min, box.rect.min), glm::max(reach.rect.max, box.rect.max)};
    if (!Begin(reach.rect, {color}))
        return;
    const int arcPoints = CountArcPoints(reach);
    const std::vector<Vec2> inner = TraceOutline(box, arcPoints);
    const std::vector<Vec2> outer = TraceOutline(reach, arcPoints);
    for (int ring = 0; ring <= Rings; ++ring)
    {
        const auto first = static_cast<std::uint32_t>(triangles_.vertices.size());
        for (std::size_t index = 0; index < inner.size(); ++index)
        {
            const Vec2 point = glm::mix(inner[index], outer[index], static_cast<float>(ring) / Rings);
            AddPoints({&point, 1}, {color}, 1 - glm::smoothstep(-blur, blur, MeasureDistance(caster, point)));
        }
        if (ring > 0)
            AddRing(first - inner.size(), first, inner.size());
    }
}

void Canvas::DrawLine(Vec2 from, Vec2 to, float width, const Rgba& color)
{
    if (from == to || !Begin(Rect{glm::min(from, to), glm::max(from, to)}.Grow(width), {color}))
        return;
    const Vec2 along = glm::normalize(to - from);
    const RoundedRect level = RoundedRect{{{0, 0}, {glm::distance(from, to), 0}}}.Grow(width / 2);
    const auto trace = [&](float distance) {
        std::vector<Vec2> points = TraceOutline(level.Grow(distance), 3);
        for (Vec2& point : points)
            point = from + along * point.x + Vec2(-along.y, along.x) * point.y;
        return points;
    };
    const std::vector<Vec2> inner = trace(-0.5F);
    const std::uint32_t first = AddPoints(inner, {color});
    AddFan(first, inner.size());
    AddRing(first, AddPoints(trace(0.5F), {color}, 0), inner.size());
}

void Canvas::AppendTo(Overlay& overlay, Vec2 offset) const
{
    for (OverlayDraw draw : triangles_.draws)
    {
        draw.firstIndex += overlay.indices.size();
        draw.clipMin += glm::ivec2(offset);
        draw.clipMax += glm::ivec2(offset);
        overlay.draws.push_back(draw);
    }
    for (const std::uint32_t index : triangles_.indices)
        overlay.indices.push_back(index + overlay.vertices.size());
    for (const OverlayVertex& vertex : triangles_.vertices)
        overlay.vertices.push_back({vertex.position + offset, vertex.uv, vertex.color});
}
}

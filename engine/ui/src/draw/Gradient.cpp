#include "src/draw/Gradient.h"

#include <algorithm>

namespace lantern::ui
{
namespace
{
std::vector<Gradient::Stop> PlaceStops(std::vector<Gradient::Stop> stops)
{
    stops.front().at = std::max(stops.front().at, 0.0F);
    if (stops.back().at < 0)
        stops.back().at = 1;
    for (auto stop = stops.begin() + 1; stop != stops.end(); ++stop)
    {
        const auto placed = std::find_if(stop, stops.end(), [](const Gradient::Stop& each) { return each.at >= 0; });
        const float before = std::prev(stop)->at;
        stop->at = before + std::max(placed->at - before, 0.0F) / static_cast<float>(placed - stop + 1);
    }
    return stops;
}

std::uint32_t SampleStops(std::span<const Gradient::Stop> stops, float at)
{
    const auto after = std::ranges::upper_bound(stops, at, {}, &Gradient::Stop::at);
    if (after == stops.begin() || after == stops.end())
        return PackPremultiplied(after == stops.begin() ? stops.front().color : stops.back().color);
    const auto before = std::prev(after);
    const auto premultiply = [](const Rgba& color) { return Vec4(Vec3(color) * color.a, color.a); };
    return glm::packUnorm4x8(
        glm::mix(premultiply(before->color), premultiply(after->color), (at - before->at) / (after->at - before->at)));
}

TextureRef BakeGradient(const Gradient& gradient, TextureStore& textures)
{
    const std::vector<Gradient::Stop> stops = PlaceStops(gradient.stops);
    std::string name = gradient.isRadial ? "radial" : "linear";
    name.append(reinterpret_cast<const char*>(stops.data()), stops.size() * sizeof(Gradient::Stop));
    if (TextureRef known = textures.Find(name))
        return known;
    const glm::uvec2 size = gradient.isRadial ? glm::uvec2(128) : glm::uvec2(256, 1);
    std::vector<std::uint32_t> pixels;
    for (std::uint32_t y = 0; y < size.y; ++y)
        for (std::uint32_t x = 0; x < size.x; ++x)
        {
            const Vec2 place = Vec2(x, y) / static_cast<float>(size.x - 1);
            pixels.push_back(SampleStops(stops, gradient.isRadial ? glm::length(place * 2.0F - 1.0F) : place.x));
        }
    TextureRef texture = textures.Add(size, std::move(pixels));
    textures.SetName(name, texture);
    return texture;
}
}

Fill Gradient::MakeFill(const Rect& box, TextureStore& textures) const
{
    const Vec2 size = glm::max(box.GetSize(), 1.0F);
    Fill fill{.texture = BakeGradient(*this, textures)};
    if (!isRadial)
    {
        const Vec2 direction(std::sin(angle), -std::cos(angle));
        const Vec2 slope = direction / glm::dot(glm::abs(direction), size);
        fill.toUv = {Vec2(slope.x, 0), Vec2(slope.y, 0), Vec2(0.5F - glm::dot(slope, box.GetCenter()), 0.5F)};
        return fill;
    }
    const Vec2 near = glm::min(glm::abs(center), glm::abs(1.0F - center)) * size;
    const Vec2 far = glm::max(glm::abs(center), glm::abs(1.0F - center)) * size;
    Vec2 radius = endsAtClosestSide ? near : far * std::numbers::sqrt2_v<float>;
    if (isCircle)
        radius = Vec2(endsAtClosestSide ? std::min(near.x, near.y) : glm::length(far));
    const Vec2 slope = 0.5F / glm::max(radius, 1.0F);
    fill.toUv = {Vec2(slope.x, 0), Vec2(0, slope.y), 0.5F - slope * (box.min + center * size)};
    return fill;
}
}

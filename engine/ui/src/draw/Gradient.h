#pragma once

#include "src/draw/Canvas.h"

namespace lantern::ui
{
struct Gradient
{
    struct Stop
    {
        Rgba color{0};
        float at = -1; ///< From 0 to 1. Those below 0 are spread evenly.
    };

    /// Its colours are baked into a small texture.
    [[nodiscard]] Fill MakeFill(const Rect& box, TextureStore& textures) const;

    std::vector<Stop> stops; ///< At least two.
    float angle = Pi;        ///< Clockwise from upwards.
    bool isRadial = false;
    bool isCircle = false;
    bool endsAtClosestSide = false; ///< Otherwise at the farthest corner.
    Vec2 center{0.5F};
};
}

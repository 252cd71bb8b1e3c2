#pragma once

#include <lantern/render/detail/Renderer.h>

namespace lantern::detail
{
/// The benchmark's reference for a frame.
struct RENDER_API BareDraw
{
    /// The GPU's seconds for each of `count` frames that hold nothing but one instanced draw, with the same shader, of
    /// the objects that the last frame showed, packed beforehand. There is no culling, sky or tone mapping in them.
    [[nodiscard]] static Result<std::vector<double>> Time(Renderer& renderer, int count);
};
}

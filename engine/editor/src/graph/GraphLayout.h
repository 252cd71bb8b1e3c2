#pragma once

#include <lantern/core/Rect.h>
#include <lantern/graphs/detail/GraphEditing.h>

#include <map>

namespace lantern::editor
{
/// A node on the canvas, whose units are pixels at a zoom and scale of 1.
struct NodeBox
{
    static constexpr float RowHeight = 22;
    static constexpr float TitleHeight = 26;

    [[nodiscard]] Vec2 GetPinPlace(bool isInput, std::size_t index) const
    {
        return {isInput ? area.min.x : area.max.x,
                area.min.y + TitleHeight + RowHeight * (static_cast<float>(index) + 0.6F)};
    }
    [[nodiscard]] const std::vector<graphs::PinView>& GetPins(bool isInput) const
    {
        return isInput ? node->inputs : node->outputs;
    }
    [[nodiscard]] Vec2 FindPinPlace(bool isInput, const std::string& pin) const
    {
        return GetPinPlace(isInput,
                           std::ranges::find(GetPins(isInput), pin, &graphs::PinView::name) - GetPins(isInput).begin());
    }

    const graphs::NodeView* node = nullptr;
    Rect area;
};

/// Between the canvas and the screen.
struct CanvasLens
{
    [[nodiscard]] Vec2 ToScreen(Vec2 place) const { return origin + place * scale; }
    [[nodiscard]] Vec2 ToCanvas(Vec2 pixel) const { return (pixel - origin) / scale; }

    Vec2 origin{0};
    float scale = 1;
};

/// By id. A node that the file gives no place goes to the right of those that lead to it.
[[nodiscard]] std::map<std::string, NodeBox> LayOutGraph(const graphs::GraphView& view);
[[nodiscard]] std::uint32_t GetPinColor(const graphs::PinView& pin);
/// `glow` is 1 for a node that has just run.
void PaintNode(const CanvasLens& lens, const NodeBox& box, bool isSelected, float glow);
/// From an output to an input, on the screen.
void PaintWire(const CanvasLens& lens, Vec2 from, Vec2 to, std::uint32_t color, float glow);
}

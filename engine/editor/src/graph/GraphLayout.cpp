#include "src/graph/GraphLayout.h"

#include "src/gui/Widgets.h"

#include <lantern/core/Text.h>

namespace lantern::editor
{
namespace
{
constexpr float NodeFontSize = 17;
constexpr float NodeMargin = 12;

float MeasureNodeText(const std::string& text)
{
    return ImGui::GetFont()->CalcTextSizeA(NodeFontSize, FLT_MAX, 0, text.c_str()).x;
}

std::string LabelPin(const graphs::PinView& pin)
{
    if (!pin.hasLiteral)
        return pin.name == "Then" ? "" : SplitWords(pin.name);
    return Format("{} = {}", SplitWords(pin.name), ToPlainLine(Trim(pin.literal.ToText()), 24));
}

Vec2 MeasureNode(const graphs::NodeView& node)
{
    const auto measure = [](const std::vector<graphs::PinView>& pins) {
        float width = 0;
        for (const graphs::PinView& pin : pins)
            width = std::max(width, MeasureNodeText(LabelPin(pin)));
        return width;
    };
    const auto rows = static_cast<float>(std::max(node.inputs.size(), node.outputs.size()));
    return {std::max({MeasureNodeText(node.title), measure(node.inputs) + measure(node.outputs) + NodeMargin, 80.0F}) +
                2 * NodeMargin,
            NodeBox::TitleHeight + NodeBox::RowHeight * (rows + 0.3F)};
}

void PaintNodeText(const CanvasLens& lens, Vec2 corner, const std::string& text, ImU32 color, float wrapWidth = 0)
{
    ImGui::GetWindowDrawList()->AddText(nullptr, std::round(NodeFontSize * lens.scale), ToIm(lens.ToScreen(corner)),
                                        color, text.c_str(), nullptr, wrapWidth * lens.scale);
}

void PaintPin(const CanvasLens& lens, Vec2 place, const graphs::PinView& pin)
{
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const auto& [radius, color] : {std::pair(6.0F, GetPinColor(pin)), {pin.isLinked ? 0.0F : 3.5F, theme::Frame}})
    {
        const auto at = [&](float x, float y) { return ToIm(lens.ToScreen(place + Vec2(x, y) * radius)); };
        if (pin.isFlow)
            list.AddTriangleFilled(at(-0.8F, -1.2F), at(1.3F, 0), at(-0.8F, 1.2F), color);
        else
            list.AddCircleFilled(at(0, 0), radius * lens.scale * 0.9F, color);
    }
}
}

std::map<std::string, NodeBox> LayOutGraph(const graphs::GraphView& view)
{
    constexpr int MostColumns = 40;
    std::map<std::string, int> columns;
    for (int round = 0; round < MostColumns; ++round)
        for (const graphs::Wire& wire : view.GetWires())
            columns[wire.toNode] = std::clamp(columns[wire.fromNode] + 1, columns[wire.toNode], MostColumns);

    std::map<std::string, NodeBox> boxes;
    float top = 0;
    for (const graphs::NodeView& node : view.GetNodes())
        if (node.at)
            top = std::max(top, (boxes[node.id] = {&node, {*node.at, *node.at + MeasureNode(node)}}).area.max.y + 40);
    std::map<int, float> heights;
    for (const graphs::NodeView& node : view.GetNodes())
    {
        if (node.at)
            continue;
        const Vec2 corner(static_cast<float>(columns[node.id]) * 260, top + heights[columns[node.id]]);
        heights[columns[node.id]] +=
            (boxes[node.id] = {&node, {corner, corner + MeasureNode(node)}}).area.GetSize().y + 30;
    }
    return boxes;
}

std::uint32_t GetPinColor(const graphs::PinView& pin)
{
    using enum Type::Kind;
    const Type* type = pin.type && pin.type->container ? &pin.type->getItemType() : pin.type;
    if (!type)
        return pin.isFlow ? theme::Text : theme::Dim;
    switch (type->kind)
    {
    case Bool: return theme::Axes[0];
    case Integer:
    case Enum: return IM_COL32(70, 205, 190, 255);
    case Float:
    case Double: return theme::Axes[1];
    case Vector:
    case Rotation:
    case Color: return theme::Warning;
    case Handle: return theme::Axes[2];
    case Class: return IM_COL32(165, 120, 245, 255);
    case Struct: return IM_COL32(240, 140, 70, 255);
    default: return IM_COL32(235, 120, 205, 255);
    }
}

void PaintNode(const CanvasLens& lens, const NodeBox& box, bool isSelected, float glow)
{
    constexpr ImU32 ByRole[] = {IM_COL32(134, 52, 52, 255), IM_COL32(46, 84, 134, 255), IM_COL32(54, 104, 68, 255)};
    const graphs::NodeView& node = *box.node;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto fill = [&](const Rect& area, ImU32 color, ImDrawFlags corners = 0) {
        list.AddRectFilled(ToIm(lens.ToScreen(area.min)), ToIm(lens.ToScreen(area.max)), color, 6 * lens.scale,
                           corners);
    };
    const ImU32 problem = node.isLoose ? theme::Warning : theme::Error;
    if (glow > 0)
        fill(box.area.Grow(6), theme::WithAlpha(theme::Good, static_cast<unsigned>(glow * 220)));
    fill(box.area.Grow(isSelected || !node.errors.empty() ? 2 : 1), isSelected            ? theme::Accent
                                                                    : node.errors.empty() ? theme::Hover
                                                                                          : problem);
    fill(box.area, theme::Panel);
    fill({box.area.min, {box.area.max.x, box.area.min.y + NodeBox::TitleHeight}}, ByRole[std::to_underlying(node.role)],
         ImDrawFlags_RoundCornersTop);
    PaintNodeText(lens, box.area.min + Vec2(NodeMargin, 4), node.title, theme::Text);
    for (const bool isInput : {true, false})
        for (std::size_t index = 0; const graphs::PinView& pin : box.GetPins(isInput))
        {
            const Vec2 place = box.GetPinPlace(isInput, index++);
            const std::string label = LabelPin(pin);
            PaintPin(lens, place, pin);
            PaintNodeText(lens,
                          place + Vec2(isInput ? NodeMargin : -NodeMargin - MeasureNodeText(label), -NodeFontSize / 2),
                          label, theme::Text);
        }
    if (!node.errors.empty())
        PaintNodeText(lens, {box.area.min.x, box.area.max.y + 5}, node.errors.front(), problem,
                      std::max(box.area.GetSize().x, 240.0F));
}

void PaintWire(const CanvasLens& lens, Vec2 from, Vec2 to, std::uint32_t color, float glow)
{
    const Vec2 bend(std::clamp(glm::distance(from, to) / 2, 20 * lens.scale, 120 * lens.scale), 0);
    ImGui::GetWindowDrawList()->AddBezierCubic(ToIm(from), ToIm(from + bend), ToIm(to - bend), ToIm(to),
                                               glow > 0 ? theme::Good : color, (2 + 3 * glow) * lens.scale);
}
}

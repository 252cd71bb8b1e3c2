#pragma once

#include "src/Session.h"
#include "src/graph/GraphLayout.h"

namespace lantern::editor
{
/// The event graph of the Blueprint in front, beside its variables and the selected node's inputs.
class GraphCanvas
{
public:
    explicit GraphCanvas(Session& session) : session_(session) {}
    void Draw();

private:
    struct Pin
    {
        std::string node;
        std::string name;
        bool isInput = false;
    };
    enum class Drag : std::uint8_t
    {
        None,
        Pan,
        Nodes,
        Wire,
        Box,
    };

    void FollowDocument();
    void FollowPlay();
    [[nodiscard]] float GetGlow(const std::string& node) const;
    void DrawCanvas();
    void Paint(const CanvasLens& lens, const Rect& area);
    [[nodiscard]] std::optional<Pin> FindPin(Vec2 place) const;
    [[nodiscard]] const NodeBox* FindNode(Vec2 place) const;
    [[nodiscard]] static std::optional<graphs::Wire> Connect(const Pin& one, const Pin& other);
    void BeginDrag(Vec2 place);
    void ContinueDrag(const CanvasLens& lens, Vec2 place);
    void FinishDrag(Vec2 place);
    void FollowKeys(Vec2 place);
    void DrawPalette();
    void AddNode(const graphs::PaletteEntry& entry);
    void FrameAll(Vec2 size);

    void DrawNodeForm(const graphs::NodeView& node);
    void DrawVariables();
    void DrawVariable(const Json& variable);

    Session& session_;
    Json document_;
    std::optional<graphs::GraphView> view_;
    std::pair<std::uint64_t, std::uint64_t> viewIsFor_;
    std::string path_;
    std::map<std::string, NodeBox> boxes_;
    std::set<std::string> selected_;

    std::optional<Vec2> scroll_; ///< The place at the top left corner.
    float zoom_ = 1;
    Drag drag_ = Drag::None;
    Vec2 pressedAt_{0};
    Vec2 moved_{0}; ///< By the nodes that are being dragged, which the file learns of at the end.
    bool hasDragged_ = false;
    std::optional<Pin> loosePin_; ///< Where a wire that is being drawn starts.
    std::map<std::string, graphs::PaletteEntry> palette_;

    std::optional<graphs::GraphWatch> watch_;
    std::map<std::string, double> lastRuns_;
};
}

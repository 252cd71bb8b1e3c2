#pragma once

#include "src/Session.h"

namespace lantern::editor
{
/// The tree of the actors in the file in front, or during play in the inspected world. Its rows are listed only when
/// the tree has changed, and only those that show are drawn.
class Outliner
{
public:
    explicit Outliner(Session& session) : session_(session) {}
    void Draw();

private:
    struct Row
    {
        std::string name;
        std::string className;
        Handle<Actor> live;
        int depth = 0;
        bool hasChildren = false;
    };

    void ChooseGame();
    void ListRows();
    void ArrangeRows(std::vector<Row> all, const std::vector<std::size_t>& parents);
    [[nodiscard]] std::optional<std::size_t> FindRow(const std::string& name);
    void DrawRow(std::size_t index);
    void Click(std::size_t index);
    void DrawEditing(const Row& row);
    void AttachSelection(const std::string& dragged, const std::string& parent);

    Session& session_;
    std::string filter_;
    std::set<std::string> folded_;
    std::vector<Row> rows_;
    std::vector<std::size_t> rowsByHash_; ///< Filled when it is first needed.
    std::optional<std::pair<std::uint64_t, const World*>> rowsAreFor_;
    std::string shownSelection_;
    std::size_t anchor_ = 0;
};
}

#include "src/panels/Outliner.h"

#include "src/actions/Actions.h"
#include "src/gui/Widgets.h"

namespace lantern::editor
{
namespace
{
constexpr std::size_t NoParent = SIZE_MAX;
constexpr std::size_t NoRow = SIZE_MAX;
}

void Outliner::Draw()
{
    session_.ClaimKeys(KeyOwner::Scene);
    if (session_.play.IsNetworked())
        ChooseGame();
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (SearchBox("Outliner", filter_))
        rowsAreFor_.reset();
    ListRows();

    ImGui::BeginChild("Rows", {0, -ImGui::GetTextLineHeightWithSpacing()});
    // What was picked in the viewport comes into view.
    if (const OpenFile* file = session_.GetActive();
        file && !session_.play.IsActive() && std::exchange(shownSelection_, file->lastSelected) != file->lastSelected)
        if (const std::optional<std::size_t> row = FindRow(shownSelection_))
        {
            anchor_ = *row;
            const float top = static_cast<float>(anchor_) * ImGui::GetTextLineHeightWithSpacing();
            if (top < ImGui::GetScrollY() ||
                top > ImGui::GetScrollY() + ImGui::GetWindowHeight() - ImGui::GetFrameHeight())
                ImGui::SetScrollY(top - ImGui::GetWindowHeight() / 2);
        }
    ForEachVisibleRow(rows_.size(), [this](std::size_t index) { DrawRow(index); });
    if (ImGui::InvisibleButton("Rest", ToIm(glm::max(GetFreeArea().GetSize(), ImGui::GetTextLineHeight()))))
        session_.Select("");
    NameControl("Outliner.Rest");
    if (const std::optional<std::string> dragged = AcceptDrop(DraggedActor))
        AttachSelection(*dragged, "");
    ImGui::EndChild();

    const std::size_t selected =
        session_.GetActive() && !session_.play.IsActive() ? session_.GetActive()->selection.size() : 0;
    ShowText(Format("{} shown{}", rows_.size(), selected > 0 ? Format(", {} selected", selected) : ""), theme::Dim);
}

void Outliner::ChooseGame()
{
    PlaySession& play = session_.play;
    const auto inspected =
        std::ranges::find(play.GetGames(), Handle<GameInstance>(play.GetInspected()), &PlaySession::Game::instance);
    ImGui::SetNextItemWidth(-FLT_MIN);
    const bool isOpen = ImGui::BeginCombo("##Game", inspected == play.GetGames().end() ? "" : inspected->title.c_str());
    if (!isOpen)
        return Tooltip("The game that the outliner, the details and the console are about");
    for (const PlaySession::Game& game : play.GetGames())
        if (ImGui::Selectable(game.title.c_str()))
            play.Inspect(game.instance.Get());
    ImGui::EndCombo();
}

void Outliner::ListRows()
{
    const GameInstance* game = session_.play.IsActive() ? session_.play.GetInspected() : nullptr;
    const World* world = game ? game->GetWorld() : nullptr;
    const OpenFile* file = session_.play.IsActive() ? nullptr : session_.GetActive();
    // A world in play does not say when it changes, so it is listed twice a second, or less often if it is large.
    const auto getBeat = [&] {
        return static_cast<std::uint64_t>(session_.GetSeconds() * (world->CountActors() < 5000 ? 2 : 0.2));
    };
    const std::pair now(world ? getBeat() : file ? file->GetDocument().GetOutlineState() : 0, world);
    if (std::exchange(rowsAreFor_, now) == now)
        return;

    std::vector<Row> all;
    std::vector<std::size_t> parents;
    if (world)
    {
        std::unordered_map<const Actor*, std::size_t> places{{nullptr, NoParent}};
        for (const Level* level : world->GetLevels())
            level->ForEachActor([&](const Actor& actor) {
                places[&actor] = all.size();
                all.push_back({std::string(actor.GetName().GetText()), std::string(actor.GetClass().GetName()), actor});
            });
        parents.append_range(
            all | std::views::transform([&](const Row& row) { return places[row.live->GetAttachParent()]; }));
    }
    else if (file)
    {
        const Document& document = file->GetDocument();
        all.reserve(document.CountActors());
        // Few actors are parents, so only those are looked up by name.
        std::unordered_map<std::string, std::vector<std::size_t>> childrenByParent;
        document.ForEachActor([&](const std::string& name, const Json& entry) {
            if (const Json* parent = entry.Find("AttachTo"))
                childrenByParent[GetReferredActor(parent->AsString())].push_back(all.size());
            const Json* className = entry.Find("Class");
            all.push_back({name, className ? className->AsString() : ""});
        });
        parents.assign(all.size(), NoParent);
        for (std::size_t index = 0; index < all.size(); ++index)
            if (const auto children = childrenByParent.find(all[index].name); children != childrenByParent.end())
                for (const std::size_t child : children->second)
                    parents[child] = index;
    }
    ArrangeRows(std::move(all), parents);
}

void Outliner::ArrangeRows(std::vector<Row> all, const std::vector<std::size_t>& parents)
{
    rowsByHash_.clear();
    rows_.clear();
    if (!filter_.empty())
    {
        std::erase_if(
            all, [this](const Row& row) { return !MatchesSearch(Format("{} {}", row.name, row.className), filter_); });
        rows_ = std::move(all);
        return;
    }
    std::unordered_map<std::size_t, std::vector<std::size_t>> children;
    for (std::size_t index = 0; index < all.size(); ++index)
        children[parents[index]].push_back(index);
    std::vector<bool> isReached(all.size());
    struct Waiting
    {
        std::size_t index;
        int depth;
        bool isShown;
    };
    std::vector<Waiting> stack;
    const auto add = [&](std::size_t first) {
        for (stack.push_back({first, 0, true}); !stack.empty();)
        {
            const auto [index, depth, isShown] = stack.back();
            stack.pop_back();
            if (isReached[index])
                continue;
            isReached[index] = true;
            const auto own = children.find(index);
            if (own != children.end())
                for (const std::size_t child : own->second | std::views::reverse)
                    stack.push_back({child, depth + 1, isShown && !folded_.contains(all[index].name)});
            if (isShown)
                rows_.push_back({std::move(all[index].name), std::move(all[index].className), all[index].live, depth,
                                 own != children.end()});
        }
    };
    std::ranges::for_each(children[NoParent], add);
    // A file may hold a loop, which is mended here.
    for (std::size_t index = 0; index < all.size(); ++index)
        if (!isReached[index])
            add(index);
}

std::optional<std::size_t> Outliner::FindRow(const std::string& name)
{
    if (name.empty() || rows_.empty())
        return std::nullopt;
    // One flat table, since it is made anew after each edit, and a node for each row would double that stall.
    const auto findSlot = [this](const std::string& wanted) -> std::size_t& {
        std::size_t slot = std::hash<std::string>()(wanted) % rowsByHash_.size();
        while (rowsByHash_[slot] != NoRow && rows_[rowsByHash_[slot]].name != wanted)
            slot = (slot + 1) % rowsByHash_.size();
        return rowsByHash_[slot];
    };
    if (rowsByHash_.empty())
    {
        rowsByHash_.assign(3 * rows_.size(), NoRow);
        for (std::size_t index = 0; index < rows_.size(); ++index)
            findSlot(rows_[index].name) = index;
    }
    const std::size_t row = findSlot(name);
    return row == NoRow ? std::nullopt : std::optional(row);
}

void Outliner::DrawRow(std::size_t index)
{
    const Row& row = rows_[index];
    const bool isLive = session_.play.IsActive();
    const float left = ImGui::GetCursorPosX() + Scaled(14) * static_cast<float>(row.depth);
    ImGui::SetCursorPosX(left);
    if (ImGui::InvisibleButton("Fold", {Scaled(14), ImGui::GetTextLineHeight()}) && row.hasChildren)
    {
        if (folded_.erase(row.name) == 0)
            folded_.insert(row.name);
        rowsAreFor_.reset();
    }
    if (row.hasChildren)
        ImGui::GetWindowDrawList()->AddText(ImGui::GetItemRectMin(), theme::Dim,
                                            folded_.contains(row.name) ? "▸" : "▾");
    ImGui::SameLine(0, Scaled(3));

    const bool isSelected =
        isLive ? row.live && row.live == session_.play.selected : session_.GetActive()->selection.contains(row.name);
    if (ListRow(row.name, isSelected, row.className == row.name ? "" : row.className))
        isLive ? static_cast<void>(session_.play.selected = row.live) : Click(index);
    NameControl("Actor." + row.name);
    if (!isLive)
        DrawEditing(row);
}

void Outliner::Click(std::size_t index)
{
    const ImGuiIO& io = ImGui::GetIO();
    if (io.KeyShift)
        for (std::size_t each = std::min(anchor_, index); each <= std::max(anchor_, index) && each < rows_.size();
             ++each)
            session_.Select(rows_[each].name, Selecting::Add);
    session_.Select(rows_[index].name, io.KeyShift ? Selecting::Add : io.KeyCtrl ? Selecting::Toggle : Selecting::Only);
    anchor_ = io.KeyShift ? anchor_ : index;
    shownSelection_ = session_.GetActive()->lastSelected;
}

void Outliner::DrawEditing(const Row& row)
{
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
        RunActionLater(session_, "View/Focus");
    OfferDrag(DraggedActor, row.name);
    if (const std::optional<std::string> dragged = AcceptDrop(DraggedActor))
        AttachSelection(*dragged, row.name);
    if (!ImGui::BeginPopupContextItem("Actor"))
        return;
    if (!session_.GetActive()->selection.contains(row.name))
        session_.Select(row.name);
    for (const char* path : {"View/Focus", "Edit/Rename", "Edit/Duplicate", "Edit/Cut", "Edit/Copy", "Edit/Delete",
                             "Edit/Detach", "Edit/Make Blueprint", "Edit/Open Blueprint"})
        DrawMenuItem(session_, *FindAction(session_, path));
    ImGui::EndPopup();
}

void Outliner::AttachSelection(const std::string& dragged, const std::string& parent)
{
    session_.EditLater(
        parent.empty() ? "Detach" : "Attach", [&stage = session_.stage, dragged, parent](Editing& editing) -> Result<> {
            const bool takesAll = editing.file.selection.contains(dragged) && editing.file.selection.size() > 1;
            for (const std::string& name : takesAll ? stage.ListTopmost(editing.file.selection) : std::vector{dragged})
                if (name != parent)
                    LN_TRY(editing.Attach(name, parent));
            return {};
        });
}
}

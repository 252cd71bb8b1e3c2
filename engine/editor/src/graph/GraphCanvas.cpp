// The canvas itself: what it shows, and what the pointer and the keys do on it.
#include "src/graph/GraphCanvas.h"

#include "src/gui/Widgets.h"

#include <lantern/core/Text.h>

namespace lantern::editor
{
void GraphCanvas::Draw()
{
    FollowDocument();
    FollowPlay();
    ImGui::BeginChild("Side", {Scaled(270), 0}, ImGuiChildFlags_ResizeX | ImGuiChildFlags_AlwaysUseWindowPadding);
    ImGui::BeginDisabled(session_.play.IsActive());
    for (const std::string& error : view_->GetErrors())
        ShowWrapped(error, theme::Error);
    if (selected_.size() == 1)
        DrawNodeForm(*view_->FindNode(*selected_.begin()));
    DrawVariables();
    ImGui::EndDisabled();
    ImGui::EndChild();
    ImGui::SameLine(0, 0);
    ImGui::BeginChild("Canvas", {0, 0}, 0, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    session_.ClaimKeys(KeyOwner::Graph);
    DrawCanvas();
    ImGui::EndChild();
}

void GraphCanvas::FollowDocument()
{
    const OpenFile& file = *session_.GetActive();
    if (std::exchange(path_, file.GetPath()) != path_)
    {
        scroll_.reset();
        selected_.clear();
        watch_.reset();
    }
    // The stage changes whenever a class does.
    const std::pair now(file.GetDocument().GetState(), session_.stage.GetRevision());
    if (std::exchange(viewIsFor_, now) == now)
        return;
    document_ = file.GetDocument().ToJson();
    view_.emplace(session_.GetClasses(), std::string(GetStem(path_)), document_);
    boxes_ = LayOutGraph(*view_);
    std::erase_if(selected_, [this](const std::string& id) { return !boxes_.contains(id); });
}

void GraphCanvas::FollowPlay()
{
    if (!session_.play.IsActive())
    {
        lastRuns_.clear();
        return watch_.reset();
    }
    if (!watch_ && !view_->HasErrors())
        if (const Result<const Class*> type = session_.GetClasses().Resolve(GetStem(path_), ClassOf<Object>()))
            watch_.emplace(**type);
    for (const std::string& id : watch_ ? watch_->TakeNodesThatRan() : std::vector<std::string>())
        lastRuns_[id] = session_.GetSeconds();
}

float GraphCanvas::GetGlow(const std::string& node) const
{
    const auto run = lastRuns_.find(node);
    return run == lastRuns_.end() ? 0 : static_cast<float>(std::max(1 - (session_.GetSeconds() - run->second), 0.0));
}

void GraphCanvas::FrameAll(Vec2 size)
{
    Rect all = boxes_.empty() ? Rect{Vec2(0), size / Scaled(1) - 80.0F} : boxes_.begin()->second.area;
    for (const auto& [id, box] : boxes_)
        all = {glm::min(all.min, box.area.min), glm::max(all.max, box.area.max)};
    const Vec2 fit = size / Scaled(1) / all.Grow(30).GetSize();
    zoom_ = std::clamp(std::min(fit.x, fit.y), 0.3F, 1.0F);
    scroll_ = all.GetCenter() - size / (2 * Scaled(zoom_));
}

void GraphCanvas::DrawCanvas()
{
    const Rect area = GetFreeArea();
    const ImGuiIO& io = ImGui::GetIO();
    const Vec2 pointer = ToVec(io.MousePos);
    ImGui::InvisibleButton("Graph", ToIm(area.GetSize()),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    NameControl("Graph");
    const bool hasKeys = session_.GetKeyOwner() == KeyOwner::Graph && !io.WantTextInput && !session_.gui.IsPopupOpen();
    if (!scroll_ || (hasKeys && ImGui::IsKeyChordPressed(ImGuiKey_F)))
        FrameAll(area.GetSize());
    if (ImGui::IsItemHovered() && io.MouseWheel != 0)
    {
        const Vec2 pointed = *scroll_ + (pointer - area.min) / Scaled(zoom_);
        zoom_ = std::clamp(zoom_ * std::pow(1.15F, io.MouseWheel), 0.3F, 2.0F);
        scroll_ = pointed - (pointer - area.min) / Scaled(zoom_);
    }
    if (drag_ == Drag::Pan)
        *scroll_ -= ToVec(io.MouseDelta) / Scaled(zoom_);
    const CanvasLens lens{area.min - *scroll_ * Scaled(zoom_), Scaled(zoom_)};
    const Vec2 place = lens.ToCanvas(pointer);

    const bool isPointedAt = ImGui::IsItemHovered();
    if (ImGui::IsItemActivated())
        BeginDrag(place);
    const bool isLetGo = ImGui::IsItemDeactivated();
    if (const std::optional<Pin> pin = isPointedAt && drag_ == Drag::None ? FindPin(place) : std::nullopt)
        Tooltip(
            std::ranges::find(boxes_.at(pin->node).GetPins(pin->isInput), pin->name, &graphs::PinView::name)->typeName +
            "\nDrag to link, and Alt-click to unlink");
    else if (const NodeBox* box = isPointedAt && drag_ == Drag::None ? FindNode(place) : nullptr)
        Tooltip(box->node->errors.empty() ? box->node->tooltip : Join(box->node->errors, "\n"));
    Paint(lens, area);
    if (drag_ != Drag::None)
        ContinueDrag(lens, place);
    if (isLetGo)
        FinishDrag(place);
    if (hasKeys && !session_.play.IsActive())
        FollowKeys(area.Contains(pointer) ? place : lens.ToCanvas(area.GetCenter()));
    DrawPalette();
}

void GraphCanvas::Paint(const CanvasLens& lens, const Rect& area)
{
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(ToIm(area.min), ToIm(area.max), theme::Field);
    const float cell = 80 * lens.scale;
    for (Vec2 line = area.min + glm::mod(lens.origin - area.min, cell); line.x < area.max.x || line.y < area.max.y;
         line += cell)
    {
        list.AddRectFilled({line.x, area.min.y}, {line.x + 1, area.max.y}, theme::Panel);
        list.AddRectFilled({area.min.x, line.y}, {area.max.x, line.y + 1}, theme::Panel);
    }
    if (boxes_.empty())
        list.AddText(ToIm(area.min + Scaled(14)), theme::Dim,
                     "Right-click, or press Space, to add a node. Start with an event, such as BeginPlay.");

    const auto getBox = [this](const std::string& id) {
        return NodeBox{boxes_.at(id).node, boxes_.at(id).area.Move(selected_.contains(id) ? moved_ : Vec2(0))};
    };
    for (const graphs::Wire& wire : view_->GetWires())
    {
        const NodeBox from = getBox(wire.fromNode);
        PaintWire(lens, lens.ToScreen(from.FindPinPlace(false, wire.fromPin)),
                  lens.ToScreen(getBox(wire.toNode).FindPinPlace(true, wire.toPin)),
                  GetPinColor(*std::ranges::find(from.node->outputs, wire.fromPin, &graphs::PinView::name)),
                  wire.IsFlow() ? std::min(GetGlow(wire.fromNode), GetGlow(wire.toNode)) : 0);
    }
    for (const std::string& id : std::views::keys(boxes_))
    {
        const NodeBox box = getBox(id);
        const Rect shown{lens.ToScreen(box.area.min), lens.ToScreen(box.area.max)};
        if (shown.Grow(Scaled(60)).Intersect(area).IsEmpty())
            continue;
        PaintNode(lens, box, selected_.contains(id), GetGlow(id));
        const Rect title{shown.min, lens.ToScreen({box.area.max.x, box.area.min.y + NodeBox::TitleHeight})};
        session_.gui.NoteControl("Node." + id, title);
        if (GetGlow(id) > 0 || !box.node->errors.empty())
            session_.gui.NoteControl(Format("{}.{}", GetGlow(id) > 0 ? "Running" : "Wrong", id), title);
        for (const bool isInput : {true, false})
            for (const graphs::PinView& pin : box.GetPins(isInput))
                session_.gui.NoteControl(Format("{}.{}.{}", isInput ? "In" : "Out", id, pin.name),
                                         Rect{}.Move(lens.ToScreen(box.FindPinPlace(isInput, pin.name))));
    }
}

std::optional<GraphCanvas::Pin> GraphCanvas::FindPin(Vec2 place) const
{
    for (const auto& [id, box] : boxes_)
        for (const bool isInput : {true, false})
            for (std::size_t index = 0; index < box.GetPins(isInput).size(); ++index)
                if (glm::distance(box.GetPinPlace(isInput, index), place) < NodeBox::RowHeight / 2)
                    return Pin{id, box.GetPins(isInput)[index].name, isInput};
    return std::nullopt;
}

const NodeBox* GraphCanvas::FindNode(Vec2 place) const
{
    for (const auto& [id, box] : boxes_ | std::views::reverse)
        if (box.area.Contains(place))
            return &box;
    return nullptr;
}

std::optional<graphs::Wire> GraphCanvas::Connect(const Pin& one, const Pin& other)
{
    if (one.isInput == other.isInput)
        return std::nullopt;
    return one.isInput ? graphs::Wire{other.node, other.name, one.node, one.name}
                       : graphs::Wire{one.node, one.name, other.node, other.name};
}

void GraphCanvas::BeginDrag(Vec2 place)
{
    const ImGuiIO& io = ImGui::GetIO();
    pressedAt_ = place;
    hasDragged_ = false;
    loosePin_.reset();
    drag_ = Drag::Pan;
    if (!io.MouseDown[ImGuiMouseButton_Left] || session_.play.IsActive())
        return;
    loosePin_ = FindPin(place);
    const NodeBox* box = FindNode(place);
    drag_ = loosePin_ ? Drag::Wire : box ? Drag::Nodes : Drag::Box;
    if (drag_ != Drag::Wire && !io.KeyCtrl && !io.KeyShift && !(box && selected_.contains(box->node->id)))
        selected_.clear();
    if (drag_ == Drag::Nodes)
        selected_.insert(box->node->id);
    if (drag_ != Drag::Wire || !io.KeyAlt)
        return;

    Json unlinked = document_;
    for (const graphs::Wire& wire : view_->GetWires())
        if (loosePin_->isInput ? wire.toNode == loosePin_->node && wire.toPin == loosePin_->name
                               : wire.fromNode == loosePin_->node && wire.fromPin == loosePin_->name)
            unlinked = graphs::Unlink(unlinked, wire);
    session_.AssignLater("Unlink", std::move(unlinked));
    drag_ = Drag::None;
}

void GraphCanvas::ContinueDrag(const CanvasLens& lens, Vec2 place)
{
    constexpr float Step = 10;
    hasDragged_ |= std::ranges::any_of(std::array{0, 1, 2}, [](int button) { return ImGui::IsMouseDragging(button); });
    if (drag_ == Drag::Nodes && hasDragged_)
        moved_ = glm::round((place - pressedAt_) / Step) * Step;
    if (drag_ == Drag::Box)
        ImGui::GetWindowDrawList()->AddRectFilled(ToIm(lens.ToScreen(pressedAt_)), ToIm(lens.ToScreen(place)),
                                                  theme::WithAlpha(theme::Accent, 40));
    if (drag_ != Drag::Wire || !boxes_.contains(loosePin_->node))
        return;
    const std::optional<graphs::Wire> wire =
        FindPin(place).and_then([this](const Pin& pin) { return Connect(*loosePin_, pin); });
    const Result<> fits = wire ? view_->CheckLink(*wire) : Result<>();
    const Vec2 start = lens.ToScreen(boxes_.at(loosePin_->node).FindPinPlace(loosePin_->isInput, loosePin_->name));
    const Vec2 end = lens.ToScreen(place);
    PaintWire(lens, loosePin_->isInput ? end : start, loosePin_->isInput ? start : end,
              fits ? theme::Accent : theme::Error, 0);
    if (!fits)
        ImGui::SetTooltip("%s", fits.error().message.c_str());
}

void GraphCanvas::FinishDrag(Vec2 place)
{
    const Drag drag = std::exchange(drag_, Drag::None);
    const std::optional<Pin> target = FindPin(place);
    if (const Vec2 moved = std::exchange(moved_, Vec2(0)); moved != Vec2(0))
    {
        // All get a place, or those that had none would jump.
        Json placed = document_;
        for (const auto& [id, box] : boxes_)
            if (selected_.contains(id) || !box.node->at)
                placed = graphs::MoveNode(placed, id, box.area.min + (selected_.contains(id) ? moved : Vec2(0)));
        session_.AssignLater("Move nodes", std::move(placed));
    }
    if (drag == Drag::Box)
        for (const auto& [id, box] : boxes_)
            if (!box.area.Intersect({glm::min(place, pressedAt_), glm::max(place, pressedAt_)}).IsEmpty())
                selected_.insert(id);
    if (const std::optional<graphs::Wire> wire =
            drag == Drag::Wire && target ? Connect(*loosePin_, *target) : std::nullopt)
    {
        const Result<> fits = view_->CheckLink(*wire);
        fits ? session_.AssignLater("Link", graphs::Link(document_, *wire)) : Session::Report(fits);
    }
    const bool isRightClick = drag == Drag::Pan && !hasDragged_ && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
    if (!session_.play.IsActive() &&
        (isRightClick || (drag == Drag::Wire && hasDragged_ && !target && !FindNode(place))))
    {
        pressedAt_ = place;
        ImGui::OpenPopup("Palette");
    }
}

void GraphCanvas::FollowKeys(Vec2 place)
{
    if (ImGui::IsKeyChordPressed(ImGuiKey_Space))
    {
        pressedAt_ = place;
        loosePin_.reset();
        ImGui::OpenPopup("Palette");
    }
    if (ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_A))
        selected_ = {std::from_range, std::views::keys(boxes_)};
    const bool removes = ImGui::IsKeyChordPressed(ImGuiKey_Delete);
    if (selected_.empty() || (!removes && !ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_D)))
        return;
    Json changed = document_;
    std::map<std::string, std::string> copies;
    for (const std::string& id : selected_)
    {
        if (removes)
            changed = graphs::RemoveNode(changed, id);
        else
            changed = graphs::AddNode(changed, copies[id] = graphs::MakeNodeId(changed, id),
                                      GetAt(document_, {"Graph", id}), boxes_.at(id).area.min + 40.0F);
    }
    // Links among the copied nodes go to the copies.
    for (const graphs::Wire& wire : view_->GetWires())
        if (copies.contains(wire.fromNode) && copies.contains(wire.toNode))
            changed = graphs::Link(changed, {copies[wire.fromNode], wire.fromPin, copies[wire.toNode], wire.toPin});
    session_.AssignLater(removes ? "Remove nodes" : "Duplicate nodes", std::move(changed));
    session_.Later([this, copies] {
        selected_ = {std::from_range, std::views::values(copies)};
        return Result<>();
    });
}

void GraphCanvas::DrawPalette()
{
    if (!ImGui::BeginPopup("Palette"))
        return;
    const std::optional<std::string> chosen = ChooseFrom([this] {
        palette_.clear();
        std::vector<std::string> names;
        for (graphs::PaletteEntry& entry : view_->ListPalette(session_.content.ListBlueprints()))
        {
            std::string name = Format("{}/{}", entry.category, entry.title);
            for (int number = 2; palette_.contains(name); ++number)
                name = Format("{}/{} ({})", entry.category, entry.title, number);
            palette_.emplace(names.emplace_back(std::move(name)), std::move(entry));
        }
        return names;
    });
    ImGui::EndPopup();
    if (chosen)
        AddNode(palette_.at(*chosen));
}

// A wire that was let go on the empty canvas goes to the new node's first pin that takes it.
void GraphCanvas::AddNode(const graphs::PaletteEntry& entry)
{
    const std::string id = graphs::MakeNodeId(document_, entry.title);
    Json added = graphs::AddNode(document_, id, entry.node, glm::round(pressedAt_ / 10.0F) * 10.0F);
    const graphs::GraphView view(session_.GetClasses(), std::string(GetStem(path_)), added);
    if (const graphs::NodeView* node = view.FindNode(id); node && loosePin_)
        for (const graphs::PinView& pin : loosePin_->isInput ? node->outputs : node->inputs)
            if (const graphs::Wire wire = *Connect(*loosePin_, {id, pin.name, !loosePin_->isInput});
                view.CheckLink(wire))
            {
                added = graphs::Link(added, wire);
                break;
            }
    session_.AssignLater("Add node", std::move(added));
    session_.Later([this, id] {
        selected_ = {id};
        return Result<>();
    });
}
}

#include "src/MainWindow.h"

#include "src/actions/Actions.h"
#include "src/forms/ObjectForm.h"
#include "src/panels/Panels.h"
#include "src/window/Bars.h"

namespace lantern::editor
{
namespace
{
constexpr ImGuiWindowFlags FixedWindow = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

void Fill(const Rect& area, ImU32 color)
{
    ImGui::GetWindowDrawList()->AddRectFilled(ToIm(area.min), ToIm(area.max), color);
}

void BeginArea(const char* id, const Rect& area, ImU32 color, Vec2 padding, ImGuiWindowFlags flags = FixedWindow)
{
    ImGui::SetCursorScreenPos(ToIm(area.min));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, color);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ToIm(padding * Scaled(1)));
    ImGui::BeginChild(id, ToIm(glm::max(area.GetSize(), 1.0F)), ImGuiChildFlags_AlwaysUseWindowPadding, flags);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
}

/// Gives the strip for a row of tabs, and leaves the rest.
Rect CutTabStrip(Rect& area)
{
    const Rect strip{area.min, {area.max.x, area.min.y + std::round(ImGui::GetFrameHeight())}};
    area.min.y = strip.max.y;
    return strip;
}
}

MainWindow::MainWindow(Session& session, LogInbox& inbox)
    : session_(session),
      viewport_(session),
      outliner_(session),
      place_(session, viewport_),
      content_(session),
      log_(session, inbox),
      profiler_(session),
      package_(session),
      graph_(session)
{
    AddFileActions(session);
    AddEditActions(session);
    AddViewActions(session, viewport_);
    AddPlayActions(session);
    AddEditorCommands(session);
    session.AddPanel({"Outliner", Dock::Left, [this] { outliner_.Draw(); }, session.GetLifetime()});
    session.AddPanel({"Place", Dock::Left, [this] { place_.Draw(); }, session.GetLifetime()});
    session.AddPanel({"Details", Dock::Right, [this] { DrawDetails(session_); }, session.GetLifetime()});
    session.AddPanel({"World", Dock::Right, [this] { DrawWorldForm(session_); }, session.GetLifetime()});
    session.AddPanel({"Content", Dock::Bottom, [this] { content_.Draw(); }, session.GetLifetime()});
    session.AddPanel({"Log", Dock::Bottom, [this] { log_.Draw(); }, session.GetLifetime()});
    session.AddPanel({"Profiler", Dock::Bottom, [this] { profiler_.Draw(); }, session.GetLifetime()});
    session.AddPanel({"Order", Dock::Bottom, [this] { DrawOrder(session_); }, session.GetLifetime()});
    session.AddPanel({"Package", Dock::Bottom, [this] { package_.Draw(); }, session.GetLifetime()});
}

void MainWindow::Update()
{
    package_.Update();
    if (log_.Collect())
        session_.Wake();
}

void MainWindow::AddViews(std::vector<detail::WorldView>& views) const
{
    if (showsViewport_)
        viewport_.AddView(views);
    else
        session_.play.AddViews(views);
}

void MainWindow::Draw()
{
    const Vec2 size = ToVec(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ToIm(size));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin("Editor", nullptr,
                 FixedWindow | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();
    DrawMenuBar(session_);

    const float line = std::round(ImGui::GetFrameHeight());
    const float gap = std::round(Scaled(4));
    const Rect body{{0, 2 * line + 2 * gap}, {size.x, size.y - line}};
    BeginArea("Toolbar", {{0, ImGui::GetFrameHeight() - 1}, {size.x, body.min.y}}, theme::Frame, {6, 4});
    ImGui::PushStyleColor(ImGuiCol_FrameBg, theme::Panel);
    DrawToolbar(session_);
    ImGui::PopStyleColor();
    ImGui::EndChild();

    session_.hidesPanels ? DrawCentre(body) : DrawDocks(body, gap);
    DrawStatus({{0, body.max.y}, size});
    DrawDialog(session_);
    ImGui::End();

    FollowShortcuts(session_);
    profiler_.StopUnlessShown();
}

void MainWindow::DrawDocks(const Rect& body, float gap)
{
    const Vec2 size = body.max;
    const Vec3 docks = glm::round(glm::min(session_.preferences.dockSizes * Scaled(1),
                                           Vec3(size.x * 0.3F, size.x * 0.4F, body.GetSize().y * 0.85F)));
    const float right = size.x - docks.y;
    const float bottom = body.max.y - docks.z;
    DrawDock(Dock::Left, {body.min, {docks.x, bottom - gap}});
    DrawDock(Dock::Right, {{right, body.min.y}, body.max});
    DrawDock(Dock::Bottom, {{0, bottom}, {right - gap, body.max.y}});
    DrawCentre({{docks.x + gap, body.min.y}, {right - gap, bottom - gap}});
    DrawSplitter(Dock::Left, {{docks.x, body.min.y}, {docks.x + gap, bottom - gap}}, ImGui::GetMousePos().x - gap / 2);
    DrawSplitter(Dock::Right, {{right - gap, body.min.y}, {right, body.max.y}},
                 size.x - ImGui::GetMousePos().x - gap / 2);
    DrawSplitter(Dock::Bottom, {{0, bottom - gap}, {right - gap, bottom}},
                 body.max.y - ImGui::GetMousePos().y - gap / 2);
}

void MainWindow::DrawSplitter(Dock dock, const Rect& area, float size)
{
    ImGui::SetCursorScreenPos(ToIm(area.min));
    const std::string name = Format("Splitter.{}", std::to_underlying(dock));
    ImGui::InvisibleButton(name.c_str(), ToIm(glm::max(area.GetSize(), 1.0F)));
    NameControl(name);
    const bool isLit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (isLit)
        ImGui::SetMouseCursor(dock == Dock::Bottom ? ImGuiMouseCursor_ResizeNS : ImGuiMouseCursor_ResizeEW);
    if (ImGui::IsItemActive())
        session_.preferences.dockSizes[std::to_underlying(dock)] = std::max(size / Scaled(1), 80.0F);
    Fill(area, isLit ? theme::Chosen : theme::Frame);
}

// The tabs are drawn here, and not by ImGui's tab bar, so that the preferences alone say which is in front.
void MainWindow::DrawDock(Dock dock, const Rect& area)
{
    std::string& front = session_.preferences.frontPanels[std::to_underlying(dock)];
    std::vector<const Panel*> panels;
    for (const Panel& panel : session_.panels)
        if (panel.owner.IsAlive() && session_.FindDock(panel) == dock)
            panels.push_back(&panel);
    const auto found = std::ranges::find(panels, front, &Panel::title);
    const Panel* shown = found != panels.end() ? *found : panels.empty() ? nullptr : panels.front();

    Rect page = area;
    ImGui::PushID(std::to_underlying(dock));
    BeginArea("Tabs", CutTabStrip(page), theme::Frame, {0, 0});
    for (const Panel* panel : panels)
    {
        if (Tab(panel->title, panel == shown))
            front = panel->title;
        if (!ImGui::BeginPopupContextItem())
            continue;
        for (const auto& [label, other] : {std::pair("Move to the left", Dock::Left),
                                           {"Move to the right", Dock::Right},
                                           {"Move to the bottom", Dock::Bottom}})
            if (other != dock && ImGui::MenuItem(label))
            {
                session_.preferences.docks[panel->title] = other;
                session_.ShowPanel(panel->title);
            }
        ImGui::EndPopup();
    }
    ImGui::EndChild();
    BeginArea(shown ? shown->title.c_str() : "Empty", page, theme::Panel, {6, 6}, 0);
    if (shown)
        shown->draw();
    ImGui::EndChild();
    ImGui::PopID();
}

void MainWindow::DrawCentre(const Rect& area)
{
    Rect page = area;
    BeginArea("Files", CutTabStrip(page), theme::Frame, {0, 0}, ImGuiWindowFlags_NoScrollbar);
    DrawFileTabs();
    ImGui::EndChild();

    const bool isPlaying = session_.play.IsActive();
    showsViewport_ = !isPlaying && session_.stage.GetWorld() && !ShowsGraph();
    if (ShowsGraph())
    {
        // During play the games stay in sight above it.
        const float top = isPlaying ? std::round(glm::mix(page.min.y, page.max.y, 0.4F)) : page.min.y;
        BeginArea("Graph", {{page.min.x, top}, page.max}, theme::Panel, {0, 0});
        graph_.Draw();
        ImGui::EndChild();
        viewport_.Hide();
        page.max.y = top;
        if (!isPlaying)
            return;
    }
    if (isPlaying || showsViewport_)
        BeginArea("Picture", page, 0, {0, 0});
    else
        BeginArea("File", page, theme::Panel, {12, 12}, 0);
    if (showsViewport_)
    {
        session_.ClaimKeys(KeyOwner::Scene);
        viewport_.Draw();
    }
    else
    {
        viewport_.Hide();
        isPlaying ? DrawTiles() : DrawFile();
    }
    ImGui::EndChild();
}

bool MainWindow::ShowsGraph() const
{
    const OpenFile* file = session_.GetActive();
    return file && file->GetKind() == DocumentKind::Blueprint &&
           (file->showsGraph || (!session_.stage.GetWorld() && session_.GetStageProblem().empty()));
}

void MainWindow::DrawFileTabs()
{
    for (const std::unique_ptr<OpenFile>& file : session_.GetFiles())
    {
        ImGui::PushID(file.get());
        const bool isProject = file->GetKind() == DocumentKind::Project;
        const std::string name(isProject ? "Project settings" : GetFileName(file->GetPath()));
        if (Tab(name, file.get() == session_.GetActive(), file->IsDirty() ? " •" : ""))
            session_.Later([this, path = file->GetPath()] { return session_.Open(path); });
        Tooltip(file->GetPath());
        bool closes = ImGui::IsItemClicked(ImGuiMouseButton_Middle);
        ImGui::SameLine(0, 0);
        closes |= IconButton("✕", "Close");
        if (closes)
            AskBeforeClosing(session_, *file);
        ImGui::PopID();
    }
    OpenFile* front = session_.GetActive();
    if (!front || front->GetKind() != DocumentKind::Blueprint)
        return;
    ImGui::SameLine(ImGui::GetWindowWidth() - Scaled(130));
    ImGui::Dummy({0, 0});
    for (const bool isGraph : {false, true})
        if (Tab(isGraph ? "Graph" : "Scene", ShowsGraph() == isGraph))
            front->showsGraph = isGraph;
}

void MainWindow::DrawFile()
{
    const OpenFile* file = session_.GetActive();
    if (!file)
        ShowWrapped("No file is open. File > New map makes one, and a double click in Content opens one.");
    else if (!session_.GetStageProblem().empty())
    {
        ShowWrapped(session_.GetStageProblem(), theme::Error);
        ShowWrapped("Nothing has been lost. Undo, mend or delete the actor in the outliner, or mend the file in a text "
                    "editor.");
    }
    else if (file->GetKind() == DocumentKind::Input)
        DrawInputForm(session_);
    else
        DrawProjectForm(session_);
}

void MainWindow::DrawTiles()
{
    PlaySession& play = session_.play;
    const float height = std::round(ImGui::GetTextLineHeightWithSpacing());
    play.SetArea(GetFreeArea(), height);
    for (const PlaySession::Game& game : play.GetGames())
    {
        if (!game.screen || !game.instance)
            continue;
        const bool hasKeys = game.screen.get() == play.GetFocusedScreen();
        const Rect title{game.area.min - Vec2(0, height), {game.area.max.x, game.area.min.y}};
        const std::string text = Format("{}{}   {}", game.title, play.IsPaused() ? ", paused" : "",
                                        hasKeys ? "F8 frees the mouse, and F5 stops" : "Click to play");
        Fill(title, hasKeys ? theme::Chosen : theme::Control);
        const ImVec4 clip(title.min.x, title.min.y, title.max.x, title.max.y);
        ImGui::GetWindowDrawList()->AddText(nullptr, 0, ToIm(title.min + Vec2(Scaled(6), Scaled(2))), theme::Text,
                                            text.c_str(), nullptr, 0, &clip);
        session_.gui.NoteControl("Tile." + game.title, game.area);
    }
}

void MainWindow::DrawStatus(const Rect& area)
{
    const LogLine& status = log_.GetStatus();
    BeginArea("Status", area, theme::Frame, {8, 3});
    ShowText(status.text, status.level == LogLevel::Error     ? theme::Error
                          : status.level == LogLevel::Warning ? theme::Warning
                                                              : theme::Dim);
    Tooltip(status.text);
    if (ImGui::IsItemClicked())
        session_.ShowPanel("Log");
    ImGui::EndChild();
}
}

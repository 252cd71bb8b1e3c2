#pragma once

#include "src/graph/GraphCanvas.h"
#include "src/panels/ContentBrowser.h"
#include "src/panels/LogPanel.h"
#include "src/panels/Outliner.h"
#include "src/panels/PackagePanel.h"
#include "src/panels/PlacePanel.h"
#include "src/panels/Profiler.h"

namespace lantern::editor
{
/// The layout: three docks of panels around the open files, or during play around the games.
class MainWindow
{
public:
    MainWindow(Session& session, LogInbox& inbox);

    /// Also while the editor rests.
    void Update();
    void Draw();
    void AddViews(std::vector<detail::WorldView>& views) const;
    [[nodiscard]] bool IsFlying() const { return viewport_.IsFlying(); }

private:
    void DrawDocks(const Rect& body, float gap);
    void DrawSplitter(Dock dock, const Rect& area, float size);
    void DrawDock(Dock dock, const Rect& area);
    void DrawCentre(const Rect& area);
    [[nodiscard]] bool ShowsGraph() const;
    void DrawFileTabs();
    void DrawFile();
    void DrawTiles();
    void DrawStatus(const Rect& area);

    Session& session_;
    Viewport viewport_;
    Outliner outliner_;
    PlacePanel place_;
    ContentBrowser content_;
    LogPanel log_;
    Profiler profiler_;
    PackagePanel package_;
    GraphCanvas graph_;
    bool showsViewport_ = false;
};
}

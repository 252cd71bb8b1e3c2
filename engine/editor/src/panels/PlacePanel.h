#pragma once

#include "src/viewport/Viewport.h"

namespace lantern::editor
{
/// What can be dragged into the viewport, or with a double click put in front of the camera.
class PlacePanel
{
public:
    PlacePanel(Session& session, const Viewport& viewport) : session_(session), viewport_(viewport) {}
    void Draw();

private:
    Session& session_;
    const Viewport& viewport_;
    std::string filter_;
    std::vector<std::string> shown_;
    std::optional<std::pair<std::uint64_t, std::size_t>> shownIsFor_;
};
}

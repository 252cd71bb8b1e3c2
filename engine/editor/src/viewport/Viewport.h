#pragma once

#include "src/Session.h"
#include "src/viewport/Gizmo.h"
#include "src/viewport/Outline.h"

namespace lantern::editor
{
/// The picture of the stage, and all that the pointer does in it.
class Viewport
{
public:
    explicit Viewport(Session& session) : session_(session) {}

    /// Fills the rest of the window. The stage must have a world.
    void Draw();
    void AddView(std::vector<detail::WorldView>& views) const;
    [[nodiscard]] bool IsFlying() const { return drag_ == Drag::Fly; }
    /// For a frame in which it does not show.
    void Hide();

    /// Frames the selection, or else everything.
    void Focus();
    /// Where something goes that is added without a drag.
    [[nodiscard]] Vec3 FindPlaceAhead() const { return FindPlaceAt(area_.GetCenter()); }

    Gizmo gizmo;

private:
    enum class Drag : std::uint8_t
    {
        None,
        Fly,
        Orbit,
        Pan,
        Gizmo,
        Select,
    };
    struct Marker
    {
        std::string name;
        Vec2 pixel;
    };

    [[nodiscard]] Camera& GetCamera() const { return *session_.GetActive()->camera; }
    [[nodiscard]] Lens GetLens() const { return {GetCamera(), area_}; }
    /// Null unless there is a gizmo.
    [[nodiscard]] const Actor* FindGizmoActor() const;
    [[nodiscard]] Vec3 FindPlaceAt(Vec2 pixel) const;
    void ChooseFirstCamera();
    void BeginDrag(Vec2 pointer);
    void MoveCamera(bool isPointedAt);
    void DragGizmo(Vec2 pointer);
    void FinishSelecting(Vec2 pointer);
    void AcceptDrops(Vec2 pointer);

    void FindMarkers();
    void PaintMarkers() const;
    void PaintSelection();
    void PaintCompass() const;
    void MakeGrid();
    void FollowNavigation();

    Session& session_;
    Rect area_;
    Drag drag_ = Drag::None;
    Vec2 pressedAt_{0};
    std::vector<std::pair<std::string, Transform>> dragged_;
    Outline outline_;
    std::vector<Marker> markers_;
    std::tuple<Camera, Rect, std::uint64_t> markersAreFor_;
    std::vector<DebugLine> grid_;
    std::pair<std::uint64_t, std::uint64_t> navigationMark_; ///< After the stage's revision.
};
}

#pragma once

#include "src/viewport/Camera.h"

namespace lantern::editor
{
enum class GizmoMode : std::uint8_t
{
    Move,
    Rotate,
    Scale,
};

/// The handles that move, turn and scale a selection about one place.
class Gizmo
{
public:
    /// Draws it, and lights the handle that is held or under the pointer.
    void Draw(const Lens& lens, const Transform& place, std::optional<Vec2> pointer);
    /// False if the last Draw had no handle under the pointer.
    bool Grab(const Lens& lens, const Transform& place, Vec2 pointer);
    /// `steps` are metres, degrees and a step of scale; zero does not snap.
    void Drag(const Lens& lens, Vec2 pointer, const Vec3& steps);
    void Release() { held_ = None; }
    /// Where the drag so far takes something that started there.
    [[nodiscard]] Transform Apply(const Transform& start) const;

    GizmoMode mode = GizmoMode::Move;
    bool isLocal = false;

private:
    /// 0 to 2 are the axes, and 3 to 5 the planes across them.
    static constexpr int None = -1;
    static constexpr int FirstPlane = 3;
    static constexpr int Centre = 6;

    [[nodiscard]] Quat GetFrame(const Transform& place) const;
    /// Of the held handle, from the gizmo's centre.
    [[nodiscard]] std::optional<Vec3> FindGrip(const Lens& lens, Vec2 pointer) const;
    void DragMove(const Vec3& travel, float step);
    void DragTurn(const Lens& lens, Vec2 pointer, float stepDegrees);

    int pointed_ = None;
    int held_ = None;
    Transform start_;
    Vec2 startPointer_{0};
    Vec2 lastPointer_{0};
    Vec3 startGrip_{0};
    float angle_ = 0;
    Transform change_; ///< Its scale is along the gizmo's axes.
};
}

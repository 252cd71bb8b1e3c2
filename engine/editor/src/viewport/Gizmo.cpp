#include "src/viewport/Gizmo.h"

#include "src/gui/Gui.h"
#include "src/gui/Widgets.h"

namespace lantern::editor
{
namespace
{
constexpr float GizmoPixels = 95;

Vec3 GetUnitAxis(int index)
{
    return {index % 3 == 0, index % 3 == 1, index % 3 == 2};
}

float SnapTo(float value, float step)
{
    return step > 0 ? std::round(value / step) * step : value;
}

/// A handle as it lies on the screen.
struct HandleShape
{
    int id = 0;
    std::vector<Vec2> points;

    [[nodiscard]] float MeasureDistance(Vec2 pointer) const
    {
        float nearest = INFINITY;
        for (std::size_t index = 1; index < points.size(); ++index)
        {
            const Vec2 from = points[index - 1];
            const Vec2 along = points[index] - from;
            const float share =
                std::clamp(glm::dot(pointer - from, along) / std::max(glm::dot(along, along), 1e-6F), 0.0F, 1.0F);
            nearest = std::min(nearest, glm::distance(pointer, from + along * share));
        }
        return nearest;
    }
};

std::vector<HandleShape> ListHandles(const Lens& lens, const Vec3& centre, const Quat& frame, GizmoMode mode)
{
    const float size = Scaled(GizmoPixels) * lens.GetMetresPerPixel(centre);
    const Vec3 toEye = glm::conjugate(frame) * NormalizeOrZero(lens.GetEye() - centre);
    std::vector<HandleShape> shapes;
    const auto add = [&](int id, const std::vector<Vec3>& points) {
        HandleShape& shape = shapes.emplace_back(id);
        for (const Vec3& point : points)
            shape.points.push_back(lens.Project(centre + frame * point * size).value_or(lens.GetArea().GetCenter()));
    };
    for (int axis = 0; axis < 3; ++axis)
    {
        const Vec3 first = GetUnitAxis(axis + 1);
        const Vec3 second = GetUnitAxis(axis + 2);
        const float facing = std::abs(toEye[axis]);
        if (mode == GizmoMode::Rotate)
        {
            // Only the half that faces the camera, unless the ring is seen from its axis.
            constexpr int Segments = 48;
            const float middle = std::atan2(glm::dot(toEye, second), glm::dot(toEye, first));
            std::vector<Vec3> ring;
            for (int index = 0; index <= Segments; ++index)
            {
                const float angle =
                    middle + (facing > 0.9F ? 2 : 1.1F) * Pi * (static_cast<float>(index) / Segments - 0.5F);
                ring.push_back(first * std::cos(angle) + second * std::sin(angle));
            }
            add(axis, ring);
            continue;
        }
        if (facing < 0.99F)
            add(axis, {GetUnitAxis(axis) * 0.2F, GetUnitAxis(axis)});
        if (mode == GizmoMode::Move && facing > 0.15F)
            add(3 + axis, {(first + second) * 0.26F, first * 0.44F + second * 0.26F, (first + second) * 0.44F,
                           first * 0.26F + second * 0.44F, (first + second) * 0.26F});
    }
    if (mode == GizmoMode::Scale)
        add(6, {Vec3(0), Vec3(0)});
    return shapes;
}

void PaintHandle(const HandleShape& shape, GizmoMode mode, ImU32 color)
{
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const std::vector<ImVec2> points(std::from_range, shape.points | std::views::transform(ToIm));
    const bool isPlane = shape.id >= 3 && shape.id < 6;
    if (isPlane)
        list.AddQuadFilled(points[0], points[1], points[2], points[3], theme::WithAlpha(color, 110));
    for (std::size_t index = 1; index < points.size(); ++index)
        list.AddLine(points[index - 1], points[index], color, Scaled(isPlane ? 1.5F : 3));
    const Vec2 tip = shape.points.back();
    if (mode == GizmoMode::Scale)
        list.AddRectFilled(ToIm(tip - Scaled(6)), ToIm(tip + Scaled(6)), color, Scaled(2));
    if (mode != GizmoMode::Move || isPlane)
        return;
    const Vec2 along = Vec2(NormalizeOrZero(Vec3(tip - shape.points.front(), 0))) * Scaled(7);
    const Vec2 across(-along.y, along.x);
    list.AddTriangleFilled(ToIm(tip + along), ToIm(tip - along * 1.3F + across), ToIm(tip - along * 1.3F - across),
                           color);
}
}

Quat Gizmo::GetFrame(const Transform& place) const
{
    return isLocal || mode == GizmoMode::Scale ? place.rotation : Quat(1, 0, 0, 0);
}

void Gizmo::Draw(const Lens& lens, const Transform& place, std::optional<Vec2> pointer)
{
    pointed_ = None;
    if (!lens.Project(place.location))
        return;
    const std::vector<HandleShape> shapes = ListHandles(lens, place.location, GetFrame(place), mode);
    float nearest = Scaled(10);
    for (const HandleShape& shape : shapes)
        if (const float distance = pointer ? shape.MeasureDistance(*pointer) : INFINITY; distance < nearest)
        {
            nearest = distance;
            pointed_ = shape.id;
        }
    for (const HandleShape& shape : shapes)
    {
        const bool isLit = shape.id == (held_ == None ? pointed_ : held_);
        PaintHandle(shape, mode, isLit ? theme::Warning : shape.id == Centre ? theme::Text : theme::Axes[shape.id % 3]);
        constexpr std::string_view Names[] = {"X", "Y", "Z", "YZ", "XZ", "XY", "All"};
        const Vec2 grip = shape.points[shape.points.size() / (mode == GizmoMode::Rotate ? 3 : 2)];
        Gui::GetCurrent().NoteControl(Format("Gizmo.{}", Names[shape.id]), {grip, grip});
    }
}

bool Gizmo::Grab(const Lens& lens, const Transform& place, Vec2 pointer)
{
    held_ = pointed_;
    start_ = place;
    startPointer_ = lastPointer_ = pointer;
    angle_ = 0;
    change_ = {};
    startGrip_ = held_ == None ? Vec3(0) : FindGrip(lens, pointer).value_or(Vec3(0));
    return held_ != None;
}

std::optional<Vec3> Gizmo::FindGrip(const Lens& lens, Vec2 pointer) const
{
    const Vec3 axis = GetFrame(start_) * GetUnitAxis(held_);
    const Vec3 toEye = lens.GetEye() - start_.location;
    const bool isAlong = held_ < FirstPlane && mode != GizmoMode::Rotate;
    const Vec3 normal = isAlong ? NormalizeOrZero(toEye - axis * glm::dot(toEye, axis)) : axis;
    return lens.GetRay(pointer).MeetPlane(start_.location, normal).transform([&](const Vec3& point) {
        return isAlong ? axis * glm::dot(point - start_.location, axis) : point - start_.location;
    });
}

void Gizmo::Drag(const Lens& lens, Vec2 pointer, const Vec3& steps)
{
    // A click on a handle is no drag, and must not snap anything.
    if (pointer == lastPointer_)
        return;
    const std::optional<Vec3> grip = FindGrip(lens, pointer);
    if (mode == GizmoMode::Move && grip)
        DragMove(*grip - startGrip_, steps.x);
    else if (mode == GizmoMode::Rotate)
        DragTurn(lens, pointer, steps.y);
    else if (mode == GizmoMode::Scale && (grip || held_ == Centre))
    {
        const Vec2 travel = pointer - startPointer_;
        const float factor = held_ == Centre
                                 ? std::exp2((travel.x - travel.y) / Scaled(GizmoPixels))
                                 : glm::dot(*grip, startGrip_) / std::max(glm::dot(startGrip_, startGrip_), 1e-12F);
        const float size = std::max(std::abs(start_.scale[held_ % 3]), 1e-4F);
        const float snapped = std::max(SnapTo(size * factor, steps.z), std::min(size, std::max(steps.z, 0.01F))) / size;
        change_.scale = held_ == Centre ? Vec3(snapped) : 1.0F + GetUnitAxis(held_) * (snapped - 1);
    }
    lastPointer_ = pointer;
}

// Along the world's axes it lands on the grid, and along its own it goes in whole steps.
void Gizmo::DragMove(const Vec3& travel, float step)
{
    const Quat frame = GetFrame(start_);
    const Vec3 origin = isLocal ? Vec3(0) : start_.location;
    Vec3 local = glm::conjugate(frame) * travel;
    for (int axis = 0; axis < 3; ++axis)
        local[axis] =
            (held_ < FirstPlane) == (axis == held_ % 3) ? SnapTo(origin[axis] + local[axis], step) - origin[axis] : 0;
    change_.location = frame * local;
}

void Gizmo::DragTurn(const Lens& lens, Vec2 pointer, float stepDegrees)
{
    const Vec3 axis = GetFrame(start_) * GetUnitAxis(held_);
    const float facing = glm::dot(axis, NormalizeOrZero(lens.GetEye() - start_.location));
    const std::optional<Vec3> before = FindGrip(lens, lastPointer_);
    const std::optional<Vec3> now = FindGrip(lens, pointer);
    if (std::abs(facing) > 0.25F && before && now)
        angle_ += std::atan2(glm::dot(glm::cross(*before, *now), axis), glm::dot(*before, *now));
    else
    {
        // Seen from its edge, a ring is pushed sideways like a wheel.
        const Vec3 side = glm::cross(axis, NormalizeOrZero(lens.GetEye() - start_.location)) *
                          lens.GetMetresPerPixel(start_.location);
        const Vec2 push =
            lens.Project(start_.location + side).value_or(Vec2(0)) - lens.Project(start_.location).value_or(Vec2(0));
        angle_ += glm::dot(pointer - lastPointer_, push) / Scaled(GizmoPixels);
    }
    change_.rotation = glm::angleAxis(glm::radians(SnapTo(glm::degrees(angle_), stepDegrees)), axis);
}

Transform Gizmo::Apply(const Transform& start) const
{
    if (mode == GizmoMode::Move)
        return {start.location + change_.location, start.rotation, start.scale};
    const Quat frame = GetFrame(start_);
    const Vec3 offset = frame * (change_.scale * (glm::conjugate(frame) * (start.location - start_.location)));
    return {start_.location + change_.rotation * offset, change_.rotation * start.rotation,
            start.scale * change_.scale};
}
}

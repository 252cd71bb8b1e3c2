#pragma once

#include <lantern/core/Rect.h>
#include <lantern/scene/CameraComponent.h>

#include <optional>

namespace lantern::editor
{
struct Ray
{
    Vec3 origin{0};
    Vec3 direction = Forward;

    [[nodiscard]] Vec3 At(float distance) const { return origin + direction * distance; }
    /// Nothing if it runs along the plane or away from it.
    [[nodiscard]] std::optional<Vec3> MeetPlane(const Vec3& point, const Vec3& normal) const
    {
        const float slope = glm::dot(direction, normal);
        const float distance = std::abs(slope) < 1e-3F ? -1 : glm::dot(point - origin, normal) / slope;
        return distance > 0 ? std::optional(At(distance)) : std::nullopt;
    }
};

/// Flies, and orbits the point that lies `distance` ahead.
struct Camera
{
    static constexpr float FieldOfViewDegrees = 55;
    static constexpr float NearDistance = 0.05F;

    Vec3 location{6, 5, 9};
    float pitch = -25;
    float yaw = 34;
    float distance = 12;

    [[nodiscard]] Quat GetRotation() const { return RotationFromDegrees({pitch, yaw, 0}); }
    [[nodiscard]] Vec3 GetPivot() const { return location + GetRotation() * Forward * distance; }
    [[nodiscard]] CameraView GetView() const { return {location, GetRotation(), FieldOfViewDegrees, NearDistance}; }

    void Turn(Vec2 degrees)
    {
        yaw = std::remainder(yaw - degrees.x, 360.0F);
        pitch = std::clamp(pitch - degrees.y, -89.9F, 89.9F);
    }
    void LookAt(const Vec3& pivot) { location = pivot - GetRotation() * Forward * distance; }
    void Frame(const Bounds& bounds)
    {
        distance = std::max(glm::length(bounds.GetSize()) * 1.3F, 2.5F);
        LookAt(bounds.GetCenter());
    }
    bool operator==(const Camera&) const = default;
};

/// Between the world and the pixels of one picture of it.
class Lens
{
public:
    Lens(const Camera& camera, const Rect& area)
        : eye_(camera.location),
          rotation_(camera.GetRotation()),
          area_(area),
          focalPixels_(std::max(area.GetSize().y, 1.0F) / 2 / std::tan(glm::radians(Camera::FieldOfViewDegrees) / 2))
    {
    }

    [[nodiscard]] const Vec3& GetEye() const { return eye_; }
    [[nodiscard]] const Rect& GetArea() const { return area_; }
    [[nodiscard]] float GetDepth(const Vec3& point) const { return glm::dot(point - eye_, rotation_ * Forward); }
    [[nodiscard]] float GetMetresPerPixel(const Vec3& point) const { return GetDepth(point) / focalPixels_; }

    /// Nothing for a point behind the camera.
    [[nodiscard]] std::optional<Vec2> Project(const Vec3& point) const
    {
        const Vec3 seen = glm::conjugate(rotation_) * (point - eye_);
        if (-seen.z < Camera::NearDistance)
            return std::nullopt;
        return area_.GetCenter() + Vec2(seen.x, -seen.y) * (focalPixels_ / -seen.z);
    }
    [[nodiscard]] Ray GetRay(Vec2 pixel) const
    {
        const Vec2 offset = (pixel - area_.GetCenter()) / focalPixels_;
        return {eye_, rotation_ * glm::normalize(Vec3(offset.x, -offset.y, -1))};
    }

private:
    Vec3 eye_;
    Quat rotation_;
    Rect area_;
    float focalPixels_;
};
}

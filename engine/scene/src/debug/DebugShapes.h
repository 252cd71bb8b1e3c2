#pragma once

#include <lantern/scene/detail/DebugLines.h>

namespace lantern
{
void AddArrowLines(const Vec3& from, const Vec3& to, Color color, std::vector<DebugLine>& lines);
void AddBoxLines(const Transform& box, Color color, std::vector<DebugLine>& lines);
/// A sphere where the two points are the same.
void AddCapsuleLines(const Vec3& from, const Vec3& to, float radius, Color color, std::vector<DebugLine>& lines);
}

#pragma once

#include <lantern/core/Math.h>

namespace lantern
{
class Object;

/// Each shows a shape in the world of `context` (an actor, a component or a world) for this frame, or for some seconds
/// of the world's time. Where nothing is drawn, as on a server, it does nothing. Game thread, or a parallel tick.
SCENE_API void DrawDebugLine(const Object& context, const Vec3& from, const Vec3& to, Color color = {},
                             float seconds = 0);
SCENE_API void DrawDebugArrow(const Object& context, const Vec3& from, const Vec3& to, Color color = {},
                              float seconds = 0);
/// A metre cube about the origin, placed by the transform.
SCENE_API void DrawDebugBox(const Object& context, const Transform& box, Color color = {}, float seconds = 0);
SCENE_API void DrawDebugSphere(const Object& context, const Vec3& center, float radius, Color color = {},
                               float seconds = 0);
/// The points are the centres of its two ends.
SCENE_API void DrawDebugCapsule(const Object& context, const Vec3& from, const Vec3& to, float radius, Color color = {},
                                float seconds = 0);
}

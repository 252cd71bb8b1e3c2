#pragma once

#include <lantern/core/Math.h>

#include <vector>

namespace lantern
{
class Object;

struct DebugLine
{
    Vec3 from{0};
    Vec3 to{0};
    Color color;
};

/// The service of a world that is drawn: the lines that its code has asked for. Game thread only.
class SCENE_API DebugDraw
{
public:
    /// Of one world. Shapes beyond it are left out, with one warning.
    static constexpr std::size_t MaxLines = 100'000;

    /// The DrawDebug functions are the easier way.
    void Add(const std::vector<DebugLine>& shape, float seconds);
    /// Once a frame, also one that is not drawn: adds the frame's lines, and forgets those whose time is up.
    /// `dt` is the world's, so that lasting lines stay through a pause.
    void TakeLines(float dt, std::vector<DebugLine>& lines);
    void Clear() { entries_.clear(); }

private:
    struct Entry
    {
        DebugLine line;
        float secondsLeft;
    };

    std::vector<Entry> entries_;
    bool hasWarned_ = false;
};

/// Each shows a shape in the world of `context` (an actor, a component or a world) for this frame, or for some seconds
/// of the world's time. Where nothing is drawn, as on a server, it does nothing. Game thread, or a parallel tick.
SCENE_API void DrawDebugLine(const Object& context, const Vec3& from, const Vec3& to, Color color = {},
                             float seconds = 0);
SCENE_API void DrawDebugArrow(const Object& context, const Vec3& from, const Vec3& to, Color color = {},
                              float seconds = 0);
/// A metre cube about the origin, placed by the transform.
SCENE_API void DrawDebugBox(const Object& context, const Transform& box, Color color = {}, float seconds = 0);
SCENE_API void DrawDebugSphere(const Object& context, const Vec3& centre, float radius, Color color = {},
                               float seconds = 0);
/// The points are the centres of its two ends.
SCENE_API void DrawDebugCapsule(const Object& context, const Vec3& from, const Vec3& to, float radius, Color color = {},
                                float seconds = 0);
}

#pragma once

#include <lantern/scene/DebugDraw.h>

#include <vector>

namespace lantern
{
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
}

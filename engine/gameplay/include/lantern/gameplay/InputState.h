#pragma once

#include <lantern/core/Input.h>

#include <bitset>

namespace lantern
{
/// A player's keyboard and mouse, as of this frame.
class GAMEPLAY_API InputState
{
public:
    /// Also true for the one frame of a tap that was shorter than a frame.
    [[nodiscard]] bool IsDown(Key key) const { return down_[Index(key)] || pressed_[Index(key)]; }
    /// True for one frame, so read these in Tick: a frame may have no FixedTick, or several.
    [[nodiscard]] bool WasPressed(Key key) const { return pressed_[Index(key)]; }
    [[nodiscard]] bool WasReleased(Key key) const { return released_[Index(key)]; }
    /// -1, 0 or 1.
    [[nodiscard]] float GetAxis(Key negative, Key positive) const
    {
        return (IsDown(positive) ? 1.0F : 0.0F) - (IsDown(negative) ? 1.0F : 0.0F);
    }
    /// Pixels since the last frame; Y grows downwards.
    [[nodiscard]] Vec2 GetMouseDelta() const { return mouseDelta_; }
    [[nodiscard]] float GetWheelDelta() const { return wheelDelta_; }

    /// For the window, or a test in its place.
    void Apply(const InputEvent& event);
    /// The engine calls it.
    void EndFrame();

private:
    static constexpr auto KeyCount = static_cast<std::size_t>(Key::Count);
    static std::size_t Index(Key key) { return key < Key::Count ? static_cast<std::size_t>(key) : 0; }

    std::bitset<KeyCount> down_;
    std::bitset<KeyCount> pressed_;
    std::bitset<KeyCount> released_;
    Vec2 mouseDelta_{0};
    float wheelDelta_ = 0;
};
}

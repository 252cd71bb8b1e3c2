#pragma once

#include <lantern/core/Input.h>

#include <optional>
#include <set>

namespace lantern::ui
{
struct Modifiers
{
    bool isShifted = false;
    bool isControlled = false;
};

/// Follows the keys that are held, and gives a gamepad's directions the repeat that a keyboard has by itself.
class KeyState
{
public:
    /// Gives the press of the pad that a push of the left stick stands for.
    std::optional<InputEvent> Follow(const InputEvent& event);
    /// Gives the repeat that is due.
    std::optional<InputEvent> Advance(float dt);
    [[nodiscard]] Modifiers GetModifiers() const;

private:
    std::set<std::pair<Key, int>> down_;
    std::optional<InputEvent> repeating_;
    float untilRepeat_ = 0;
};
}

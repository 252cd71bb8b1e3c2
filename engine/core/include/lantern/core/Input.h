#pragma once

#include <lantern/core/Math.h>

#include <cstdint>

namespace lantern
{
/// A key by its place on a US keyboard, whatever the layout, or a mouse button. Keys have their USB usage ids.
enum class Key : std::uint16_t
{
    // clang-format off
    Unknown = 0,
    A = 4, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Digit1 = 30, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0,
    Enter = 40, Escape, Backspace, Tab, Space, Minus, Equals, LeftBracket, RightBracket, Backslash,
    Semicolon = 51, Apostrophe, Grave, Comma, Period, Slash, CapsLock,
    F1 = 58, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Insert = 73, Home, PageUp, Delete, End, PageDown, RightArrow, LeftArrow, DownArrow, UpArrow,
    LeftControl = 224, LeftShift, LeftAlt, LeftSuper, RightControl, RightShift, RightAlt, RightSuper,
    MouseLeft = 256, MouseMiddle, MouseRight, MouseBack, MouseForward,
    Count,
    // clang-format on
};

/// What a window reports and a player consumes, as plain data that a test or a recording can also supply.
struct InputEvent
{
    enum class Type : std::uint8_t
    {
        KeyDown,
        KeyUp,
        MouseMove,  ///< `delta` in pixels; Y grows downwards.
        MouseWheel, ///< `delta` in notches.
        FocusLost,
    };

    Type type = Type::KeyDown;
    Key key = Key::Unknown;
    Vec2 delta{0};
};
}

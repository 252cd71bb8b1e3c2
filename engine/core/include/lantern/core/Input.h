#pragma once

#include <lantern/core/Math.h>

#include <cstdint>

namespace lantern
{
/// Whatever can be pushed: a key by its place on a US keyboard, whatever the layout; a button by its place on a mouse
/// or gamepad; a trigger; or one direction of a stick, the wheel or the mouse. A keyboard's have their USB usage ids.
enum class Key : std::uint16_t
{
    // clang-format off
    Unknown = 0,
    A = 4, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Digit1 = 30, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0,
    Enter = 40, Escape, Backspace, Tab, Space, Minus, Equals, LeftBracket, RightBracket, Backslash,
    Semicolon = 51, Apostrophe, Grave, Comma, Period, Slash, CapsLock,
    F1 = 58, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    PrintScreen = 70, ScrollLock, Pause,
    Insert = 73, Home, PageUp, Delete, End, PageDown, RightArrow, LeftArrow, DownArrow, UpArrow,
    NumLock = 83, NumpadDivide, NumpadMultiply, NumpadMinus, NumpadPlus, NumpadEnter,
    Numpad1 = 89, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9, Numpad0, NumpadPeriod,
    LeftControl = 224, LeftShift, LeftAlt, LeftSuper, RightControl, RightShift, RightAlt, RightSuper,
    MouseLeft = 256, MouseMiddle, MouseRight, MouseBack, MouseForward,
    MouseWheelDown, MouseWheelUp, MouseMoveLeft, MouseMoveRight, MouseMoveDown, MouseMoveUp,
    GamepadSouth, GamepadEast, GamepadWest, GamepadNorth, GamepadBack, GamepadGuide, GamepadStart,
    GamepadLeftStickPress, GamepadRightStickPress, GamepadLeftShoulder, GamepadRightShoulder,
    GamepadUp, GamepadDown, GamepadLeft, GamepadRight,
    GamepadLeftStickLeft, GamepadLeftStickRight, GamepadLeftStickDown, GamepadLeftStickUp,
    GamepadRightStickLeft, GamepadRightStickRight, GamepadRightStickDown, GamepadRightStickUp,
    GamepadLeftTrigger, GamepadRightTrigger,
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
        KeyMove,     ///< A trigger, or a stick's direction, is now pushed by `value`, from 0 to 1.
        GamepadLost, ///< It was unplugged.
        KeyRepeat,   ///< A key is still held, as the keyboard repeats it. Only a UI cares.
        Text,        ///< `character` was typed, while a text field had the focus.
    };

    [[nodiscard]] bool IsRelease() const
    {
        return type == Type::KeyUp || type == Type::FocusLost || type == Type::GamepadLost ||
               (type == Type::KeyMove && value == 0);
    }
    [[nodiscard]] bool IsFromGamepad() const { return type == Type::GamepadLost || key >= Key::GamepadSouth; }

    Type type = Type::KeyDown;
    Key key = Key::Unknown;
    Vec2 delta{0};
    float value = 0;
    int gamepad = 0;        ///< Which one, from 0.
    Vec2 position{0};       ///< Of the pointer, with each event of the mouse, in the picture's pixels.
    char32_t character = 0; ///< With a key's press, what that key bears in the keyboard's layout.
};
}

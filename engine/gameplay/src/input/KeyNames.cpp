#include <lantern/core/Check.h>
#include <lantern/core/Text.h>
#include <lantern/gameplay/InputContext.h>

#include <algorithm>
#include <array>

namespace lantern
{
namespace
{
using KeyNameTable = std::array<std::string, static_cast<std::size_t>(Key::Count)>;

KeyNameTable MakeKeyNames()
{
    struct Run
    {
        Key first;
        Key last;
        std::string_view prefix;
        std::string_view names;
    };
    static constexpr Run Runs[] = {
        {Key::Unknown, Key::Unknown, "", "Unknown"},
        {Key::A, Key::Z, "", "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z"},
        {Key::Digit1, Key::Digit0, "Digit", "1 2 3 4 5 6 7 8 9 0"},
        {Key::Enter, Key::Backslash, "",
         "Enter Escape Backspace Tab Space Minus Equals LeftBracket RightBracket Backslash"},
        {Key::Semicolon, Key::CapsLock, "", "Semicolon Apostrophe Grave Comma Period Slash CapsLock"},
        {Key::F1, Key::F12, "F", "1 2 3 4 5 6 7 8 9 10 11 12"},
        {Key::PrintScreen, Key::PageDown, "", "PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown"},
        {Key::RightArrow, Key::NumLock, "", "RightArrow LeftArrow DownArrow UpArrow NumLock"},
        {Key::NumpadDivide, Key::NumpadPeriod, "Numpad", "Divide Multiply Minus Plus Enter 1 2 3 4 5 6 7 8 9 0 Period"},
        {Key::LeftControl, Key::LeftSuper, "Left", "Control Shift Alt Super"},
        {Key::RightControl, Key::RightSuper, "Right", "Control Shift Alt Super"},
        {Key::MouseLeft, Key::MouseForward, "Mouse", "Left Middle Right Back Forward"},
        {Key::MouseWheelDown, Key::MouseMoveUp, "Mouse", "WheelDown WheelUp MoveLeft MoveRight MoveDown MoveUp"},
        {Key::GamepadSouth, Key::GamepadStart, "Gamepad", "South East West North Back Guide Start"},
        {Key::GamepadLeftStickPress, Key::GamepadRight, "Gamepad",
         "LeftStickPress RightStickPress LeftShoulder RightShoulder Up Down Left Right"},
        {Key::GamepadLeftStickLeft, Key::GamepadLeftStickUp, "GamepadLeftStick", "Left Right Down Up"},
        {Key::GamepadRightStickLeft, Key::GamepadRightStickUp, "GamepadRightStick", "Left Right Down Up"},
        {Key::GamepadLeftTrigger, Key::GamepadRightTrigger, "Gamepad", "LeftTrigger RightTrigger"},
    };
    KeyNameTable table;
    for (std::size_t key = 0; key < table.size(); ++key)
        table[key] = Format("Key{}", key);
    for (const Run& run : Runs)
    {
        std::size_t key = std::to_underlying(run.first);
        for (const std::string_view name : Split(run.names, ' '))
            table[key++] = Format("{}{}", run.prefix, name);
        LN_VERIFY(key - 1 == std::to_underlying(run.last), "The names up to {} do not fit Key", table[key - 1]);
    }
    return table;
}

const KeyNameTable& GetKeyNames()
{
    static const KeyNameTable Table = MakeKeyNames();
    return Table;
}
}

std::string GetKeyName(Key key)
{
    return GetKeyNames()[key < Key::Count ? std::to_underlying(key) : 0];
}

Result<Key> ParseKey(std::string_view name)
{
    const std::span<const std::string> names = std::span(GetKeyNames()).subspan(1);
    const std::string wanted = Format("{}{}", name.size() == 1 && ParseInteger(name) ? "Digit" : "", Trim(name));
    const auto found = std::ranges::find_if(names, [&](const auto& each) { return EqualsIgnoringCase(each, wanted); });
    if (found != names.end())
        return static_cast<Key>(found - names.begin() + 1);
    return BadInput("there is no key named '{:.80}'{}", name,
                    Suggest(name, std::vector<std::string_view>(names.begin(), names.end())));
}
}

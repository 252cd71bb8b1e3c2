#pragma once

#include <lantern/core/Input.h>
#include <lantern/core/Name.h>
#include <lantern/core/Result.h>

#include <vector>

namespace lantern
{
/// A key's name in input files, which is that of its Key; one without is like "Key135".
[[nodiscard]] GAMEPLAY_API std::string GetKeyName(Key key);
/// In any letter case.
[[nodiscard]] GAMEPLAY_API Result<Key> ParseKey(std::string_view name);

/// Up to four keys that push an axis. Right and up are positive.
struct AxisBinding
{
    Key left = Key::Unknown;
    Key right = Key::Unknown;
    Key down = Key::Unknown;
    Key up = Key::Unknown;
    Vec2 scale{1};
    /// The part of a stick's way out from its centre that counts as nothing.
    float deadZone = 0.2F;

    bool operator==(const AxisBinding&) const = default;
};

/// The actions and axes of one situation, such as being on foot or in a menu: the content of an .linput file.
struct InputContext
{
    /// The keys that it keeps from the active contexts below it.
    enum class Hides : std::uint8_t
    {
        BoundKeys,
        AllKeys,
        NoKeys,
    };
    struct Action
    {
        Name name;
        std::vector<Key> keys;
    };
    struct Axis
    {
        Name name;
        std::vector<AxisBinding> bindings;
    };

    /// The actions and axes that a key is bound to, for a menu to show a conflict.
    [[nodiscard]] GAMEPLAY_API std::vector<Name> FindUses(Key key) const;

    Name name;
    /// Higher comes first; among equals, the one that was activated last.
    int priority = 0;
    bool startsActive = true;
    Hides hides = Hides::BoundKeys;
    std::vector<Action> actions;
    std::vector<Axis> axes;
};

/// An action began or ended.
struct ActionEvent
{
    Name action;
    bool isPress = true;

    [[nodiscard]] bool IsPressOf(Name name) const { return isPress && action == name; }
};
}

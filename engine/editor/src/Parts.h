#pragma once

#include "src/Preferences.h"

#include <lantern/core/Json.h>

#include <functional>
#include <optional>

/// What the editor and its plugins add to the window. Each is used only while its owner lives.
namespace lantern::editor
{
struct Panel
{
    std::string title;
    Dock usualDock = Dock::Bottom;
    std::function<void()> draw;
    LifetimeId owner;
};

/// Who hears the keys that are not for the whole window.
enum class KeyOwner : std::uint8_t
{
    Window,
    Scene,
    Graph,
};

/// A menu item, which a shortcut, a button or `editor.do` may also run.
struct Action
{
    std::string path;
    std::function<Result<>()> run;
    int shortcut = 0; ///< An ImGuiKeyChord.
    std::function<bool()> isEnabled;
    std::function<bool()> isChecked;
    KeyOwner keyOwner = KeyOwner::Window;
    bool startsGroup = false;
    LifetimeId owner;
};

struct PropertyEditor
{
    std::string subject;
    std::function<bool(Json&)> edit;
    LifetimeId owner;
};

/// A question that must be answered before anything else.
struct Dialog
{
    struct Choice
    {
        std::string label;
        /// Gets the input. An error is shown in the dialog, which stays. Empty just closes it.
        std::function<Result<>(const std::string& input)> run;
    };

    std::string title;
    std::string text;
    std::vector<Choice> choices; ///< Enter takes the first, and Escape one that does nothing.
    std::optional<std::string> input;
    std::vector<std::string> suggestions;
    bool browsesDisk = false;

    std::string error;
    std::vector<std::string> listed; ///< The suggestions or files that fit the input.
    std::optional<std::string> listedFor;
};
}

#pragma once

#include <lantern/core/Rect.h>

#include <optional>
#include <string>

namespace lantern
{
class Object;

/// Where a widget lies, and whom it hears.
struct WidgetPlace
{
    Rect area;
    float windowScale = 1; ///< Pixels to a CSS pixel, for one that scales with the window.
    float displayScale = 1;
    bool hasKeyboardAndMouse = true;
    bool hasEveryGamepad = true;
    std::optional<int> gamepad;
};

/// What the UI needs of the window and the players.
class UI_API UiHost
{
public:
    virtual ~UiHost() = default;

    [[nodiscard]] virtual WidgetPlace FindPlace(const Object& owner) const = 0;
    /// False while the game steers with the mouse.
    [[nodiscard]] virtual bool HasPointer() const = 0;
    [[nodiscard]] virtual std::string GetClipboard() const = 0;
    virtual void SetClipboard(const std::string& text) = 0;
};
}

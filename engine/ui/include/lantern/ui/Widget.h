#pragma once

#include <lantern/core/Input.h>
#include <lantern/core/Rect.h>
#include <lantern/core/Result.h>
#include <lantern/object/AssetPath.h>
#include <lantern/object/Handle.h>
#include <lantern/object/Object.h>
#include <lantern/object/SubclassOf.h>

#include <optional>
#include <string>

namespace lantern
{
class GameUi;
namespace ui
{
class Page;
}

/// A part of the game's UI. A subclass names an HTML document, whose bindings show its properties and call its
/// functions. Make one with OpenWidget. Game thread only.
LN_CLASS(Abstract)
class UI_API Widget : public Object
{
    LN_BODY(Widget)
public:
    /// What it was opened for. Null if that is not a T.
    template <class T = Object>
    [[nodiscard]] T* GetOwner() const
    {
        return Cast<T>(owner_.Get());
    }

    /// OpenWidget, for a class that is chosen at run time.
    [[nodiscard]] static Result<Widget*> Open(const Object& owner, SubclassOf<Widget> type);
    /// Safe from any hook or action. Handles to it read null from then on.
    LN_FUNCTION()
    void Close();
    /// Gives the focus to the control that has this id, as soon as it shows.
    LN_FUNCTION()
    void Focus(const std::string& id);

    /// Where the element with this id is, in the picture's pixels. Nothing if it does not show.
    [[nodiscard]] std::optional<Rect> FindArea(std::string_view id) const;
    /// The id of the control that has the focus, if it has one.
    [[nodiscard]] std::string GetFocusedId() const;
    /// The text that was last drawn, a line for each stretch of it.
    [[nodiscard]] std::string GetShownText() const;

    /// Before its first Update.
    virtual void OnOpened() {}
    /// In every frame after the cameras, also in a pause and while it is hidden. `dt` is real time.
    virtual void Update(float /*dt*/) {}
    /// Sees its player's input before its controls do, also while it is hidden. True takes the event.
    virtual bool OnInput(const InputEvent& /*event*/) { return false; }
    /// Escape or a gamepad's east button, in a menu.
    virtual void OnBack() {}
    /// Its owner may have gone.
    virtual void OnClosed() {}

    /// Like "/Game/UI/Hud.html". It is read when the widget opens.
    LN_PROPERTY(Edit)
    SoftAssetPath document;
    /// Higher is in front; among equals, the one that was opened last.
    LN_PROPERTY(Edit)
    int layer = 0;
    /// A menu takes all of its player's input, has a focus, and frees the mouse.
    LN_PROPERTY(Edit)
    bool isMenu = false;
    LN_PROPERTY(Edit)
    bool isVisible = true;
    /// Whether it is laid out as if its area were 720 high and at least 960 wide. Otherwise a CSS pixel follows the
    /// display's density.
    LN_PROPERTY(Edit)
    bool scalesWithWindow = true;

private:
    friend class GameUi;

    Handle<Object> owner_;
    ui::Page* page_ = nullptr; ///< Null once it is closing.
};
}

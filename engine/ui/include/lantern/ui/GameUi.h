#pragma once

#include <lantern/core/Delegate.h>
#include <lantern/core/Result.h>
#include <lantern/ui/Widget.h>

#include <memory>

namespace lantern
{
class FontManager;
class UiHost;
struct Overlay;

/// What the player has just done to a control, for a game that answers with a sound.
enum class WidgetFeedback : std::uint8_t
{
    Focused,
    Clicked,
    Changed,
};

/// One engine's open widgets. It is one of the engine's services, and absent when headless. Game thread only.
class UI_API GameUi
{
public:
    /// As OpenWidget. `document` takes the place of the class's own.
    [[nodiscard]] Result<Widget*> Open(const Class& type, const Object& owner, std::string_view document = {});
    void CloseAll();

    /// The foremost of that class, or null.
    template <std::derived_from<Widget> T>
    [[nodiscard]] T* Find() const
    {
        return static_cast<T*>(Find(ClassOf<T>()));
    }
    [[nodiscard]] Widget* Find(const Class& type) const;
    /// For a person or a script: each widget that shows, the middle of each of its controls, and its text.
    [[nodiscard]] std::string Describe() const;
    /// How many times a document has been laid out.
    [[nodiscard]] std::uint64_t CountLayouts() const;

    Delegate<WidgetFeedback> onFeedback;

    // For the engine only.

    /// All of them must outlive it. `services` hold the FileSystem and the AssetManager.
    GameUi(const Services& services, ObjectHeap& heap, FontManager& fonts, UiHost& host);
    ~GameUi();
    GameUi(const GameUi&) = delete;
    GameUi& operator=(const GameUi&) = delete;

    /// True if a widget takes it.
    bool HandleInput(const InputEvent& event);
    void Update(float dt);
    void Draw(Overlay& overlay);
    /// Reads again whatever uses that file. A document that no longer loads is logged, and stays as it was.
    void Reload(std::string_view path);
    /// Whether a menu shows for whoever has the mouse.
    [[nodiscard]] bool NeedsMouse() const;
    /// The field that is being typed in, if any.
    [[nodiscard]] std::optional<Rect> FindTextInput() const;

    struct Typing
    {
        std::string beforeCaret;
        bool isSecret = false;
    };
    /// What that field holds, so that a recording can leave out a password.
    [[nodiscard]] Typing GetTyping() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

namespace detail
{
[[nodiscard]] UI_API Result<Widget*> OpenWidget(const Class& type, const Object& owner);
}

/// Shows a widget until it closes or its owner ends. One that a LocalPlayer or their controller owns lies in their
/// part of the screen and hears only their devices. Fails with the file, line and cause if its document is wrong, and
/// where the game has no screen.
template <std::derived_from<Widget> T>
[[nodiscard]] Result<T*> OpenWidget(const Object& owner, const Class& type = ClassOf<T>())
{
    if (!type.IsChildOf(ClassOf<T>()))
        return Failure("{} is not a kind of {}", type.GetName(), ClassOf<T>().GetName());
    return static_cast<T*>(LN_TRY(detail::OpenWidget(type, owner)));
}
}

#pragma once

#include <lantern/core/Input.h>
#include <lantern/core/Rect.h>
#include <lantern/core/Result.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

struct SDL_Cursor;
struct SDL_Window;
union SDL_Event;

namespace lantern
{
class Gamepads;

struct WindowOptions
{
    std::string title;
    std::uint32_t width = 1280;
    std::uint32_t height = 720;
};

/// What a graphics API needs to draw into a window.
struct NativeWindow
{
    enum class System : std::uint8_t
    {
        None,
        X11,
        Wayland,
    };

    System system = System::None;
    void* display = nullptr;
    std::uintptr_t surface = 0;
};

enum class Cursor : std::uint8_t
{
    Arrow,
    Text,
    ResizeAcross,
    ResizeUpDown,
};

/// A resizable desktop window and its input, with the gamepads' while it has the focus.
/// All of a process's windows belong to one thread.
class WINDOW_API Window
{
public:
    /// False where the user's session names no display, as on a build machine.
    [[nodiscard]] static bool HasDisplay();
    /// Fails if the display does not answer.
    [[nodiscard]] static Result<std::unique_ptr<Window>> Open(const WindowOptions& options);

    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// This window's input since the last call, valid until the next. It also updates the state below.
    [[nodiscard]] std::span<const InputEvent> PumpEvents();
    /// True once for each time that the user asks to close the window.
    [[nodiscard]] bool TakeCloseRequest();

    /// True once after the desktop has lost the picture, for a program that draws only on a change.
    [[nodiscard]] bool TakeRedrawRequest();
    /// The paths that were dragged onto it since the last call.
    [[nodiscard]] std::vector<std::string> TakeDroppedFiles();
    [[nodiscard]] bool IsMinimized() const { return isMinimized_; }
    [[nodiscard]] glm::uvec2 GetPixelSize() const;
    /// How much larger than usual the user wants things on this display, in pixels.
    [[nodiscard]] float GetDisplayScale() const;
    [[nodiscard]] NativeWindow GetNativeWindow() const;

    /// A captured mouse is hidden and never reaches an edge. Losing the focus releases it.
    void SetMouseCaptured(bool isCaptured);
    [[nodiscard]] bool IsMouseCaptured() const { return isMouseCaptured_; }
    void SetTitle(const std::string& title);
    void SetCursor(Cursor cursor);
    void SetFullScreen(bool isFullScreen);

    /// While there is a field, what is typed arrives as Text events, and an input method shows its choices beside it.
    void SetTextInput(const std::optional<Rect>& field);
    [[nodiscard]] std::string GetClipboard() const;
    void SetClipboard(const std::string& text);

private:
    explicit Window(SDL_Window* window);
    void Receive(const SDL_Event& event);

    SDL_Window* window_;
    std::unique_ptr<Gamepads> gamepads_;
    std::vector<InputEvent> received_;
    std::vector<InputEvent> delivered_;
    std::vector<std::string> dropped_;
    SDL_Cursor* cursorImage_ = nullptr;
    Cursor cursor_ = Cursor::Arrow;
    bool isCloseRequested_ = false;
    bool isRedrawRequested_ = false;
    bool isMinimized_ = false;
    bool hasFocus_ = true;
    bool isMouseCaptured_ = false;
    std::optional<Rect> textField_;
};
}

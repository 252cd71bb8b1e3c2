#include "src/Gamepads.h"
#include "src/InputEvents.h"

#include <lantern/core/Log.h>
#include <lantern/core/detail/Os.h>
#include <lantern/window/detail/Window.h>

#include <optional>
#include <utility>

#include <SDL3/SDL.h>

namespace lantern
{
namespace
{
constexpr const char* OwnerProperty = "Lantern.Window";

// SDL counts the users of a subsystem, so each window starts and stops video for itself.
Result<> StartVideo()
{
    // The engine turns these signals into an orderly exit.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    // The click that focuses the window also captures the mouse.
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // Left alone, SDL answers a dead display with a window that nobody can see.
    if (!os::GetEnvironment(SDL_HINT_VIDEO_DRIVER))
        SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, os::GetEnvironment("WAYLAND_DISPLAY") ? "x11,wayland" : "x11",
                                SDL_HINT_DEFAULT);
    if (!SDL_InitSubSystem(SDL_INIT_VIDEO))
        return Failure("The display does not answer: {}", SDL_GetError());
    return {};
}

void StopVideo()
{
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    if (SDL_WasInit(0) == 0)
        SDL_Quit();
}
}

bool Window::HasDisplay()
{
    return os::GetEnvironment("DISPLAY") || os::GetEnvironment("WAYLAND_DISPLAY");
}

Result<std::unique_ptr<Window>> Window::Open(const WindowOptions& options)
{
    LN_TRY(StartVideo());
    const SDL_PropertiesID properties = SDL_CreateProperties();
    SDL_SetStringProperty(properties, SDL_PROP_WINDOW_CREATE_TITLE_STRING, options.title.c_str());
    SDL_SetNumberProperty(properties, SDL_PROP_WINDOW_CREATE_WIDTH_NUMBER, options.width);
    SDL_SetNumberProperty(properties, SDL_PROP_WINDOW_CREATE_HEIGHT_NUMBER, options.height);
    SDL_SetBooleanProperty(properties, SDL_PROP_WINDOW_CREATE_RESIZABLE_BOOLEAN, true);
    SDL_SetBooleanProperty(properties, SDL_PROP_WINDOW_CREATE_HIGH_PIXEL_DENSITY_BOOLEAN, true);
    // SDL's own Vulkan support needs a driver now, before the renderer has looked for one.
    SDL_SetBooleanProperty(properties, SDL_PROP_WINDOW_CREATE_EXTERNAL_GRAPHICS_CONTEXT_BOOLEAN, true);
    SDL_Window* window = SDL_CreateWindowWithProperties(properties);
    SDL_DestroyProperties(properties);
    if (!window)
    {
        auto error =
            Failure("A window of {}x{} could not be opened: {}", options.width, options.height, SDL_GetError());
        StopVideo();
        return error;
    }
    return std::unique_ptr<Window>(new Window(window));
}

Window::Window(SDL_Window* window) : window_(window), gamepads_(std::make_unique<Gamepads>())
{
    SDL_SetPointerProperty(SDL_GetWindowProperties(window_), OwnerProperty, this);
}

Window::~Window()
{
    gamepads_.reset();
    SDL_DestroyCursor(cursorImage_);
    SDL_DestroyWindow(window_);
    StopVideo();
}

std::span<const InputEvent> Window::PumpEvents()
{
    // The process has one queue, so events for its other windows are passed on to them.
    for (SDL_Event event; SDL_PollEvent(&event);)
    {
        const auto deliver = [&](SDL_Window* target) {
            if (void* owner = SDL_GetPointerProperty(SDL_GetWindowProperties(target), OwnerProperty, nullptr))
                static_cast<Window*>(owner)->Receive(event);
        };
        if (Gamepads::IsTheirs(event))
        {
            SDL_Window** all = SDL_GetWindows(nullptr);
            for (SDL_Window** each = all; each && *each; ++each)
                deliver(*each);
            SDL_free(static_cast<void*>(all));
        }
        else if (SDL_Window* target = SDL_GetWindowFromEvent(&event))
            deliver(target);
    }
    delivered_.clear();
    delivered_.swap(received_);
    return delivered_;
}

void Window::Receive(const SDL_Event& event)
{
    switch (event.type)
    {
    case SDL_EVENT_WINDOW_CLOSE_REQUESTED: isCloseRequested_ = true; break;
    case SDL_EVENT_WINDOW_EXPOSED: isRedrawRequested_ = true; break;
    case SDL_EVENT_DROP_FILE: dropped_.emplace_back(event.drop.data); break;
    case SDL_EVENT_WINDOW_MINIMIZED: isMinimized_ = true; break;
    case SDL_EVENT_WINDOW_RESTORED:
    case SDL_EVENT_WINDOW_MAXIMIZED: isMinimized_ = false; break;
    case SDL_EVENT_WINDOW_FOCUS_GAINED: hasFocus_ = true; break;
    case SDL_EVENT_WINDOW_FOCUS_LOST:
        hasFocus_ = false;
        SetMouseCaptured(false);
        break;
    default: break;
    }
    if (std::vector<InputEvent> unheard; Gamepads::IsTheirs(event))
        gamepads_->Receive(event, hasFocus_ ? received_ : unheard);
    AddInputEvents(event, SDL_GetWindowPixelDensity(window_), received_);
}

bool Window::TakeCloseRequest()
{
    return std::exchange(isCloseRequested_, false);
}

bool Window::TakeRedrawRequest()
{
    return std::exchange(isRedrawRequested_, false);
}

std::vector<std::string> Window::TakeDroppedFiles()
{
    return std::exchange(dropped_, {});
}

void Window::SetTitle(const std::string& title)
{
    if (title != SDL_GetWindowTitle(window_))
        SDL_SetWindowTitle(window_, title.c_str());
}

void Window::SetCursor(Cursor cursor)
{
    constexpr SDL_SystemCursor Shapes[] = {SDL_SYSTEM_CURSOR_DEFAULT, SDL_SYSTEM_CURSOR_TEXT,
                                           SDL_SYSTEM_CURSOR_EW_RESIZE, SDL_SYSTEM_CURSOR_NS_RESIZE};
    if (std::exchange(cursor_, cursor) == cursor)
        return;
    SDL_Cursor* old = std::exchange(cursorImage_, SDL_CreateSystemCursor(Shapes[std::to_underlying(cursor)]));
    SDL_SetCursor(cursorImage_);
    SDL_DestroyCursor(old);
}

glm::uvec2 Window::GetPixelSize() const
{
    int width = 0;
    int height = 0;
    SDL_GetWindowSizeInPixels(window_, &width, &height);
    return {std::max(width, 1), std::max(height, 1)};
}

float Window::GetDisplayScale() const
{
    const float scale = SDL_GetWindowDisplayScale(window_);
    return scale > 0 ? scale : 1;
}

NativeWindow Window::GetNativeWindow() const
{
    const SDL_PropertiesID properties = SDL_GetWindowProperties(window_);
    const auto pointer = [&](const char* name) { return SDL_GetPointerProperty(properties, name, nullptr); };
    if (void* display = pointer(SDL_PROP_WINDOW_X11_DISPLAY_POINTER))
        return {NativeWindow::System::X11, display,
                static_cast<std::uintptr_t>(SDL_GetNumberProperty(properties, SDL_PROP_WINDOW_X11_WINDOW_NUMBER, 0))};
    if (void* display = pointer(SDL_PROP_WINDOW_WAYLAND_DISPLAY_POINTER))
        return {NativeWindow::System::Wayland, display,
                reinterpret_cast<std::uintptr_t>(pointer(SDL_PROP_WINDOW_WAYLAND_SURFACE_POINTER))};
    return {};
}

void Window::SetMouseCaptured(bool isCaptured)
{
    if (std::exchange(isMouseCaptured_, isCaptured) == isCaptured)
        return;
    if (!SDL_SetWindowRelativeMouseMode(window_, isCaptured))
        LogDebug("The mouse stays visible: {}", SDL_GetError());
}

void Window::SetFullScreen(bool isFullScreen)
{
    if (!SDL_SetWindowFullscreen(window_, isFullScreen))
        LogWarning("The window could not change to or from full screen: {}", SDL_GetError());
}

void Window::SetTextInput(const std::optional<Rect>& field)
{
    if (std::exchange(textField_, field) == field)
        return;
    if (!field)
    {
        SDL_StopTextInput(window_);
        return;
    }
    const glm::ivec4 area(Vec4(field->min, field->GetSize()) / std::max(SDL_GetWindowPixelDensity(window_), 0.1F));
    const SDL_Rect rect{area.x, area.y, area.z, area.w};
    SDL_SetTextInputArea(window_, &rect, 0);
    if (!SDL_TextInputActive(window_) && !SDL_StartTextInput(window_))
        LogWarning("Text cannot be typed: {}", SDL_GetError());
}

// NOLINTBEGIN(readability-convert-member-functions-to-static): the clipboard works only while a window is open
std::string Window::GetClipboard() const
{
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

void Window::SetClipboard(const std::string& text)
{
    if (!SDL_SetClipboardText(text.c_str()))
        LogWarning("The text was not copied: {}", SDL_GetError());
}
// NOLINTEND(readability-convert-member-functions-to-static)
}

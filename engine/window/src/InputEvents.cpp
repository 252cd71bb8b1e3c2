#include "src/InputEvents.h"

#include <utility>

namespace lantern
{
namespace
{
// SDL's scancodes are USB usage ids too, as far as the last modifier.
Key ToKey(SDL_Scancode scancode)
{
    return scancode <= SDL_SCANCODE_RGUI ? static_cast<Key>(scancode) : Key::Unknown;
}

Key ToMouseKey(int button)
{
    if (button < SDL_BUTTON_LEFT || button > SDL_BUTTON_X2)
        return Key::Unknown;
    return static_cast<Key>(std::to_underlying(Key::MouseLeft) + button - SDL_BUTTON_LEFT);
}
}

void AddInputEvents(const SDL_Event& event, float density, std::vector<InputEvent>& events)
{
    using enum InputEvent::Type;
    switch (event.type)
    {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP:
        if (const Key key = ToKey(event.key.scancode); key != Key::Unknown)
        {
            const InputEvent::Type press = event.key.repeat ? KeyRepeat : KeyDown;
            events.push_back({.type = event.key.down ? press : KeyUp,
                              .key = key,
                              .character = event.key.key <= 0x10FFFF ? event.key.key : 0});
        }
        break;
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
        if (const Key key = ToMouseKey(event.button.button); key != Key::Unknown)
            events.push_back({.type = event.button.down ? KeyDown : KeyUp,
                              .key = key,
                              .position = Vec2(event.button.x, event.button.y) * density});
        break;
    case SDL_EVENT_MOUSE_MOTION:
        events.push_back({.type = MouseMove,
                          .delta = {event.motion.xrel, event.motion.yrel},
                          .position = Vec2(event.motion.x, event.motion.y) * density});
        break;
    case SDL_EVENT_MOUSE_WHEEL:
        events.push_back({.type = MouseWheel,
                          .delta = {event.wheel.x, event.wheel.y},
                          .position = Vec2(event.wheel.mouse_x, event.wheel.mouse_y) * density});
        break;
    case SDL_EVENT_TEXT_INPUT:
        for (const char* rest = event.text.text; *rest != 0;)
            events.push_back({.type = Text, .character = SDL_StepUTF8(&rest, nullptr)});
        break;
    case SDL_EVENT_WINDOW_FOCUS_LOST: events.push_back({FocusLost}); break;
    default: break;
    }
}
}

#include "src/Gamepads.h"

#include <lantern/core/Log.h>

#include <algorithm>
#include <utility>

namespace lantern
{
namespace
{
static_assert(std::to_underlying(Key::GamepadRight) - std::to_underlying(Key::GamepadSouth) ==
              SDL_GAMEPAD_BUTTON_DPAD_RIGHT - SDL_GAMEPAD_BUTTON_SOUTH);

void AddButtonEvent(const SDL_GamepadButtonEvent& event, int gamepad, std::vector<InputEvent>& events)
{
    if (event.button <= SDL_GAMEPAD_BUTTON_DPAD_RIGHT)
        events.push_back({.type = event.down ? InputEvent::Type::KeyDown : InputEvent::Type::KeyUp,
                          .key = static_cast<Key>(std::to_underlying(Key::GamepadSouth) + event.button),
                          .gamepad = gamepad});
}

void AddAxisEvents(const SDL_GamepadAxisEvent& event, int gamepad, std::vector<InputEvent>& events)
{
    // The negative and the positive end of each of SDL's axes, whose Y grows downwards.
    static constexpr std::pair<Key, Key> Ends[] = {{Key::GamepadLeftStickLeft, Key::GamepadLeftStickRight},
                                                   {Key::GamepadLeftStickUp, Key::GamepadLeftStickDown},
                                                   {Key::GamepadRightStickLeft, Key::GamepadRightStickRight},
                                                   {Key::GamepadRightStickUp, Key::GamepadRightStickDown},
                                                   {Key::Unknown, Key::GamepadLeftTrigger},
                                                   {Key::Unknown, Key::GamepadRightTrigger}};
    if (event.axis >= std::size(Ends))
        return;
    auto [resting, pushed] = Ends[event.axis];
    if (event.value < 0)
        std::swap(resting, pushed);
    const float push = std::min(static_cast<float>(std::abs(event.value)) / SDL_JOYSTICK_AXIS_MAX, 1.0F);
    for (const auto& [key, value] : {std::pair(resting, 0.0F), {pushed, push}})
        if (key != Key::Unknown)
            events.push_back({.type = InputEvent::Type::KeyMove, .key = key, .value = value, .gamepad = gamepad});
}
}

Gamepads::Gamepads() : hasStarted_(SDL_InitSubSystem(SDL_INIT_GAMEPAD))
{
    if (!hasStarted_)
    {
        LogWarning("Gamepads will not work: {}", SDL_GetError());
        return;
    }
    // Only the first window of a process is told of those that were there before it.
    SDL_JoystickID* ids = SDL_GetGamepads(nullptr);
    for (const SDL_JoystickID* id = ids; id && *id != 0; ++id)
        Open(*id);
    SDL_free(ids);
}

Gamepads::~Gamepads()
{
    for (const auto& [id, gamepad] : slots_)
        if (gamepad)
            SDL_CloseGamepad(gamepad);
    if (hasStarted_)
        SDL_QuitSubSystem(SDL_INIT_GAMEPAD);
}

bool Gamepads::IsTheirs(const SDL_Event& event)
{
    return event.type >= SDL_EVENT_GAMEPAD_AXIS_MOTION && event.type <= SDL_EVENT_GAMEPAD_REMOVED;
}

int Gamepads::FindNumber(SDL_JoystickID id) const
{
    const auto found = std::ranges::find_if(slots_, [id](const auto& slot) { return slot.first == id; });
    return found == slots_.end() ? -1 : static_cast<int>(found - slots_.begin());
}

void Gamepads::Open(SDL_JoystickID id)
{
    if (FindNumber(id) >= 0)
        return;
    SDL_Gamepad* gamepad = SDL_OpenGamepad(id);
    if (!gamepad)
        return LogWarning("A gamepad could not be opened: {}", SDL_GetError());
    const int free = FindNumber(0);
    (free < 0 ? slots_.emplace_back() : slots_[free]) = {id, gamepad};
    LogDebug("Gamepad {} is plugged in", FindNumber(id));
}

void Gamepads::Receive(const SDL_Event& event, std::vector<InputEvent>& events)
{
    if (event.type == SDL_EVENT_GAMEPAD_ADDED)
        return Open(event.gdevice.which);
    const int number = FindNumber(event.gdevice.which);
    if (number < 0)
        return;
    if (event.type == SDL_EVENT_GAMEPAD_AXIS_MOTION)
        AddAxisEvents(event.gaxis, number, events);
    else if (event.type != SDL_EVENT_GAMEPAD_REMOVED)
        AddButtonEvent(event.gbutton, number, events);
    else
    {
        SDL_CloseGamepad(std::exchange(slots_[number], {}).second);
        events.push_back({.type = InputEvent::Type::GamepadLost, .gamepad = number});
    }
}
}

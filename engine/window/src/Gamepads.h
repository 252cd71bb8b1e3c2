#pragma once

#include <lantern/core/Input.h>

#include <vector>

#include <SDL3/SDL.h>

namespace lantern
{
/// The gamepads that are plugged in. Each takes the lowest free number, and keeps it until it is unplugged.
class Gamepads
{
public:
    /// Where the system offers none, the game goes on without.
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    [[nodiscard]] static bool IsTheirs(const SDL_Event& event);
    void Receive(const SDL_Event& event, std::vector<InputEvent>& events);

private:
    void Open(SDL_JoystickID id);
    /// -1 if it is not open.
    [[nodiscard]] int FindNumber(SDL_JoystickID id) const;

    std::vector<std::pair<SDL_JoystickID, SDL_Gamepad*>> slots_;
    bool hasStarted_;
};
}

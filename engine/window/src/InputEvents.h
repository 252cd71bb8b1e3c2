#pragma once

#include <lantern/core/Input.h>

#include <vector>

#include <SDL3/SDL.h>

namespace lantern
{
/// For the keyboard, the mouse and the focus. `density` is the window's pixels to each of the desktop's units.
void AddInputEvents(const SDL_Event& event, float density, std::vector<InputEvent>& events);
}

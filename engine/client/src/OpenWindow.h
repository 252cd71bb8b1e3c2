#pragma once

#include <lantern/engine/Engine.h>
#include <lantern/window/detail/Window.h>

namespace lantern
{
/// Null where the game draws off screen.
[[nodiscard]] Result<std::unique_ptr<Window>> OpenWindow(Engine& engine);
/// Once OpenWindow has run.
[[nodiscard]] glm::uvec2 GetStartingSize(const Engine& engine);
}

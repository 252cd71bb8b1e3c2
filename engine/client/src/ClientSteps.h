#pragma once

#include <lantern/engine/Engine.h>
#include <lantern/window/detail/Window.h>

/// The work of the client's boot steps: each turns the engine's settings into a running part.
namespace lantern
{
/// Null where the game draws off screen.
[[nodiscard]] Result<std::unique_ptr<Window>> OpenWindow(Engine& engine);
/// Once OpenWindow has run.
[[nodiscard]] glm::uvec2 GetStartingSize(const Engine& engine);
}

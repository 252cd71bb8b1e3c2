#include "src/OpenWindow.h"

#include "src/DeclareAll.h"
#include "src/Variables.h"

#include <lantern/core/Log.h>
#include <lantern/engine/LaunchOptions.h>
#include <lantern/engine/detail/Replay.h>

namespace lantern
{
glm::uvec2 GetStartingSize(const Engine& engine)
{
    const Console& console = engine.GetConsole();
    const auto [width, height] = engine.GetOptions().size.value_or(
        std::pair(console.Get(variables::WindowWidth), console.Get(variables::WindowHeight)));
    return {width, height};
}

Result<std::unique_ptr<Window>> OpenWindow(Engine& engine)
{
    using namespace variables;
    Console& console = engine.GetConsole();
    LN_TRY(DeclareAll(console, WindowWidth, WindowHeight, WindowTitle, FullScreen, OffScreen, CaptureMouse));
    if (console.Get(OffScreen) || detail::GetReplayScreen(engine) == detail::ReplayScreen::Hidden)
        return nullptr;
    if (!Window::HasDisplay())
    {
        LogInfo("There is no display, so the game draws off screen");
        return nullptr;
    }
    const std::string_view title = console.Get(WindowTitle);
    const glm::uvec2 size = GetStartingSize(engine);
    auto window = Window::Open({std::string(title.empty() ? engine.GetProjectName() : title), size.x, size.y});
    if (!window)
        return Failure("{}. With --set {}=1 the game needs none", window.error().message, OffScreen.name);
    return window;
}
}

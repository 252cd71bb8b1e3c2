#include "src/ClientSteps.h"

#include "src/Variables.h"

#include <lantern/core/Config.h>
#include <lantern/core/Files.h>
#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/engine/LaunchOptions.h>

namespace lantern
{
namespace
{
template <class... Variables>
Result<> DeclareAll(Console& console, const Variables&... each)
{
    Result<> result;
    static_cast<void>(((result = console.Declare(each)) && ...));
    return result;
}

Result<RenderQuality> ReadQuality(const Engine& engine)
{
    const std::string_view asked = engine.GetConsole().Get(variables::Quality);
    for (const auto& [name, quality] : {std::pair("Auto", RenderQuality::Automatic),
                                        {"Low", RenderQuality::Low},
                                        {"Medium", RenderQuality::Medium},
                                        {"High", RenderQuality::High}})
        if (EqualsIgnoringCase(asked, name))
            return quality;
    return BadInput("{}: {} must be Auto, Low, Medium or High, not '{}'",
                    engine.GetServices().Get<Config>().Find(variables::Quality.name)->origin, variables::Quality.name,
                    asked);
}

rhi::Surface ToSurface(const NativeWindow& window)
{
    switch (window.system)
    {
    case NativeWindow::System::X11: return {rhi::Surface::System::X11, window.display, window.surface};
    case NativeWindow::System::Wayland: return {rhi::Surface::System::Wayland, window.display, window.surface};
    case NativeWindow::System::None: break;
    }
    return {};
}

// Better said now than at the end of a long run.
Result<> CheckScreenshotPath(const std::string& path)
{
    if (path.empty())
        return {};
    if (IsFolder(path))
        return BadInput("--screenshot: {} is a folder; name a .png file", path);
    if (const Result<> created = CreateFolders(GetParentPath(GetAbsolutePath(path))); !created)
        return BadInput("--screenshot: {}", created.error().message);
    return {};
}
}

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
    if (console.Get(OffScreen))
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

Result<std::unique_ptr<Renderer>> StartRenderer(Engine& engine, const Window* window)
{
    using namespace variables;
    Console& console = engine.GetConsole();
    LN_TRY(DeclareAll(console, Quality, VSync, SkipFrames, Validation, Software, MemoryLimit));
    LN_TRY(CheckScreenshotPath(engine.GetOptions().screenshot));
    const RenderQuality quality = LN_TRY(ReadQuality(engine));
    return Renderer::Create({.device = {.surface = window ? ToSurface(window->GetNativeWindow()) : rhi::Surface(),
                                        .validates = LN_CHECKS && console.Get(Validation),
                                        .forcesSoftware = console.Get(Software),
                                        .memoryLimit = static_cast<std::size_t>(console.Get(MemoryLimit)) << 20U},
                             .quality = quality});
}
}

#include "src/ClientModule.h"

#include "src/ClientSteps.h"
#include "src/Variables.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/core/Config.h>
#include <lantern/core/Log.h>
#include <lantern/engine/BootTable.h>
#include <lantern/engine/LaunchOptions.h>
#include <lantern/engine/detail/LoadingVariables.h>
#include <lantern/object/ClassRegistry.h>

#include <algorithm>

namespace lantern
{
Result<> ClientModule::StartupModule(Engine& engine)
{
    engine_ = &engine;
    LN_TRY(AddBootSteps());
    engine.SetService<ClientInterface>(this);
    engine.onInitWorld.Add(*this, [&engine](World& world) {
        if (&world == engine.GetWorld())
            world.AddService<VisualScene>();
    });
    engine.GetConsole().AddCommand(*this, "screenshot", "Saves the picture to a PNG file",
                                   [this](std::span<const std::string> words) -> Result<std::string> {
                                       if (words.size() != 1)
                                           return BadInput("name one file, such as: screenshot Arena.png");
                                       LN_TRY(SaveScreenshot(words[0]));
                                       return Format("Saved {}", words[0]);
                                   });
    engine.GetConsole().AddCommand(*this, "render.stats", "Prints what the last frame drew, and its cost",
                                   [this](std::span<const std::string>) { return DescribeLastFrame(); });
    return {};
}

void ClientModule::ShutdownModule()
{
    engine_->SetService<ClientInterface>(nullptr);
}

Result<> ClientModule::AddBootSteps()
{
    BootTable& table = engine_->GetBootTable();
    const auto openWindow = [this]() -> Result<> {
        window_ = LN_TRY(OpenWindow(*engine_));
        return {};
    };
    LN_TRY(table.InsertAfter("Paths", {"Window",
                                       {"Config", "Paths"},
                                       "Early, so that the player sees the game starting; none without a display",
                                       openWindow,
                                       [this] { window_.reset(); }}));

    const auto startRenderer = [this]() -> Result<> {
        renderer_ = LN_TRY(StartRenderer(*engine_, window_.get()));
        engine_->SetService(renderer_.get());
        return {};
    };
    const auto stopRenderer = [this] {
        engine_->SetService<Renderer>(nullptr);
        renderer_.reset();
    };
    const std::string beforeObjects = std::prev(std::ranges::find(table.GetSteps(), "Objects", &BootStep::name))->name;
    return table.InsertAfter(beforeObjects, {"Renderer",
                                             {"Window", "ConsoleVariables"},
                                             "The device, shaders and render thread outlast every object that is drawn",
                                             startRenderer,
                                             stopRenderer});
}

void ClientModule::AttachViewport(GameInstance& game)
{
    const Services& services = engine_->GetServices();
    services.Get<AssetManager>().EnableMedia();
    const Class* type = &ClassOf<GameViewportClient>();
    if (const Config::Entry* entry = services.Get<Config>().Find("Window.ViewportClass"))
    {
        const Result<const Class*> named = services.Get<ClassRegistry>().Resolve(entry->value, *type);
        if (!named)
            return engine_->ExitWithError(InContext(entry->origin, named.error()).error());
        type = *named;
    }
    auto& viewport = static_cast<GameViewportClient&>(engine_->GetHeap().Create(*type));
    viewport.game_ = game;
    viewport.size_ = window_ ? window_->GetPixelSize() : GetStartingSize(*engine_);
    viewport.SetWantsMouse(engine_->GetConsole().Get(variables::CaptureMouse));
    viewport_ = viewport;
    engine_->SetService(&viewport);
    game.GetInputLayers().Add(viewport, InputLayers::Viewport,
                              [&viewport](const InputEvent& event) { return viewport.TakeInput(event); });
    viewport.Init();
    engine_->onViewportCreated.Broadcast(viewport);
}

void ClientModule::DetachViewport(GameInstance& /*game*/)
{
    extractor_.StopLoading();
    if (!viewport_)
        return;
    viewport_->Shutdown();
    engine_->SetService<GameViewportClient>(nullptr);
    DestroyObject(*viewport_.Get());
}

void ClientModule::PumpEvents()
{
    if (!window_)
        return;
    for (const InputEvent& event : window_->PumpEvents())
        viewport_->RouteInput(event);
    if (const glm::uvec2 size = window_->GetPixelSize(); std::exchange(viewport_->size_, size) != size)
        engine_->onViewportResized.Broadcast(*viewport_);
    window_->SetMouseCaptured(viewport_->IsMouseCaptured());
    if (const bool wanted = engine_->GetConsole().Get(variables::FullScreen); wanted != isFullScreen_)
        window_->SetFullScreen(isFullScreen_ = wanted);
    if (window_->TakeCloseRequest())
        engine_->RequestExit();
}

void ClientModule::Extract()
{
    isPictureCurrent_ = false;
    if (engine_->GetConsole().Get(variables::SkipFrames) && renderer_->IsBusy())
        return;
    const LaunchOptions& options = engine_->GetOptions();
    const bool mustRepeat =
        options.fixedDt || !options.screenshot.empty() || engine_->GetConsole().Get(variables::WaitForLoading);
    if (Result<> drawn = Draw(mustRepeat); !drawn)
        engine_->ExitWithError(std::move(drawn).error());
}

// Does nothing if this frame's picture has been handed over already, and lacks nothing that is waited for.
Result<> ClientModule::Draw(bool waitsForModels)
{
    if (!viewport_)
        return Failure("there is no picture before the GameInstance exists");
    if (std::exchange(isPictureCurrent_, true) && !(waitsForModels && extractor_.IsLoading()))
        return {};
    FramePacket& packet = renderer_->GetPacket();
    packet.view = {.size = viewport_->GetSize(), .waitsForVerticalSync = engine_->GetConsole().Get(variables::VSync)};
    extractor_.Extract(viewport_->GetGameInstance(), packet, waitsForModels);
    viewport_->AdjustView(packet.view);
    return renderer_->Submit();
}

Result<> ClientModule::SaveScreenshot(const std::string& path)
{
    LN_TRY(Draw());
    return WritePng(path, LN_TRY(renderer_->CaptureLastFrame()));
}

Result<std::string> ClientModule::DescribeLastFrame()
{
    LN_TRY(Draw());
    const FrameStatistics frame = LN_TRY(renderer_->MeasureLastFrame());
    return Format("{} objects: {} in view, {} in shadow maps, {} sent; {:.2f} ms to record, {:.2f} ms and {} MiB on {}",
                  frame.objects, frame.objectsInView, frame.objectsInShadowMaps, frame.objectsSent,
                  frame.cpuSeconds * 1000, frame.gpuSeconds * 1000, frame.gpuMemory >> 20U,
                  renderer_->GetDeviceInfo().name);
}

void ClientModule::FlushRendering()
{
    if (Result<> finished = renderer_ ? FinishDrawing() : Result<>(); !finished)
        engine_->ExitWithError(std::move(finished).error());
}

Result<> ClientModule::FinishDrawing()
{
    if (const std::string& path = engine_->GetOptions().screenshot; !path.empty() && engine_->GetWorld())
        LN_TRY(SaveScreenshot(path));
    LN_TRY(renderer_->Flush());
    if (const std::uint32_t count = renderer_->CountValidationMessages(); count > 0)
        return Failure("Vulkan's validation gave {} messages, which are in the log", count);
    if (LN_CHECKS && engine_->GetConsole().Get(variables::Validation))
        LogInfo("Vulkan's validation gave no message");
    return {};
}
}

LN_MODULE(lantern::ClientModule)

#include "src/ClientRenderer.h"

#include "src/DeclareAll.h"
#include "src/PlayerViews.h"
#include "src/RenderVariables.h"

#include <lantern/core/Config.h>
#include <lantern/core/Files.h>
#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/engine/BootTable.h>
#include <lantern/engine/LaunchOptions.h>
#include <lantern/engine/detail/LoadingVariables.h>
#include <lantern/engine/detail/Replay.h>

#include <algorithm>

namespace lantern
{
namespace
{
Result<RenderQuality> ParseQuality(std::string_view asked)
{
    for (const auto& [name, quality] : {std::pair("Auto", RenderQuality::Automatic),
                                        {"Low", RenderQuality::Low},
                                        {"Medium", RenderQuality::Medium},
                                        {"High", RenderQuality::High}})
        if (EqualsIgnoringCase(asked, name))
            return quality;
    return BadInput("{} must be Auto, Low, Medium or High, not '{}'", variables::Quality.name, asked);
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

Result<std::unique_ptr<Renderer>> StartRenderer(Engine& engine, const Window* window)
{
    using namespace variables;
    Console& console = engine.GetConsole();
    LN_TRY(DeclareAll(console, Quality, VSync, SkipFrames, ShowCollision, ShowNavigation, Validation, Software,
                      MemoryLimit));
    LN_TRY(CheckScreenshotPath(engine.GetOptions().screenshot));
    if (const Result<RenderQuality> quality = ParseQuality(console.Get(Quality)); !quality)
        return InContext(engine.GetServices().Get<Config>().Find(Quality.name)->origin, quality.error());
    if (detail::GetReplayScreen(engine) == detail::ReplayScreen::Hidden)
        return nullptr;
    return Renderer::Create({.surface = window ? ToSurface(window->GetNativeWindow()) : rhi::Surface(),
                             .validates = LN_CHECKS && console.Get(Validation),
                             .forcesSoftware = console.Get(Software),
                             .memoryLimit = static_cast<std::size_t>(console.Get(MemoryLimit)) << 20U,
                             .pipelineCache = JoinPath(engine.GetSavedFolder(), "Pipelines.cache")});
}
}

Result<> ClientRenderer::Start(Engine& engine, const std::unique_ptr<Window>& window,
                               std::function<void(FramePacket&)> addOverlay)
{
    engine_ = &engine;
    addOverlay_ = std::move(addOverlay);
    engine.onInitWorld.Add(*this, [this](World& world) {
        if (const GameInstance* game = GetGameInstance(world);
            workspace_ || (extractor_ && game && (!game->IsDedicatedServer() || &world == engine_->GetWorld())))
            extractor_->AddWorld(world);
    });
    engine.onContentChanged.Add(*this, [this](std::string_view) {
        if (extractor_)
            extractor_->NoteContentChanged();
    });
    engine.GetConsole().AddCommand(*this, "screenshot", "Saves the picture to a PNG file",
                                   [this](std::span<const std::string> words) -> Result<std::string> {
                                       if (words.size() != 1)
                                           return BadInput("name one file, such as: screenshot Arena.png");
                                       // A recording must not write where it likes.
                                       if (!engine_->GetOptions().replay.empty())
                                           return "A replay saves only the picture that --screenshot names";
                                       LN_TRY(SaveScreenshot(words[0]));
                                       return Format("Saved {}", words[0]);
                                   });
    engine.GetConsole().AddCommand(
        *this, "render.stats", "Prints what the last frame drew, and its cost",
        [this](std::span<const std::string>) { return renderer_ ? DescribeLastFrame() : "Nothing is drawn"; });
    return AddBootStep(window);
}

Result<> ClientRenderer::AddBootStep(const std::unique_ptr<Window>& window)
{
    BootTable& table = engine_->GetBootTable();
    const auto startRenderer = [this, &window]() -> Result<> {
        renderer_ = LN_TRY(StartRenderer(*engine_, window.get()));
        engine_->SetService(renderer_.get());
        return {};
    };
    const auto stopRenderer = [this] {
        engine_->SetService<Renderer>(nullptr);
        renderer_.reset();
    };
    const std::string previous = std::prev(std::ranges::find(table.GetSteps(), "Scripting", &BootStep::name))->name;
    return table.InsertAfter(previous, {"Renderer",
                                        {"Window", "ConsoleVariables"},
                                        "The device, shaders and render thread outlast every object that is drawn",
                                        startRenderer,
                                        stopRenderer});
}

void ClientRenderer::SetViewport(GameViewportClient* viewport)
{
    viewport_ = viewport;
    extractor_.reset();
    if (viewport)
        extractor_.emplace(engine_->GetServices().Get<AssetManager>());
}

void ClientRenderer::SetWorkspace(detail::Workspace* workspace)
{
    workspace_ = workspace;
    extractor_.reset();
    if (workspace)
        extractor_.emplace(engine_->GetServices().Get<AssetManager>());
}

void ClientRenderer::Extract()
{
    isPictureCurrent_ = false;
    if (workspace_ && !workspace_->HasNewPicture() && !extractor_->IsLoading())
        return;
    if ((!renderer_ || (engine_->GetConsole().Get(variables::SkipFrames) && renderer_->IsBusy())) && extractor_)
        return extractor_->SkipFrame();
    const LaunchOptions& options = engine_->GetOptions();
    const bool mustRepeat =
        options.fixedDt || !options.screenshot.empty() || engine_->GetConsole().Get(variables::WaitForLoading);
    if (Result<> drawn = Draw(mustRepeat); !drawn)
        engine_->ExitWithError(std::move(drawn).error());
}

void ClientRenderer::FollowQuality(FramePacket& packet)
{
    const std::string_view asked = engine_->GetConsole().Get(variables::Quality);
    if (asked == qualityName_)
        return;
    qualityName_ = asked;
    if (const Result<RenderQuality> quality = ParseQuality(asked))
        packet.quality = *quality;
    else
        LogError("{}", quality.error().message);
}

// Does nothing if this frame's picture has been handed over already, and lacks nothing that is waited for.
Result<> ClientRenderer::Draw(bool waitsForModels)
{
    if (!extractor_)
        return Failure("there is no picture before the GameInstance exists");
    if (!renderer_)
        return Failure("a headless replay has no picture");
    if (std::exchange(isPictureCurrent_, true) && !(waitsForModels && extractor_->IsLoading()))
        return {};
    FramePacket& packet = renderer_->GetPacket();
    const World* world = engine_->GetWorld();
    const double time = workspace_ ? workspace_->GetSeconds() : world ? world->GetRealTime() : 0;
    // A new world's clock starts again, and its exposure then starts as it should be.
    packet.seconds = time < drawnTime_ ? std::numeric_limits<float>::infinity() : static_cast<float>(time - drawnTime_);
    drawnTime_ = time;
    packet.size = workspace_ ? workspace_->GetSize() : viewport_->GetSize();
    packet.waitsForVerticalSync = engine_->GetConsole().Get(variables::VSync);
    FollowQuality(packet);
    views_.clear();
    workspace_ ? workspace_->AddViews(views_) : AddPlayerViews(*viewport_, {Vec2(0), Vec2(packet.size)}, views_);
    extractor_->Extract(views_, packet, waitsForModels);
    workspace_ ? workspace_->Draw(packet.overlay) : addOverlay_(packet);
    return renderer_->Submit();
}

Result<> ClientRenderer::SaveScreenshot(const std::string& path)
{
    LN_TRY(Draw());
    return WritePng(path, LN_TRY(renderer_->CaptureLastFrame()));
}

Result<std::string> ClientRenderer::DescribeLastFrame()
{
    LN_TRY(Draw());
    const FrameStatistics frame = LN_TRY(renderer_->MeasureLastFrame());
    std::string text =
        Format("{} objects: {} in view, {} in shadow maps, {} sent; {} solid triangles and {} lights in view\n"
               "{:.2f} ms to record, {:.2f} ms and {} MiB on {}",
               frame.objects, frame.objectsInView, frame.objectsInShadowMaps, frame.objectsSent, frame.solidTriangles,
               frame.lightsInView, frame.cpuSeconds * 1000, frame.gpuSeconds * 1000, frame.gpuMemory >> 20U,
               renderer_->GetDeviceInfo().name);
    for (const rhi::PassTime& pass : frame.passes)
        text += Format("\n  {:<10} {:.3f} ms", pass.name, pass.seconds * 1000);
    return text;
}

void ClientRenderer::Finish()
{
    if (Result<> finished = renderer_ ? FinishDrawing() : Result<>(); !finished)
        engine_->ExitWithError(std::move(finished).error());
}

Result<> ClientRenderer::FinishDrawing()
{
    // A game that is still joining has frames, and no world.
    const bool hasPicture = engine_->GetWorld() || engine_->GetFrameNumber() > 0;
    if (const std::string& path = engine_->GetOptions().screenshot; !path.empty() && hasPicture)
        LN_TRY(SaveScreenshot(path));
    LN_TRY(renderer_->Flush());
    if (const std::uint32_t count = renderer_->CountValidationMessages(); count > 0)
        return Failure("Vulkan's validation gave {} messages, which are in the log", count);
    if (LN_CHECKS && engine_->GetConsole().Get(variables::Validation))
        LogInfo("Vulkan's validation gave no message");
    return {};
}
}

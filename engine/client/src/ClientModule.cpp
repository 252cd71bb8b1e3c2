#include "src/ClientModule.h"

#include "src/OpenWindow.h"
#include "src/Variables.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/engine/BootTable.h>
#include <lantern/engine/detail/Replay.h>

namespace lantern
{
Result<> ClientModule::StartupModule(Engine& engine)
{
    engine_ = &engine;
    taped_.Start(engine);
    LN_TRY(AddBootSteps());
    LN_TRY(renderer_.Start(engine, window_, [this](FramePacket& packet) { ui_.Draw(packet.overlay); }));
    LN_TRY(audio_.Start(engine));
    LN_TRY(ui_.Start(engine, window_, taped_));
    engine.SetService<ClientInterface>(this);
    engine.SetService<detail::WorkspaceHost>(this);
    return {};
}

void ClientModule::ShutdownModule()
{
    engine_->SetService<detail::WorkspaceHost>(nullptr);
    engine_->SetService<ClientInterface>(nullptr);
}

Result<> ClientModule::AddBootSteps()
{
    BootTable& table = engine_->GetBootTable();
    const auto openWindow = [this]() -> Result<> {
        window_ = LN_TRY(OpenWindow(*engine_));
        return {};
    };
    return table.InsertAfter("Paths", {"Window",
                                       {"Config", "Paths"},
                                       "Early, so that the player sees the game starting; none without a display",
                                       openWindow,
                                       [this] { window_.reset(); }});
}

void ClientModule::AttachViewport(GameInstance& game)
{
    engine_->GetServices().Get<AssetManager>().EnableMedia();
    const glm::uvec2 size = FollowWindowState(GetStartingSize(*engine_));
    const Result<GameViewportClient*> created = GameViewportClient::Create(game, engine_->GetHeap(), size);
    if (!created)
        return engine_->ExitWithError(created.error());
    GameViewportClient& viewport = **created;
    viewport_ = viewport;
    renderer_.SetViewport(&viewport);
    engine_->SetService(&viewport);
    ui_.Attach(viewport);
    viewport.Init();
    engine_->onViewportCreated.Broadcast(viewport);
}

void ClientModule::DetachViewport(GameInstance& /*game*/)
{
    ui_.Detach();
    renderer_.SetViewport(nullptr);
    if (!viewport_)
        return;
    viewport_->Shutdown();
    engine_->SetService<GameViewportClient>(nullptr);
    DestroyObject(*viewport_.Get());
}

void ClientModule::SetWorkspace(detail::Workspace* workspace)
{
    engine_->GetServices().Get<AssetManager>().EnableMedia();
    workspace_ = workspace;
    renderer_.SetWorkspace(workspace);
}

void ClientModule::PumpEvents()
{
    if (workspace_)
        workspace_->PumpEvents();
    else if (viewport_)
        FollowWindow();
    audio_.Update();
}

void ClientModule::UpdateUi(float dt)
{
    if (workspace_)
        return workspace_->UpdateGameUi(dt);
    ui_.Update(dt);
    if (!viewport_)
        return;
    viewport_->LendMouse(ui_.NeedsMouse());
    // Now, or a click on a menu that has just appeared would still be taken for steering.
    CaptureMouse();
}

void ClientModule::CaptureMouse() const
{
    if (window_ && !taped_.IsReplaying())
        window_->SetMouseCaptured(viewport_->IsMouseCaptured());
}

glm::uvec2 ClientModule::FollowWindowState(glm::uvec2 size)
{
    if (!window_)
        return taped_.Follow({size}).size;
    return taped_.Follow({window_->GetPixelSize(), window_->GetDisplayScale(), window_->IsMinimized() ? 1U : 0U}).size;
}

void ClientModule::FollowWindow()
{
    taped_.Route(window_ ? window_->PumpEvents() : std::span<const InputEvent>(), *viewport_);
    if (const glm::uvec2 size = FollowWindowState(viewport_->size_); std::exchange(viewport_->size_, size) != size)
        engine_->onViewportResized.Broadcast(*viewport_);
    CaptureMouse();
    if (const bool wanted = engine_->GetConsole().Get(variables::FullScreen); window_ && wanted != isFullScreen_)
        window_->SetFullScreen(isFullScreen_ = wanted);
    if (taped_.IsAskedToClose(window_ && window_->TakeCloseRequest()))
        engine_->RequestExit();
}
}

LN_MODULE(lantern::ClientModule)

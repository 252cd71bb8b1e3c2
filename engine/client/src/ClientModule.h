#pragma once

#include "src/ClientAudio.h"
#include "src/ClientRenderer.h"
#include "src/ClientUi.h"
#include "src/TapedWindow.h"

#include <lantern/client/GameViewportClient.h>
#include <lantern/engine/Engine.h>
#include <lantern/engine/detail/ClientInterface.h>
#include <lantern/modules/ModuleInterface.h>
#include <lantern/window/detail/Window.h>

namespace lantern
{
/// One engine's window, renderer, sound, UI and viewport.
class ClientModule final : public ModuleInterface, public ClientInterface, public detail::WorkspaceHost
{
public:
    Result<> StartupModule(Engine& engine) override;
    void ShutdownModule() override;

    void AttachViewport(GameInstance& game) override;
    void DetachViewport(GameInstance& game) override;
    void PumpEvents() override;
    [[nodiscard]] bool HasWindow() const override { return window_ != nullptr; }
    [[nodiscard]] bool IsMinimized() const override { return taped_.GetState().isMinimized != 0; }
    void UpdateUi(float dt) override;
    void Extract() override { renderer_.Extract(); }
    void FlushRendering() override { renderer_.Finish(); }

    void SetWorkspace(detail::Workspace* workspace) override;
    [[nodiscard]] Window* GetWindow() const override { return window_.get(); }
    [[nodiscard]] FontManager& GetFonts() const override { return ui_.GetFonts(); }

private:
    Result<> AddBootSteps();
    void FollowWindow();
    /// Without a window the size stays as it is.
    glm::uvec2 FollowWindowState(glm::uvec2 size);
    void CaptureMouse() const;

    Engine* engine_ = nullptr;
    std::unique_ptr<Window> window_;
    TapedWindow taped_;
    ClientRenderer renderer_;
    ClientAudio audio_;
    ClientUi ui_;
    Handle<GameViewportClient> viewport_;
    detail::Workspace* workspace_ = nullptr;
    bool isFullScreen_ = false;
};
}

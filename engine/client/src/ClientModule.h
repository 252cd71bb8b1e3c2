#pragma once

#include "src/WorldExtractor.h"

#include <lantern/client/GameViewportClient.h>
#include <lantern/engine/Engine.h>
#include <lantern/engine/detail/ClientInterface.h>
#include <lantern/modules/ModuleInterface.h>
#include <lantern/render/Renderer.h>
#include <lantern/window/Window.h>

namespace lantern
{
/// One engine's window, renderer and viewport.
class ClientModule final : public ModuleInterface, public ClientInterface
{
public:
    Result<> StartupModule(Engine& engine) override;
    void ShutdownModule() override;

    void AttachViewport(GameInstance& game) override;
    void DetachViewport(GameInstance& game) override;
    void PumpEvents() override;
    [[nodiscard]] bool IsMinimized() const override { return window_ && window_->IsMinimized(); }
    void Extract() override;
    void FlushRendering() override;

private:
    Result<> AddBootSteps();
    Result<> Draw(bool waitsForModels = true);
    Result<> SaveScreenshot(const std::string& path);
    Result<> FinishDrawing();
    Result<std::string> DescribeLastFrame();

    Engine* engine_ = nullptr;
    std::unique_ptr<Window> window_;
    std::unique_ptr<Renderer> renderer_;
    Handle<GameViewportClient> viewport_;
    WorldExtractor extractor_;
    bool isFullScreen_ = false;
    bool isPictureCurrent_ = false;
};
}

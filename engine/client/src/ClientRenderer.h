#pragma once

#include "src/extract/FrameExtractor.h"

#include <lantern/client/GameViewportClient.h>
#include <lantern/engine/Engine.h>
#include <lantern/render/detail/Renderer.h>
#include <lantern/window/detail/Window.h>

#include <functional>

namespace lantern
{
/// One engine's renderer: its boot step, its commands, and what each frame hands it.
class ClientRenderer : public Lifetime
{
public:
    /// `window` is read when the step runs. `addOverlay` puts the UI into each packet.
    [[nodiscard]] Result<> Start(Engine& engine, const std::unique_ptr<Window>& window,
                                 std::function<void(FramePacket&)> addOverlay);
    /// Null before the viewport goes.
    void SetViewport(GameViewportClient* viewport);
    /// The editor, which takes the place of a viewport.
    void SetWorkspace(detail::Workspace* workspace);
    void Extract();
    /// Saves the screenshot that the command line asked for, and waits for the GPU.
    void Finish();

private:
    Result<> AddBootStep(const std::unique_ptr<Window>& window);
    void FollowQuality(FramePacket& packet);
    Result<> Draw(bool waitsForModels = true);
    Result<> SaveScreenshot(const std::string& path);
    Result<> FinishDrawing();
    Result<std::string> DescribeLastFrame();

    Engine* engine_ = nullptr;
    std::function<void(FramePacket&)> addOverlay_;
    std::unique_ptr<Renderer> renderer_;
    Handle<GameViewportClient> viewport_;
    detail::Workspace* workspace_ = nullptr;
    std::optional<FrameExtractor> extractor_; ///< While there is one of those two.
    std::vector<detail::WorldView> views_;
    std::string qualityName_;
    double drawnTime_ = 0;
    bool isPictureCurrent_ = false;
};
}

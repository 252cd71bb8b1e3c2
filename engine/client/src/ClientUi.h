#pragma once

#include "src/TapedWindow.h"

#include <lantern/client/GameViewportClient.h>
#include <lantern/engine/Engine.h>
#include <lantern/render/detail/Overlay.h>
#include <lantern/ui/GameUi.h>
#include <lantern/ui/detail/FontManager.h>
#include <lantern/ui/detail/UiHost.h>
#include <lantern/window/detail/Window.h>

namespace lantern
{
/// One engine's game UI: its boot steps, and what it needs of the window and the players.
class ClientUi final : public Lifetime, public UiHost
{
public:
    /// `window` is read from when the steps run.
    [[nodiscard]] Result<> Start(Engine& engine, const std::unique_ptr<Window>& window, const TapedWindow& taped);
    void Attach(GameViewportClient& viewport);
    /// Closes every widget, while the game that they show is still there.
    void Detach();
    void Update(float dt);
    void Draw(Overlay& overlay);
    [[nodiscard]] FontManager& GetFonts() const { return *fonts_; }
    [[nodiscard]] bool NeedsMouse() const { return ui_ && ui_->NeedsMouse(); }

    [[nodiscard]] WidgetPlace FindPlace(const Object& owner) const override;
    [[nodiscard]] bool HasPointer() const override { return !viewport_ || !viewport_->IsMouseCaptured(); }
    [[nodiscard]] std::string GetClipboard() const override;
    void SetClipboard(const std::string& text) override;

private:
    Result<> AddBootSteps();
    Result<> StartUi();
    void StopUi();
    void LogChanges();
    [[nodiscard]] Window* GetWindow() const { return window_->get(); }

    Engine* engine_ = nullptr;
    const std::unique_ptr<Window>* window_ = nullptr;
    const TapedWindow* taped_ = nullptr;
    std::unique_ptr<FontManager> fonts_;
    std::optional<GameUi> ui_;
    Handle<GameViewportClient> viewport_;
    std::string logged_;
    std::string clipboard_; ///< Where there is no window.
};
}

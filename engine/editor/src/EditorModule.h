#pragma once

#include "src/MainWindow.h"

#include <lantern/client/detail/Workspace.h>
#include <lantern/engine/detail/EditorInterface.h>
#include <lantern/modules/ModuleInterface.h>

namespace lantern::editor
{
/// Ties the editor to the engine's frame and to the window. It is one of the engine's services.
class EDITOR_API EditorModule final : public ModuleInterface, private EditorInterface, private detail::Workspace
{
public:
    Result<> StartupModule(Engine& engine) override;
    void ShutdownModule() override;

    /// As from the window.
    void Send(const InputEvent& event);
    [[nodiscard]] Session& GetSession() { return *session_; }
    [[nodiscard]] Gui& GetGui() { return *gui_; }

private:
    Result<> Open() override;
    void Close() override;
    Result<> Start(const std::string& url) override;
    void Stop() override;
    void Update(float dt) override;
    [[nodiscard]] double GetIdleSeconds() const override;
    Result<bool> OnGameStarting(GameInstance& game, Services& services) override;
    void OnGameEnding(GameInstance& game) override { session_->play.OnGameEnding(game); }
    [[nodiscard]] GameInstance* GetAddressedGame() const override { return session_->play.GetInspected(); }

    void PumpEvents() override;
    void UpdateGameUi(float dt) override;
    [[nodiscard]] bool HasNewPicture() const override { return hasNewPicture_; }
    [[nodiscard]] glm::uvec2 GetSize() const override { return size_; }
    [[nodiscard]] double GetSeconds() const override { return session_->GetSeconds(); }
    void AddViews(std::vector<detail::WorldView>& views) override { mainWindow_->AddViews(views); }
    void Draw(Overlay& overlay) override;

    Engine* engine_ = nullptr;
    Window* window_ = nullptr;
    LogInbox inbox_;
    std::optional<Gui> gui_;
    std::optional<Session> session_;
    std::optional<MainWindow> mainWindow_;
    glm::uvec2 size_{1600, 900};
    bool hasNewPicture_ = false;
};
}

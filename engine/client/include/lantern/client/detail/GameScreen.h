#pragma once

#include <lantern/client/GameViewportClient.h>
#include <lantern/client/detail/Workspace.h>
#include <lantern/render/detail/Overlay.h>
#include <lantern/ui/GameUi.h>
#include <lantern/ui/detail/UiHost.h>

#include <set>

namespace lantern::detail
{
/// One game's viewport and UI, in a part of a workspace.
class CLIENT_API GameScreen final : private UiHost
{
public:
    /// The ids of its overlay's textures are this many, from `firstTexture` on.
    static constexpr OverlayTextureId TextureIdCount = 1U << 24U;

    /// Offers both through `services`, the game's own. It must outlast the game.
    [[nodiscard]] static Result<std::unique_ptr<GameScreen>> Create(GameInstance& game, Services& services,
                                                                    const Rect& area, OverlayTextureId firstTexture);
    /// After the game's Init, and after its Shutdown.
    void Start();
    void Stop();

    void SetArea(const Rect& area);
    /// Its position is the workspace's, as is that of the field.
    void RouteInput(InputEvent event) const;
    [[nodiscard]] std::optional<Rect> FindTextInput() const;
    [[nodiscard]] bool IsMouseCaptured() const { return viewport_ && viewport_->IsMouseCaptured(); }
    void Update(float dt);
    void AddViews(std::vector<WorldView>& views) const;
    void Draw(Overlay& overlay);
    /// Those that it has drawn with, for its owner to remove when it goes.
    [[nodiscard]] const std::set<OverlayTextureId>& GetTextures() const { return textures_; }

private:
    GameScreen(GameViewportClient& viewport, const Services& services, const Rect& area, OverlayTextureId firstTexture);

    [[nodiscard]] WidgetPlace FindPlace(const Object& owner) const override;
    [[nodiscard]] bool HasPointer() const override { return !IsMouseCaptured(); }
    [[nodiscard]] std::string GetClipboard() const override;
    void SetClipboard(const std::string& text) override;

    Handle<GameViewportClient> viewport_;
    Window* window_;
    GameUi ui_;
    Rect area_;
    Overlay own_;
    OverlayTextureId firstTexture_;
    std::set<OverlayTextureId> textures_;
    bool hasStarted_ = false;
};
}

#pragma once

#include <lantern/core/Input.h>
#include <lantern/gameplay/GameInstance.h>
#include <lantern/render/RenderView.h>

namespace lantern
{
namespace detail
{
class GameScreen;
}

/// A game's picture and the input that arrives through it, in a window or off screen. It is one of the engine's
/// services, and absent when headless. Config's Window.ViewportClass may name a subclass. Game thread only.
LN_CLASS()
class CLIENT_API GameViewportClient : public Object
{
    LN_BODY(GameViewportClient)
public:
    /// From Init on.
    [[nodiscard]] GameInstance& GetGameInstance() const { return *game_.Get(); }
    /// In pixels.
    [[nodiscard]] glm::uvec2 GetSize() const { return size_; }

    /// Whether the game steers with the mouse; it starts as Window.CaptureMouse. If so the mouse is captured, until
    /// Escape or a loss of focus releases it, and a click captures it again. Meanwhile the player gets nothing of it.
    /// A menu has the mouse for as long as it shows.
    void SetWantsMouse(bool wanted) { wantsMouse_ = isMouseCaptured_ = wanted; }
    [[nodiscard]] bool IsMouseCaptured() const { return isMouseCaptured_ && !isMouseLent_; }

    /// As the GameInstance's, among whose layers this is the one at InputLayers::Viewport.
    void RouteInput(const InputEvent& event) const { GetGameInstance().RouteInput(event); }

    /// After the GameInstance's Init. There is no player and no world yet.
    virtual void Init() {}
    /// True keeps a press or a move from the players. Releases always arrive, so that no key sticks.
    virtual bool OnInput(const InputEvent& /*event*/) { return false; }
    /// The last word on a frame's camera and light, which were just taken from the player and the world.
    virtual void AdjustView(RenderView& /*view*/) {}
    /// After the GameInstance's Shutdown.
    virtual void Shutdown() {}

private:
    friend class ClientModule;
    friend class detail::GameScreen;

    /// Of the class that config names, and among the game's input layers.
    [[nodiscard]] static Result<GameViewportClient*> Create(GameInstance& game, ObjectHeap& heap, glm::uvec2 size);

    bool TakeInput(const InputEvent& event);
    /// False for an event that was meant for the desktop, and not for the game.
    bool FollowCapture(const InputEvent& event);
    void LendMouse(bool isLent);

    Handle<GameInstance> game_;
    glm::uvec2 size_{1};
    bool wantsMouse_ = false;
    bool isMouseCaptured_ = false;
    bool isMouseLent_ = false;
};
}

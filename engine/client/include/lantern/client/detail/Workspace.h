#pragma once

#include <lantern/core/Rect.h>
#include <lantern/scene/CameraComponent.h>
#include <lantern/scene/detail/DebugLines.h>

#include <span>
#include <vector>

namespace lantern
{
class FontManager;
class GameViewportClient;
class Window;
class World;
struct Overlay;
}

namespace lantern::detail
{
/// One camera's picture of a world, within the frame.
struct WorldView
{
    const World* world = nullptr;
    CameraView camera;
    Rect area;
    Rect screen; ///< All of its game's, on which SceneViewComponents are placed. Empty for none of those.
    GameViewportClient* viewport = nullptr;
    std::span<const DebugLine> lines;
};

/// What fills the window in the place of one game: the editor.
class CLIENT_API Workspace
{
public:
    virtual ~Workspace() = default;

    /// As ClientInterface's PumpEvents and UpdateUi.
    virtual void PumpEvents() = 0;
    virtual void UpdateGameUi(float dt) = 0;

    /// False leaves the last picture up.
    [[nodiscard]] virtual bool HasNewPicture() const = 0;
    [[nodiscard]] virtual glm::uvec2 GetSize() const = 0;
    /// The sum of its frames.
    [[nodiscard]] virtual double GetSeconds() const = 0;
    virtual void AddViews(std::vector<WorldView>& views) = 0;
    virtual void Draw(Overlay& overlay) = 0;
};

/// The Client module's service for it.
class CLIENT_API WorkspaceHost
{
public:
    virtual ~WorkspaceHost() = default;

    /// Worlds that are made from now on can be shown. Null takes it away.
    virtual void SetWorkspace(Workspace* workspace) = 0;
    /// Null off screen.
    [[nodiscard]] virtual Window* GetWindow() const = 0;
    [[nodiscard]] virtual FontManager& GetFonts() const = 0;
};
}

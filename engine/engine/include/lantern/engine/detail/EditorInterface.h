#pragma once

#include <lantern/core/Result.h>

#include <string>

namespace lantern
{
class GameInstance;
class Services;

/// All that the engine knows of the Editor module, which offers it as a service. With it there is no main game, and
/// the editor adds games when it plays.
class ENGINE_API EditorInterface
{
public:
    virtual ~EditorInterface() = default;

    /// In the Editor step and in its undo.
    [[nodiscard]] virtual Result<> Open() = 0;
    virtual void Close() = 0;
    /// In the StartGame step, with the command line's URL, and in its undo, after the games have gone.
    [[nodiscard]] virtual Result<> Start(const std::string& url) = 0;
    virtual void Stop() = 0;
    /// In FrameStart, before pending travel.
    virtual void Update(float dt) = 0;
    /// How long the next frame may wait; 0 while anything is going on.
    [[nodiscard]] virtual double GetIdleSeconds() const = 0;

    /// Before a game's subsystems. True if it gave the game a screen, through its services.
    [[nodiscard]] virtual Result<bool> OnGameStarting(GameInstance& game, Services& services) = 0;
    /// After its Shutdown.
    virtual void OnGameEnding(GameInstance& game) = 0;
    /// The one that console commands act on, if any.
    [[nodiscard]] virtual GameInstance* GetAddressedGame() const = 0;
};
}

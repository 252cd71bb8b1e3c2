#pragma once

#include <lantern/gameplay/PlayerState.h>

#include <vector>

namespace lantern
{
/// What everyone may know about the game. The GameMode spawns it.
LN_CLASS()
class GAMEPLAY_API GameStateBase : public Info
{
    LN_BODY(GameStateBase)
public:
    GameStateBase() { SetNet({.relevancy = Relevancy::Everyone}); }

    /// The server's World::GetTime, which a client knows to within a frame or two.
    [[nodiscard]] double GetServerTime() const;

    /// In the order of joining. Spawning or destroying a controller ends the span's life.
    [[nodiscard]] std::span<PlayerState* const> GetPlayers() const { return players_; }

    /// Just before every actor's BeginPlay.
    virtual void HandleBeginPlay() {}

private:
    friend class Controller;
    friend class NetStage;
    friend class PlayerState;
    friend class GameModeBase;
    friend class Travellers;

    void DriveBeginPlay();
    void OnFrameworkPreInitialize() final;
    void OnFrameworkTearDown() final;

    std::vector<PlayerState*> players_;
    int lastPlayerId_ = 0;
};

namespace detail
{
/// Those of the object's world. A world is its own, and whatever outlasts maps means the present one.
GAMEPLAY_API const Services& GetWorldServicesOf(const Object& context);
}

/// Null before the GameMode has made it, or if it is not a T.
template <class T = GameStateBase>
[[nodiscard]] T* GetGameState(const Object& context)
{
    detail::CheckNotInParallelTick("reach the GameState");
    return Cast<T>(detail::GetWorldServicesOf(context).Find<GameStateBase>());
}
}

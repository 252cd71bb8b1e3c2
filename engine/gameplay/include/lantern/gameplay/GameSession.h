#pragma once

#include <lantern/core/Result.h>
#include <lantern/world/WorldSettings.h>

namespace lantern
{
class PlayerController;
struct Url;

/// Decides who may join. The GameMode spawns it.
LN_CLASS()
class GAMEPLAY_API GameSession : public Info
{
    LN_BODY(GameSession)
public:
    /// An error refuses the player, with that reason. By default only a full game does.
    virtual Result<> ApproveLogin(const Url& url);
    virtual void RegisterPlayer(PlayerController& /*player*/) {}

    /// Whether there are maxPlayers.
    [[nodiscard]] bool IsFull() const;

    /// Bots and spectators do not count. The URL's MaxPlayers sets it.
    LN_PROPERTY(Edit, Min = 1)
    int maxPlayers = 16;
};

/// The server's home for a game's own network settings. The GameMode spawns it.
LN_CLASS()
class GAMEPLAY_API GameNetworkManager : public Info
{
    LN_BODY(GameNetworkManager)
};
}

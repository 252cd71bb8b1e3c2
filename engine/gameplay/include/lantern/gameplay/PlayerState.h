#pragma once

#include <lantern/world/WorldSettings.h>

#include <string>

namespace lantern
{
class Controller;
class Pawn;

/// What everyone may know about one player or bot. It comes and goes with its controller.
LN_CLASS()
class GAMEPLAY_API PlayerState : public Info
{
    LN_BODY(PlayerState)
public:
    /// In characters, of a name that a login gives.
    static constexpr std::size_t MaxNameLength = 32;

    /// A client has only its own.
    [[nodiscard]] Controller* GetController() const;
    /// On a client, null also while the pawn is not relevant.
    [[nodiscard]] Pawn* GetPawn() const;

    /// The handlers of the two properties.
    virtual void OnNameChanged() {}
    virtual void OnScoreChanged() {}

    LN_PROPERTY(OnChange = OnNameChanged)
    Replicated<std::string> playerName;
    /// From 1, in the order of joining. A seamless travel keeps it, and so does rejoining.
    LN_PROPERTY(Transient)
    Replicated<int> playerId;
    LN_PROPERTY(OnChange = OnScoreChanged)
    Replicated<int> score;
    LN_PROPERTY(Transient)
    Replicated<bool> isBot;
    /// Set before the player starts, it gives a SpectatorPawn. Later, use the GameMode's StartSpectating.
    LN_PROPERTY()
    Replicated<bool> isSpectator;
    /// The round trip to the server in milliseconds, measured each second; 0 for anyone who is at the server.
    LN_PROPERTY(Transient)
    Replicated<int> ping;

private:
    friend class Controller;
    friend class Travellers;
    void OnFrameworkTearDown() final;

    LN_PROPERTY(Transient)
    Replicated<Handle<Controller>> controller_;
    LN_PROPERTY(Transient)
    Replicated<Handle<Pawn>> pawn_;
};
}

#pragma once

#include <lantern/gameplay/NetTypes.h>
#include <lantern/world/WorldSettings.h>

namespace lantern
{
class Player;
class PlayerController;

/// Decides who may join. The GameMode spawns it.
LN_CLASS()
class GAMEPLAY_API GameSession : public Info
{
    LN_BODY(GameSession)
public:
    GameSession() { SetNet({.relevancy = Relevancy::Never}); }

    /// An error refuses the player, with that reason. By default only a full game does.
    virtual Result<> ApproveLogin(const Url& url);
    virtual void RegisterPlayer(PlayerController& /*player*/) {}

    /// Each sends a remote player away in the next FrameStart, and fails for any other. A ban is the OnlineSession's.
    Result<> Kick(PlayerController& player, const std::string& reason);
    Result<> Ban(PlayerController& player, const std::string& reason);

    /// Whether there are maxPlayers, with those who have been let in and are loading the map.
    [[nodiscard]] bool IsFull() const;

    /// Bots and spectators do not count. The URL's MaxPlayers sets it.
    LN_PROPERTY(Edit, Min = 1)
    int maxPlayers = 16;
    /// Holds only at a login. Where all start as spectators, it and maxPlayers add up. The URL's MaxSpectators sets it.
    LN_PROPERTY(Edit, Min = 0)
    int maxSpectators = 16;
    /// What remote players must know; empty is none. The URL's Password sets it.
    LN_PROPERTY(Transient)
    std::string password;

private:
    friend class GameModeBase;
    friend class NetServer;

    /// Whose seats count against a login.
    struct Seating
    {
        const Player* replaced = nullptr;
        bool countsLoading = true;
    };
    struct Attendance
    {
        int players = 0;
        int spectators = 0;
    };

    [[nodiscard]] Attendance CountAttendance(const Seating& seating) const;
    [[nodiscard]] Result<> CheckRoom(const Url& url, const Seating& seating) const;
    /// Calls ApproveLogin, during which IsFull counts so.
    [[nodiscard]] Result<> DriveApproveLogin(const Url& url, const Seating& seating);
    /// By the bans and the OnlineSession.
    [[nodiscard]] std::optional<Disconnection> ApproveRemoteLogin(const LoginRequest& request);
    static Result<> Dismiss(PlayerController& player, Disconnection why);

    Seating seating_;
};
}

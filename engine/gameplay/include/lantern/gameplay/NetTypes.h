#pragma once

#include <lantern/gameplay/Url.h>

namespace lantern
{
enum class NetMode : std::uint8_t
{
    Standalone,
    ListenServer,
    DedicatedServer,
    Client,
};

/// Why a client is not, or no longer, with a server. The numbers go over the network.
enum class DisconnectCode : std::uint8_t
{
    Left = 0, ///< By its own Disconnect.
    Unreachable = 1,
    WrongServerKey = 2,
    WrongVersion = 3,
    WrongPassword = 4,
    Full = 5,
    Banned = 6,
    Refused = 7, ///< By the GameMode, the GameSession or the OnlineSession, for a reason of the game's own.
    MissingContent = 8,
    Kicked = 9,
    Replaced = 10, ///< The same player has joined from elsewhere.
    TimedOut = 11,
    HostQuit = 12,
    BrokeRules = 13, ///< One side sent what is malformed or beyond a limit.
};

struct Disconnection
{
    DisconnectCode code = DisconnectCode::Left;
    std::string text; ///< One plain line, fit to show.
};

/// A remote player who asks to join.
struct LoginRequest
{
    Url url;              ///< Their options and start tag. Their password is never among them.
    std::string identity; ///< Their public key, which they have proved to be theirs.
    std::string address;  ///< Like "10.0.0.2:50123".
    std::string ticket;   ///< What their OnlineSession's MakeTicket gave.
};
}

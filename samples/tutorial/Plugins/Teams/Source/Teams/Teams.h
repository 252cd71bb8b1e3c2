#pragma once

#include <lantern/gameplay/GameMode.h>

LN_ENUM()
enum class Team : std::uint8_t
{
    Red,
    Blue,
};

LN_CLASS()
class TEAMS_API TeamPlayerState : public lantern::PlayerState
{
    LN_BODY(TeamPlayerState)
public:
    LN_PROPERTY()
    lantern::Replicated<Team> team;
};

/// Puts each player into the smaller team, and starts them at a PlayerStart that has its name as StartTag.
LN_CLASS()
class TEAMS_API TeamGameMode : public lantern::GameMode
{
    LN_BODY(TeamGameMode)
public:
    TeamGameMode() { playerStateClass = lantern::ClassOf<TeamPlayerState>(); }
    void PostLogin(lantern::PlayerController& player) override;
};

/// Nothing for a pawn that no player has.
[[nodiscard]] TEAMS_API std::optional<Team> GetTeam(const lantern::Pawn& pawn);

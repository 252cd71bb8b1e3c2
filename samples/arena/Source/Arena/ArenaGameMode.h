#pragma once

#include <lantern/core/Console.h>
#include <lantern/gameplay/GameMode.h>

/// Everyone runs for coins until the time is up. A cup is one match in each map, and the scores add up over it.
LN_CLASS()
class ARENA_API ArenaGameMode : public lantern::GameMode
{
    LN_BODY(ArenaGameMode)
public:
    static constexpr lantern::ConsoleVariable<int> BotCount{"Arena.Bots", 3, "The least number of bots in the next map",
                                                            0, 64};
    static constexpr lantern::ConsoleVariable<int> MatchLength{"Arena.MatchSeconds", 60, "The length of the next match",
                                                               1, 999};

    ArenaGameMode();
    void InitGame(const lantern::Url& url) override;
    void HandleSeamlessTravelPlayer(lantern::Controller& controller) override;
    void HandleStartingNewPlayer(lantern::PlayerController& player) override;
    void StartPlay() override;
    void SetPlayerDefaults(lantern::Pawn& pawn) override;
    void EndPlay(lantern::EndPlayReason reason) override;

    /// Each player's colour, on the runner and on the scoreboard.
    [[nodiscard]] static lantern::Color GetColor(const lantern::PlayerState& player);
};

#pragma once

#include <lantern/core/Console.h>
#include <lantern/gameplay/GameModeBase.h>

/// Everyone runs for coins. The first to the winning score takes the round, and the scores start again.
LN_CLASS()
class ARENA_API ArenaGameMode : public lantern::GameModeBase
{
    LN_BODY(ArenaGameMode)
public:
    static constexpr lantern::ConsoleVariable<int> BotCount{"Arena.Bots", 3, "Bots in the next map", 0, 64};

    ArenaGameMode();
    void OnLogin(lantern::PlayerController& player) override;
    void SetPlayerDefaults(lantern::Pawn& pawn) override;
    void StartPlay() override;
    void EndPlay(lantern::EndPlayReason reason) override;

    void Award(lantern::PlayerState& player, int points);
    [[nodiscard]] std::string DescribeScores() const;
    /// Each player's colour, on the runner and on the scoreboard.
    [[nodiscard]] static lantern::Color GetColor(const lantern::PlayerState& player);

    LN_PROPERTY(Edit, Min = 1)
    int winningScore = 30;

private:
    void Respawn(lantern::Pawn& dead);
};

#pragma once

#include "NumberDisplay.h"

/// Shows each player's score in their colour, and above them the seconds left in white and the best score in gold.
LN_CLASS()
class ARENA_API Scoreboard : public lantern::Actor
{
    LN_BODY(Scoreboard)
public:
    Scoreboard();
    void BeginPlay() override;
    LN_TICK(FrameEnd)
    void Tick(float dt) override;

    /// The seconds, the best score, and then the players' scores.
    [[nodiscard]] std::span<const NumberDisplay> GetDisplays() const { return displays_; }

    /// How many players it has room for. People come before bots.
    LN_PROPERTY(Edit, Min = 1, Max = 16)
    int columns = 4;

private:
    std::vector<NumberDisplay> displays_;
};

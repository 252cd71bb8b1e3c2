#pragma once

#include <lantern/character/Character.h>

/// What each player controls. Content/Input/Hero.linput gives its actions their keys.
LN_CLASS()
class FLAGS_API Hero : public lantern::Character
{
    LN_BODY(Hero)
public:
    Hero();
    void Tick(float dt) override;
    void OnAction(const lantern::ActionEvent& event) override;
    /// Runs for each step of movement, on the server and on the player's own client, which so need not wait.
    void PreMove(lantern::MoveStep& step) override;

    /// Multiplies the speed.
    LN_PROPERTY(Edit, Min = 1)
    float sprintScale = 1.5F;

private:
    void FollowInput();
    void WearPlayersColor();

    /// MoveInput sends it to the server with each step.
    LN_PROPERTY(MoveInput)
    bool wantsSprint_ = false;
    LN_PROPERTY(MoveInput)
    bool wantsRoll_ = false;
};

#pragma once

#include <lantern/gameplay/Pawn.h>
#include <lantern/gameplay/PlayerController.h>

namespace lantern::test
{
/// Counts its player's jumps in each way that a game can.
LN_CLASS()
class InputListener : public Pawn
{
    LN_BODY(InputListener)
public:
    struct Tally
    {
        int jumps = 0;
        int spaces = 0;
        float look = 0;
    };

    void OnAction(const ActionEvent& event) override
    {
        heard.push_back(Format("{}{}", event.isPress ? "+" : "-", event.action));
    }
    void Tick(float /*dt*/) override { Read(inFrames); }
    void FixedTick(float /*dt*/) override { Read(inSteps); }
    std::vector<std::string> TakeHeard() { return std::exchange(heard, {}); }

    std::vector<std::string> heard;
    Tally inFrames;
    Tally inSteps;

private:
    void Read(Tally& tally) const
    {
        const auto* player = Cast<PlayerController>(GetController());
        if (!player)
            return;
        tally.jumps += player->GetInput().CountPresses("Jump");
        tally.spaces += player->GetInput().CountPresses(Key::Space);
        tally.look += player->GetInput().GetAxisDelta("Look").x;
    }
};
}

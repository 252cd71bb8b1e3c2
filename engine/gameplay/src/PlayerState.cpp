#include <lantern/gameplay/Controller.h>
#include <lantern/gameplay/GameStateBase.h>
#include <lantern/gameplay/Pawn.h>
#include <lantern/gameplay/PlayerState.h>

namespace lantern
{
Controller* PlayerState::GetController() const
{
    return controller_.Get().Get();
}

Pawn* PlayerState::GetPawn() const
{
    return pawn_.Get().Get();
}

void PlayerState::OnFrameworkTearDown()
{
    if (GameStateBase* state = GetGameState(*this))
        std::erase(state->players_, this);
}
}

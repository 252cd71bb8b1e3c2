#include "src/ClassChoice.h"

#include <lantern/core/Log.h>
#include <lantern/gameplay/GameModeBase.h>
#include <lantern/world/World.h>

#include <algorithm>

namespace lantern
{
Pawn* Controller::GetPawn() const
{
    return pawn_.Get().Get();
}

void Controller::SetPawn(Pawn* pawn)
{
    if (Pawn* old = GetPawn())
    {
        old->controller_ = nullptr;
        old->playerState_ = nullptr;
        if (old->GetOwner() == this)
            static_cast<void>(old->SetOwner(nullptr));
    }
    pawn_ = pawn;
    if (playerState_)
        playerState_->pawn_ = pawn;
    if (!pawn)
        return;
    pawn->controller_ = this;
    pawn->playerState_ = playerState_;
    // It fails only for a pawn that owns its controller.
    static_cast<void>(pawn->SetOwner(this));
}

void Controller::FollowServer()
{
    if (!HasAuthority())
        ShowPawn(GetPawn());
}

void Controller::ShowPawn(Pawn* pawn)
{
    Pawn* old = std::exchange(shownPawn_, pawn).Get();
    if (old == pawn)
        return;
    if (old)
    {
        old->moveInput_ = Vec3(0);
        if (const auto* player = Cast<PlayerController>(this); player && player->GetCameraManager())
            player->GetCameraManager()->lastPawn_ = old;
        old->UnPossessed();
        OnUnPossess(*old);
    }
    if (pawn)
    {
        pawn->PossessedBy(*this);
        OnPossess(*pawn);
    }
}

// Any hook on the way may possess or destroy, so each step looks again at how things stand.
void Controller::Possess(Pawn& pawn)
{
    detail::CheckNotInParallelTick("possess a pawn");
    if (GetPawn() == &pawn || IsDestroyed() || pawn.IsDestroyed() || !HasAuthority() || !pawn.HasAuthority())
        return;
    const detail::LifecycleTrace trace("Possess", *this);
    UnPossess();
    if (Controller* other = pawn.GetController())
        other->UnPossess();
    if (pawn_ || pawn.controller_ || IsDestroyed() || pawn.IsDestroyed())
        return;
    SetPawn(&pawn);
    if (const Result<> led = pawn.SetTickLeader(this); !led)
        LogWarning("{} will not tick before its pawn: {}", GetName(), led.error().message);
    pawn.isDead_ = false;
    respawnTime_.reset();
    pawn.PossessedBy(*this);
    if (GetPawn() == &pawn && !std::exchange(wasToldOfPawn_, true))
        OnPossess(pawn);
}

void Controller::UnPossess()
{
    detail::CheckNotInParallelTick("let go of a pawn");
    Pawn* pawn = GetPawn();
    if (!pawn || !HasAuthority())
        return;
    SetPawn(nullptr);
    static_cast<void>(pawn->SetTickLeader(nullptr));
    pawn->moveInput_ = Vec3(0);
    if (const auto* player = Cast<PlayerController>(this); player && player->GetCameraManager())
        player->GetCameraManager()->lastPawn_ = pawn;
    const bool wasTold = std::exchange(wasToldOfPawn_, false);
    pawn->UnPossessed();
    if (wasTold)
        OnUnPossess(*pawn);
    if (pawn->goesWithController_ && !pawn->controller_ && !pawn->IsEndingWithWorld())
        pawn->Destroy();
}

void Controller::SetControlRotation(const Quat& rotation)
{
    const Vec3 degrees = RotationToDegrees(rotation);
    yawDegrees_ = pitchDegrees_ = 0;
    Turn(degrees.y, degrees.x);
    OnFrameworkAimed();
}

void Controller::Turn(float yawDegrees, float pitchDegrees)
{
    // The sums would never recover.
    if (!std::isfinite(yawDegrees + pitchDegrees))
        return;
    yawDegrees_ = std::remainder(yawDegrees_ + yawDegrees, 360.0F);
    pitchDegrees_ = std::clamp(pitchDegrees_ + pitchDegrees, -89.0F, 89.0F);
}

void Controller::OnFrameworkPostInitialize()
{
    const GameModeBase* mode = GetGameMode(*this);
    GameStateBase* game = GetGameState(*this);
    if (!wantsPlayerState || playerState_ || !mode || !game)
        return;
    auto* state = GetWorld().SpawnActorDeferred<PlayerState>(OrFrameworkClass(mode->playerStateClass));
    if (!state)
        return;
    playerState_ = state;
    state->controller_ = this;
    static_cast<void>(state->SetOwner(this));
    SetPawn(GetPawn());
    state->isBot = !IsA<PlayerController>();
    state->playerId = ++game->lastPlayerId_;
    state->playerName = Format("{} {}", state->isBot ? "Bot" : "Player", state->playerId);
    game->players_.push_back(state);
    state->FinishSpawning();
}

void Controller::OnFrameworkTearDown()
{
    HasAuthority() ? UnPossess() : ShowPawn(nullptr);
    // When the world ends, the scores stay for the GameMode's EndPlay to read.
    if (playerState_ && !playerState_->IsEndingWithWorld())
        playerState_->Destroy();
}
}

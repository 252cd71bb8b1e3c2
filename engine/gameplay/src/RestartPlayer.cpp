#include "src/StandingRoom.h"

#include <lantern/core/Log.h>
#include <lantern/gameplay/GameModeBase.h>
#include <lantern/gameplay/PlayerStart.h>
#include <lantern/world/World.h>

#include <algorithm>

namespace lantern
{
using detail::LifecycleTrace;

namespace
{
// A pawn that is in its EndPlay is still possessed, and is as good as gone.
bool NeedsPawn(const Controller& controller)
{
    return !controller.IsDestroyed() && (!controller.GetPawn() || controller.GetPawn()->IsDestroyed());
}

bool OnlyWatches(const Controller& controller)
{
    return controller.GetPlayerState() && controller.GetPlayerState()->isSpectator;
}
}

// The pawn stands upright, and only the controller takes the spot's pitch.
Transform GameModeBase::FaceAsSpotDoes(Controller& controller, const Actor* startSpot)
{
    if (!startSpot)
        return {};
    controller.SetControlRotation(startSpot->GetRotation());
    return {startSpot->GetLocation(), RotationFromDegrees({0, RotationToDegrees(startSpot->GetRotation()).y, 0})};
}

Actor* GameModeBase::PickStartSpot(Controller& controller)
{
    const LifecycleTrace trace("ChoosePlayerStart", *this);
    Actor* spot = ChoosePlayerStart(controller);
    controller.startSpot_ = spot;
    if (spot)
        controller.SetControlRotation(spot->GetRotation());
    return spot;
}

Actor* GameModeBase::ChoosePlayerStart(Controller& controller)
{
    const std::string_view tag = controller.startTag == Name() ? url_.startTag : controller.startTag.GetText();
    Actor* best = nullptr;
    std::pair bestRank(false, -1.0F);
    GetWorld().ForEach<PlayerStart>([&](PlayerStart& spot) {
        // Any free spot is as good as any other, so the first wins.
        constexpr float Free = std::numeric_limits<float>::max();
        const bool hasTag = !tag.empty() && spot.startTag.GetText() == tag;
        if (std::pair(hasTag, Free) <= bestRank)
            return;
        const float room = spot.MeasureRoom();
        if (const std::pair rank(hasTag, room < spot.clearance ? room : Free); rank > bestRank)
        {
            bestRank = rank;
            best = &spot;
        }
    });
    if (!tag.empty() && !bestRank.first)
        LogWarning("No PlayerStart in {} has the tag '{}'", url_.map, tag);
    return best;
}

SubclassOf<Pawn> GameModeBase::ChoosePawnClass(Controller& controller)
{
    return controller.pawnClass ? controller.pawnClass : pawnClass;
}

void GameModeBase::RestartPlayer(Controller& controller)
{
    if (!NeedsPawn(controller) || controller.isStillLoading_)
        return;
    if (OnlyWatches(controller))
        return GiveSpectatorPawn(controller, FaceAsSpotDoes(controller, controller.GetStartSpot()));
    if (!IsOpenForPawns() || !CanRestartPlayer(controller))
        return;
    const LifecycleTrace trace("RestartPlayer", *this);
    controller.respawnTime_.reset();
    OnRestartPlayer(controller);
    RestartPlayerAtPlayerStart(controller, PickStartSpot(controller));
}

void GameModeBase::RestartPlayerAtPlayerStart(Controller& controller, Actor* startSpot)
{
    if (!NeedsPawn(controller))
        return;
    const LifecycleTrace trace("RestartPlayerAtPlayerStart", *this);
    Pawn* pawn = FindPlacedPawn(controller);
    if (pawn)
    {
        pawn->autoPossessPlayer = -1;
        controller.SetControlRotation(pawn->GetRotation());
        controller.Possess(*pawn);
    }
    else if (const SubclassOf<Pawn> type = ChoosePawnClass(controller))
    {
        Transform place = FaceAsSpotDoes(controller, startSpot);
        place.location = startSpot ? FindStandingRoom(GetWorld(), place.location) : place.location;
        pawn = SpawnPawnFor(controller, *type, place);
    }
    if (!pawn || pawn->GetController() != &controller)
        return;
    const LifecycleTrace defaults("SetPlayerDefaults", *this);
    SetPlayerDefaults(*pawn);
}

Pawn* GameModeBase::FindPlacedPawn(const Controller& controller) const
{
    const auto* player = Cast<PlayerController>(&controller);
    const auto* local = player ? player->GetLocalPlayer() : nullptr;
    const int index = local ? local->GetIndex() : -1;
    Pawn* found = nullptr;
    if (index >= 0)
        GetWorld().ForEach<Pawn>([&](Pawn& pawn) {
            if (!found && pawn.autoPossessPlayer == index && !pawn.IsDead() && !pawn.IsDestroyed() &&
                !Cast<PlayerController>(pawn.GetController()))
                found = &pawn;
        });
    return found;
}

Pawn* GameModeBase::SpawnPawnFor(Controller& controller, const Class& type, const Transform& place)
{
    auto* pawn = GetWorld().SpawnActorDeferred<Pawn>(type, place);
    if (!pawn)
        return nullptr;
    pawn->isSpokenFor_ = true;
    pawn->goesWithController_ = OnlyWatches(controller) && pawn->IsA<SpectatorPawn>();
    // Its own value would hand it to whoever restarts next, once this controller has let go.
    pawn->autoPossessPlayer = -1;
    pawn->FinishSpawning();
    controller.Possess(*pawn);
    return pawn;
}

void GameModeBase::GiveSpectatorPawn(Controller& controller, const Transform& place)
{
    if (spectatorClass && NeedsPawn(controller))
        SpawnPawnFor(controller, *spectatorClass, place);
}

void GameModeBase::StartSpectating(PlayerController& player)
{
    PlayerState* state = player.GetPlayerState();
    if (!state || (state->isSpectator && Cast<SpectatorPawn>(player.GetPawn())))
        return;
    state->isSpectator = true;
    const CameraView view = player.GetView();
    player.respawnTime_.reset();
    player.UnPossess();
    player.SetControlRotation(view.rotation);
    GiveSpectatorPawn(player, {view.location, view.rotation});
}

Result<> GameModeBase::StopSpectating(PlayerController& player)
{
    if (!OnlyWatches(player))
        return {};
    if (gameSession_ && gameSession_->IsFull())
        return Failure("the game is full, with {} players", gameSession_->maxPlayers);
    player.GetPlayerState()->isSpectator = false;
    player.UnPossess();
    RestartPlayer(player);
    return {};
}

void GameModeBase::ScheduleRespawn(Controller& controller)
{
    if (respawnSeconds < 0 || !controller.GetPlayerState() || GetWorld().IsEnding())
        return;
    controller.respawnTime_ = GetWorld().GetTime() + respawnSeconds;
    if (!std::ranges::contains(respawning_, Handle(controller)))
        respawning_.emplace_back(controller);
}

void GameModeBase::RespawnPlayers(float /*dt*/)
{
    // The hooks may add to the list, and those wait for the next frame.
    for (std::size_t index = 0, count = respawning_.size(); index < count && !IsDestroyed(); ++index)
        if (Controller* controller = respawning_[index].Get();
            controller && controller->respawnTime_ && *controller->respawnTime_ <= GetWorld().GetTime())
            RestartPlayer(*controller);
    std::erase_if(respawning_, [](const Handle<Controller>& each) { return !each || !each->respawnTime_; });
}
}

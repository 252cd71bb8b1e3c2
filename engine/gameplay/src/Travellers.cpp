#include "src/ClassChoice.h"

#include <lantern/gameplay/detail/Travellers.h>
#include <lantern/object/detail/Serialization.h>
#include <lantern/world/World.h>

#include <algorithm>
#include <unordered_set>

namespace lantern
{
namespace
{
// What the game has changed goes over, and the new class's other defaults stand.
void CopyChangedProperties(const Actor& from, Actor& to)
{
    const Json changed = WriteProperties(from, from.GetClass().GetDefaults(), [](const Object& target, const Object&) {
        return std::string(target.GetClass().GetName());
    });
    for (const Property* property : from.GetClass().GetProperties())
        if (changed.Find(property->name) && to.GetClass().FindProperty(property->name) == property)
            CopyProperty(*property, from, to, [&](const Object& target) { return &target == &from ? &to : &target; });
}
}

void Travellers::Gather(GameModeBase& mode)
{
    if (const GameStateBase* game = GetGameState(mode))
        for (const PlayerState* player : game->GetPlayers())
            chosen_.emplace_back(player->GetController());
    mode.GetSeamlessTravelActors(chosen_);
    // Their ticks would look for actors that have gone.
    mode.SetTickEnabled(false);
    if (GameStateBase* game = GetGameState(mode))
        game->SetTickEnabled(false);
}

std::vector<Handle<Actor>> Travellers::ListWithBelongings(const World& world) const
{
    std::vector<Handle<Actor>> kept;
    std::unordered_set<const Actor*> seen;
    const auto keep = [&](const Actor* actor) {
        const bool isOfOneMap = !actor || actor->IsA<GameRules>() || actor->IsA<GameStateBase>() ||
                                actor->IsA<GameSession>() || actor->IsA<GameNetworkManager>();
        if (!isOfOneMap && seen.insert(actor).second)
            kept.emplace_back(actor);
    };
    for (const Handle<Actor>& actor : chosen_)
        keep(actor.Get());
    world.ForEach<PlayerController>(
        [&](const PlayerController& player) { keep(player.GetPlayer() ? &player : nullptr); });
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows
    for (std::size_t next = 0; next < kept.size(); ++next)
    {
        const Actor* actor = kept[next].Get();
        if (const auto* controller = Cast<Controller>(actor))
            keep(controller->GetPlayerState());
        if (const auto* state = Cast<PlayerState>(actor))
            keep(state->GetController());
        if (const auto* player = Cast<PlayerController>(actor))
            keep(player->GetCameraManager());
        for (const Actor* attached : actor->GetAttachedActors())
            keep(attached);
    }
    return kept;
}

std::vector<Handle<Actor>> Travellers::ListForTransition(const World& world) const
{
    std::vector<Handle<Actor>> kept = ListWithBelongings(world);
    kept.emplace_back(GetGameState(world));
    if (const GameModeBase* mode = GetGameMode(world))
        kept.insert(kept.end(), {mode, mode->GetGameSession(), mode->GetNetworkManager()});
    return kept;
}

std::vector<Handle<Actor>> Travellers::ListForArrival(const World& world)
{
    std::vector<Handle<Actor>> kept = ListWithBelongings(world);
    for (const Handle<Actor>& actor : kept)
        if (const auto* state = Cast<PlayerState>(actor.Get()); state && state->GetController())
            players_.emplace_back(state);
    world.ForEach<PlayerController>(
        [](PlayerController& player) { player.isStillLoading_ = Cast<RemotePlayer>(player.GetPlayer()) != nullptr; });
    if (const GameStateBase* game = GetGameState(world))
        lastPlayerId_ = game->lastPlayerId_;
    std::ranges::stable_sort(players_, {}, [](const Handle<PlayerState>& state) { return state->playerId.Get(); });
    return kept;
}

void Travellers::Announce(GameModeBase& mode) const
{
    mode.arriving_ = players_;
    mode.lastMapsLastPlayerId_ = lastPlayerId_;
}

void Travellers::Arrive(GameModeBase& mode) const
{
    std::vector<Handle<Controller>> controllers;
    controllers.reserve(players_.size());
    for (const Handle<PlayerState>& state : players_)
        controllers.emplace_back(state ? state->GetController() : nullptr);
    mode.GetWorld().ForEach<PlayerController>([&](const PlayerController& player) {
        if (player.GetPlayer() && !player.GetPlayerState())
            controllers.emplace_back(player);
    });
    for (const Handle<Controller>& controller : controllers)
        if (controller && !controller->isStillLoading_)
            Welcome(mode, *controller);
    mode.PostSeamlessTravel();
}

// Any hook on the way may destroy the controller, whose memory then still lasts.
void Travellers::Welcome(GameModeBase& mode, Controller& arrived)
{
    const detail::LifecycleTrace trace("HandleSeamlessTravelPlayer", mode);
    Controller* controller = &arrived;
    arrived.isStillLoading_ = false;
    const Class& wanted = OrFrameworkClass(mode.playerControllerClass);
    if (auto* old = Cast<PlayerController>(controller); old && &old->GetClass() != &wanted)
        controller = ReplaceController(*old, wanted);
    if (controller->IsDestroyed())
        return;
    ReplacePlayerState(*controller, OrFrameworkClass(mode.playerStateClass));
    controller->respawnTime_.reset();

    auto* player = Cast<PlayerController>(controller);
    if (player && !mode.GetUrl().startTag.empty())
        player->startTag = Name(mode.GetUrl().startTag);
    if (player && player->GetPlayerState() && mode.startPlayersAsSpectators)
        player->GetPlayerState()->isSpectator = true;
    if (player && mode.gameSession_ && !player->IsDestroyed())
        mode.gameSession_->RegisterPlayer(*player);
    const Actor* spot = controller->IsDestroyed() ? nullptr : mode.PickStartSpot(*controller);
    if (Pawn* pawn = controller->GetPawn(); pawn && pawn->GetRoot() && spot)
    {
        const Transform place = GameModeBase::FaceAsSpotDoes(*controller, spot);
        pawn->SetTransform({place.location, place.rotation, pawn->GetTransform().scale});
    }
    if (!controller->IsDestroyed())
        mode.HandleSeamlessTravelPlayer(*controller);
    if (!controller->IsDestroyed())
        player ? mode.StartNewPlayer(*player) : mode.RestartPlayer(*controller);
}

Controller* Travellers::ReplaceController(PlayerController& old, const Class& type)
{
    PlayerController& next = *old.GetWorld().SpawnActorDeferred<PlayerController>(type);
    CopyChangedProperties(old, next);
    if (PlayerState* state = old.GetPlayerState())
    {
        old.playerState_ = nullptr;
        next.playerState_ = state;
        state->controller_ = next;
        static_cast<void>(state->SetOwner(&next));
    }
    if (Player* player = std::exchange(old.player_, nullptr).Get())
    {
        player->Claim(next);
        player->Bind(next);
    }
    next.FinishSpawning();
    if (Pawn* pawn = old.GetPawn())
        next.Possess(*pawn);
    old.Destroy();
    return &next;
}

void Travellers::ReplacePlayerState(Controller& controller, const Class& type)
{
    PlayerState* old = controller.GetPlayerState();
    if (!old || &old->GetClass() == &type)
        return;
    PlayerState& next = *old->GetWorld().SpawnActorDeferred<PlayerState>(type);
    CopyChangedProperties(*old, next);
    next.playerId = old->playerId;
    next.isBot = old->isBot;
    old->controller_ = nullptr;
    next.controller_ = controller;
    static_cast<void>(next.SetOwner(&controller));
    controller.playerState_ = next;
    controller.SetPawn(controller.GetPawn());
    if (GameStateBase* game = GetGameState(controller))
        std::ranges::replace(game->players_, old, &next);
    next.FinishSpawning();
    old->Destroy();
}
}

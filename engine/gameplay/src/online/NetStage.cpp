#include <lantern/gameplay/GameModeBase.h>
#include <lantern/gameplay/detail/NetStage.h>
#include <lantern/replication/detail/ReplicationServer.h>

#include <algorithm>

namespace lantern
{
void Player::Bind(PlayerController& controller)
{
    controller.player_ = this;
    controller_ = controller;
}

void RemotePlayer::Claim(PlayerController& controller)
{
    claimed_ = controller;
    controller.GetServices().Get<net::ReplicationServer>().SetPlayer(*channel_, &controller);
}

void NetStage::Welcome(GameInstance& game)
{
    World& world = *game.GetWorld();
    world.ForEach<PlayerController>([&](PlayerController& controller) {
        if (controller.GetRole() == NetRole::AutonomousProxy && !controller.GetPlayer() &&
            !game.GetLocalPlayers().empty())
            game.GetLocalPlayers().front()->Bind(controller);
    });
    GameStateBase* state = GetGameState(world);
    if (!state)
        return;
    state->players_.clear();
    world.ForEach<PlayerState>([&](PlayerState& player) {
        if (!player.HasAuthority())
            state->players_.push_back(&player);
    });
    std::ranges::sort(state->players_, {}, [](const PlayerState* player) { return player->playerId.Get(); });
    if (!world.HasBegunPlay())
        state->DriveBeginPlay();
}

void NetStage::SendControl(const GameInstance& game)
{
    constexpr double Interval = 1.0 / 61;
    PlayerController* player =
        game.GetLocalPlayers().empty() ? nullptr : game.GetLocalPlayers().front()->GetController();
    if (!player || player->HasAuthority() || !player->HasBegunPlay() ||
        player->GetWorld().GetRealTime() - player->controlTime_ < Interval)
        return;
    player->controlTime_ = player->GetWorld().GetRealTime();
    player->SendControl(++player->controlSequence_, player->GetPawn() ? player->GetPawn()->GetMoveInput() : Vec3(0),
                        {player->yawDegrees_, player->pitchDegrees_},
                        static_cast<std::uint8_t>(std::clamp(player->forcedAim_->z, 0.0F, 255.0F)));
}

void NetStage::StopIfSilent(PlayerController& player)
{
    constexpr double Patience = 0.5;
    if (player.GetPawn() && player.GetWorld().GetRealTime() - player.controlTime_ > Patience)
        player.GetPawn()->SetMoveInput(Vec3(0));
}

void NetStage::FindReadyPlayers(GameInstance& game, FunctionRef<void(LocalPlayer&)> onReady)
{
    const GameStateBase* state = GetGameState(game);
    for (std::size_t index = 0; state && index < game.GetLocalPlayers().size(); ++index)
    {
        LocalPlayer& player = *game.GetLocalPlayers()[index];
        const PlayerController* controller = player.readyIn_.Get() == state ? nullptr : player.GetController();
        const PlayerState* own = controller ? controller->GetPlayerState() : nullptr;
        const Pawn* pawn = own ? controller->GetPawn() : nullptr;
        if (!pawn || !pawn->HasBegunPlay() || pawn->GetController() != controller || pawn->GetPlayerState() != own ||
            own->GetController() != controller || own->GetPawn() != pawn ||
            !std::ranges::contains(state->GetPlayers(), own))
            continue;
        player.readyIn_ = state;
        onReady(player);
    }
}
}

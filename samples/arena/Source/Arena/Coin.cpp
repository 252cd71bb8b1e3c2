#include "Coin.h"

#include "Layers.h"

#include <lantern/core/Log.h>
#include <lantern/gameplay/GameState.h>
#include <lantern/world/World.h>

#include <cmath>

using namespace lantern;

Coin::Coin()
{
    respawnSeconds = 6;
    GetTrigger().SetLayer(layer::Coins);
    GetTrigger().SetMask(layer::Bit(layer::Runners));

    MeshComponent& mesh = GetMesh();
    mesh.SetModel("/Game/Models/Coin.glb");
    mesh.SetMaterial("/Game/Materials/Gold.lmaterial");
    mesh.SetRelativeScale(Vec3(1));
}

void Coin::BeginPlay()
{
    age_ = GetWorld().GetRandom().Between(0, 10);
}

void Coin::Tick(float dt)
{
    age_ += dt;
    GetMesh().SetRelativeLocation(Up * (0.12F * std::sin(age_ * 2.5F)));
    GetMesh().SetRelativeRotation(RotationFromDegrees({90, age_ * 150, 0}));
}

bool Coin::CanBeTakenBy(const Pawn& pawn) const
{
    const auto* game = GetGameState<GameState>(*this);
    return pawn.GetPlayerState() && game && game->GetMatchState() == MatchState::InProgress;
}

void Coin::OnTaken(Pawn& pawn)
{
    PlayerState& player = *pawn.GetPlayerState();
    player.score += value;
    LogDebug("{} has {} points", player.playerName, player.score);
}

const Coin* Coin::Choose(const Pawn& runner, const Coin* last)
{
    World& world = runner.GetWorld();
    const Coin* chosen = nullptr;
    float leastEffort = 0;
    world.ForEach<Coin>([&](const Coin& coin) {
        // A little chance keeps bots that start alike from running alike.
        const float effort =
            glm::distance(coin.GetLocation(), runner.GetLocation()) * world.GetRandom().Between(1, 1.8F);
        if (coin.IsAvailable() && &coin != last && (!chosen || effort < leastEffort))
        {
            chosen = &coin;
            leastEffort = effort;
        }
    });
    return chosen;
}

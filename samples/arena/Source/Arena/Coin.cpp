#include "Coin.h"

#include "ArenaGameMode.h"
#include "Layers.h"

#include <lantern/assets/Primitives.h>
#include <lantern/world/World.h>

#include <cmath>

using namespace lantern;

Coin::Coin()
{
    trigger_ = AddComponent<BodyComponent>("Trigger");
    trigger_->SetSphere(0.55F);
    trigger_->SetTrigger(true);
    trigger_->SetLayer(layer::Coins);
    trigger_->SetMask(layer::Bit(layer::Runners));

    mesh_ = AddComponent<MeshComponent>("Mesh");
    mesh_->SetModel(shapes::Cylinder);
    mesh_->SetRelativeScale({0.7F, 0.1F, 0.7F});
    mesh_->SetColor({1, 0.66F, 0.1F});
    mesh_->SetMetallic(0.8F);
    mesh_->SetRoughness(0.3F);
    mesh_->SetGlow(0.25F);
}

void Coin::BeginPlay()
{
    age_ = GetWorld().GetRandom().Between(0, 10);
    trigger_->OnBeginOverlap().Add(*this, &Coin::OfferTo);
}

void Coin::Tick(float dt)
{
    age_ += dt;
    mesh_->SetRelativeLocation(Up * (0.12F * std::sin(age_ * 2.5F)));
    mesh_->SetRelativeRotation(RotationFromDegrees({90, age_ * 150, 0}));
    if (IsAvailable())
        return;
    secondsAway_ -= dt;
    if (IsAvailable())
        GetWorld().Defer([this] { ComeBack(); });
}

void Coin::ComeBack()
{
    mesh_->SetVisible(true);
    for (BodyComponent* waiting : trigger_->GetOverlaps())
        OfferTo(*waiting);
}

void Coin::OfferTo(BodyComponent& toucher)
{
    const auto* pawn = Cast<Pawn>(&toucher.GetOwner());
    auto* mode = GetGameMode<ArenaGameMode>(*this);
    if (!IsAvailable() || !mode || !pawn || !pawn->GetPlayerState())
        return;
    secondsAway_ = respawnSeconds;
    mesh_->SetVisible(false);
    mode->Award(*pawn->GetPlayerState(), value);
}

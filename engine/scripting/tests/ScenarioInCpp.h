#pragma once

#include "Journal.h"

#include <lantern/gameplay/GameModeBase.h>
#include <lantern/scene/PhysicsScene.h>

/// The scenario of ScenarioTests.cpp. fixtures/game/Scripts/Scenario.cs and Content/Scenario are the same.
namespace lantern::test
{
LN_CLASS()
class CppDial : public ActorComponent
{
    LN_BODY(CppDial)
public:
    CppDial() { wantsInitialize = true; }
    void OnRegister() override { Journal::Note(*this, "Dial.OnRegister"); }
    void Activate() override { Journal::Note(*this, "Dial.Activate"); }
    void InitializeComponent() override { Journal::Note(*this, "Dial.InitializeComponent"); }
    void BeginPlay() override { Journal::Note(*this, "Dial.BeginPlay"); }
    LN_TICK(PostPhysics)
    void Tick(float /*dt*/) override
    {
        Journal::Note(*this, "Dial.Tick");
        SetTickEnabled(false);
    }
    void EndPlay(EndPlayReason reason) override
    {
        Journal::Note(*this, Format("Dial.EndPlay {}", std::to_underlying(reason)));
    }
    void OnUnregister() override { Journal::Note(*this, "Dial.OnUnregister"); }
};

/// Counts its player's pushes, and a ball that falls through it.
LN_CLASS()
class CppTurnstile : public Actor
{
    LN_BODY(CppTurnstile)
public:
    CppTurnstile()
    {
        gate_ = AddComponent<BodyComponent>("Gate");
        gate_->SetTrigger(true);
        AddComponent<CppDial>("Dial");
    }
    void OnConstruction() override { Journal::Note(*this, "OnConstruction"); }
    void PreInitializeComponents() override { Journal::Note(*this, "PreInitializeComponents"); }
    void PostInitializeComponents() override { Journal::Note(*this, "PostInitializeComponents"); }
    void BeginPlay() override
    {
        Journal::Note(*this, Format("BeginPlay {}", total.Get()));
        if (!HasAuthority())
            return;
        gate_->OnBeginOverlap().Add(*this, [this](BodyComponent& other) {
            Journal::Note(*this, Format("Overlap {}", other.GetName()));
            total += 100;
        });
        GetWorld().GetTimers().SetTimer(*this, 0.25, &CppTurnstile::DropBall);
    }
    void Tick(float /*dt*/) override
    {
        if (++ticks_ <= 2)
            Journal::Note(*this, Format("Tick {}", ticks_));
        if (const auto* player = Cast<PlayerController>(GetOwner()); player && player->GetInput().WasPressed("Push"))
            Push(7);
    }
    void FixedTick(float /*dt*/) override
    {
        if (++steps_ == 1)
            Journal::Note(*this, "FixedTick");
    }
    void EndPlay(EndPlayReason reason) override
    {
        Journal::Note(*this, Format("EndPlay {} with {}", std::to_underlying(reason), total.Get()));
    }

    LN_FUNCTION(Server)
    void Push(int strength);
    LN_FUNCTION(Multicast)
    void Ring(const std::string& tune);

    LN_PROPERTY(OnChange = Show)
    Replicated<int> total = 1;

private:
    void DropBall()
    {
        auto& ball = GetWorld().SpawnActor<Actor>()->AddComponent<BodyComponent>("Ball");
        ball.SetSphere(0.25F);
        ball.SetWorldLocation(GetLocation() + Up * 2.0F);
        ball.SetMotion(BodyMotion::Dynamic);
        const auto hit = PhysicsScene::Of(*this).Raycast(GetLocation(), GetLocation() + Up * 5.0F);
        Journal::Note(*this, Format("Ray {} at {:.2f}", hit->body->GetName(), hit->distance));
    }
    void OnPush(int strength)
    {
        total += strength;
        Ring("ding");
        SetLifeSpan(0.5F);
    }
    void OnRing(const std::string& tune) { Journal::Note(*this, "Ring " + tune); }
    void Show() { Journal::Note(*this, Format("Total {}", total.Get())); }

    Handle<BodyComponent> gate_;
    int ticks_ = 0;
    int steps_ = 0;
};

LN_CLASS()
class CppScenario : public GameModeBase
{
    LN_BODY(CppScenario)
public:
    void InitGame(const Url& url) override
    {
        Journal::Note(*this, "Mode.InitGame " + url.FindOption("Word").value_or(""));
    }
    void InitGameState() override { Journal::Note(*this, "Mode.InitGameState"); }
    void PostLogin(PlayerController& player) override
    {
        Journal::Note(*this, "Mode.PostLogin");
        GetWorld().SpawnActor<CppTurnstile>({{20, 0, 0}}, &player);
    }
    void SetPlayerDefaults(Pawn& /*pawn*/) override { Journal::Note(*this, "Mode.SetPlayerDefaults"); }
    void StartPlay() override { Journal::Note(*this, "Mode.StartPlay"); }
    void BeginPlay() override { Journal::Note(*this, "Mode.BeginPlay"); }
};
}

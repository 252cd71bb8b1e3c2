#include "ArenaSounds.h"

#include "Coin.h"
#include "Runner.h"

#include <lantern/engine/Engine.h>
#include <lantern/scene/Sounds.h>

#include <algorithm>
#include <cmath>

using namespace lantern;

namespace
{
/// The camera, which hears, is some metres behind its own runner.
constexpr float FullVolumeDistance = 6;
constexpr int CountdownSeconds = 5;
constexpr SoundSettings Announcement{.priority = 2};

void PlayInYard(const Actor& source, AssetPath sound, float volume = 1, float pitch = 1)
{
    PlaySoundAt(
        source, sound, source.GetLocation(),
        {.volume = volume, .pitch = pitch, .priority = 1, .nearDistance = FullVolumeDistance, .farDistance = 40});
}
}

void ArenaSounds::PlayClick(const Object& context)
{
    PlaySound2D(context, "/Game/Sounds/Click.flac",
                {.group = SoundGroup::Interface, .priority = Announcement.priority});
}

void ArenaSounds::Initialize()
{
    GetEngine(*this).onObjectCreated.Add(*this, &ArenaSounds::Watch);
    GetWorld().AddTickable(*this, [this](float /*dt*/) {
        FollowPickups();
        FollowMatch();
    });
}

void ArenaSounds::OnWorldBeginPlay()
{
    PlayMusic(*this, "/Game/Sounds/Dusk.ogg", {.volume = 0.5F, .fadeSeconds = 2});
}

void ArenaSounds::Watch(Object& created)
{
    if (created.GetServices().Find<World>() != &GetWorld())
        return;
    if (auto* pickup = Cast<Pickup>(&created))
        pickups_.push_back({pickup});
    else if (auto* runner = Cast<Runner>(&created))
    {
        runner->onMove.Add(*this, [this, runner](Name move, float strength) { PlayMove(*runner, move, strength); });
        runner->GetMesh().onEvent.Add(*this, [this, runner](const AnimationEvent& event) {
            if (event.name == Name("Footstep"))
                PlayFootstep(*runner);
        });
    }
}

void ArenaSounds::PlayMove(const Runner& runner, Name move, float strength)
{
    const float pitch = random_.Between(0.95F, 1.05F);
    if (move == "Jump")
        PlayInYard(runner, "/Game/Sounds/Jump.flac", 1, pitch);
    else if (move == "Land")
        PlayInYard(runner, "/Game/Sounds/Land.flac", std::min(strength / 10, 1.0F), pitch);
    else if (move == "Dash")
        PlayInYard(runner, "/Game/Sounds/Dash.flac", 1, pitch);
    else if (move == "Dive")
        PlayInYard(runner, "/Game/Sounds/Splash.flac", 1, pitch);
    else if (move == "Die")
        PlayInYard(runner, "/Game/Sounds/Defeat.flac");
}

void ArenaSounds::PlayFootstep(const Runner& runner)
{
    constexpr const char* Steps[] = {"/Game/Sounds/Step1.flac", "/Game/Sounds/Step2.flac", "/Game/Sounds/Step3.flac"};
    PlaySoundAt(runner, Steps[random_.Below(std::size(Steps))], runner.GetMovement().GetFeet(),
                {.volume = random_.Between(0.6F, 0.9F),
                 .pitch = random_.Between(0.9F, 1.1F),
                 .nearDistance = FullVolumeDistance,
                 .farDistance = 20});
}

void ArenaSounds::FollowPickups()
{
    std::erase_if(pickups_, [](const WatchedPickup& watched) { return !watched.pickup; });
    for (auto& [pickup, wasAvailable] : pickups_)
    {
        // A client learns only as a pickup begins play whether it was taken long ago.
        const bool isAvailable = pickup->HasBegunPlay() && pickup->IsAvailable();
        if (std::exchange(wasAvailable, isAvailable) && !isAvailable)
            PlayInYard(*pickup, Cast<Coin>(pickup.Get()) ? "/Game/Sounds/Coin.flac" : "/Game/Sounds/Heal.flac");
    }
}

void ArenaSounds::FollowMatch()
{
    const auto* game = GetGameState<GameState>(*this);
    if (!game)
        return;
    const MatchState before = std::exchange(matchState_, game->GetMatchState());
    if (matchState_ == MatchState::WaitingPostMatch && before == MatchState::InProgress)
        PlaySound2D(*this, "/Game/Sounds/MatchEnd.flac", Announcement);
    if (matchState_ != MatchState::InProgress)
        return;
    if (before != matchState_)
        PlaySound2D(*this, "/Game/Sounds/MatchStart.flac", Announcement);

    // A client's clock may step back, and no second is to sound twice.
    const int left = static_cast<int>(std::ceil(game->GetRemainingSeconds().value_or(0)));
    if (before == matchState_ && left >= secondsLeft_)
        return;
    secondsLeft_ = left;
    if (left > 0 && left <= CountdownSeconds)
        PlaySound2D(*this, "/Game/Sounds/Countdown.flac", Announcement);
}

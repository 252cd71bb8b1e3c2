#include "Screens/Hud.h"

#include "ArenaGameMode.h"
#include "ArenaScreens.h"
#include "ArenaSettings.h"
#include "Controllers.h"
#include "Runner.h"
#include "Screens/PauseMenu.h"

#include <algorithm>
#include <cmath>

using namespace lantern;

bool HudOpener::ShouldCreate(const Object& owner) const
{
    return lantern::GetGameInstance(owner)->GetSubsystem<ArenaScreens>() != nullptr;
}

void HudOpener::Initialize()
{
    ArenaScreens::Open<Hud>(GetLocalPlayer());
}

Hud::Hud()
{
    document = "/Game/UI/Hud.html";
    isVisible = false;
}

PlayerController* Hud::GetController() const
{
    const auto* player = GetOwner<LocalPlayer>();
    return player ? player->GetController() : nullptr;
}

bool Hud::OnInput(const InputEvent& event)
{
    const bool isPress = event.type == InputEvent::Type::KeyDown;
    if (event.type == InputEvent::Type::FocusLost || event.type == InputEvent::Type::GamepadLost)
        asksForScores_ = false;
    if ((event.key == Key::Tab || event.key == Key::GamepadNorth) && (isPress || event.IsRelease()))
        asksForScores_ = isPress;
    const PlayerController* controller = GetController();
    if (!isPress || (event.key != Key::Escape && event.key != Key::GamepadStart) || !controller)
        return false;
    return ArenaScreens::Open<PauseMenu>(*controller) != nullptr;
}

void Hud::Update(float dt)
{
    constexpr int LateSeconds = 10;
    constexpr float SecondsOfKeys = 8;
    PlayerController* controller = GetController();
    const GameState* game = controller ? GetGameState<GameState>(*controller) : nullptr;
    isVisible = game && !ArenaScreens::Of(*this).IsInMenu();
    if (!isVisible)
        return;
    if (auto* steering = Cast<ArenaPlayerController>(controller))
    {
        const ArenaSettings& settings = ArenaSettings::Of(*this);
        steering->lookScale = Vec2(1, settings.invertsLook ? -1 : 1) * settings.sensitivity;
        secondsPlayed_ += dt;
        showsKeys = secondsPlayed_ < SecondsOfKeys && !steering->isOnAutoplay;
    }

    const std::optional<double> remaining = game->GetRemainingSeconds();
    const auto seconds = static_cast<int>(std::ceil(remaining.value_or(game->GetElapsedSeconds())));
    clock = Format("{}:{:02}", seconds / 60, seconds % 60);
    isLate = remaining && seconds <= LateSeconds;

    const auto* runner = Cast<Runner>(controller->GetPawn());
    hasRunner = runner && !runner->GetHealth().IsDead();
    health =
        runner ? static_cast<int>(std::ceil(100 * runner->GetHealth().GetHealth() / runner->GetHealth().maxHealth)) : 0;
    breath = runner ? runner->GetBreath() : 0;

    if (std::exchange(followed_, game).Get() != game)
    {
        feed_ = {};
        news.clear();
    }
    if (game->GetMatchState() == MatchState::InProgress)
        feed_.Follow(*game, dt, news);
    else
        news.clear();
    Rank(*game, controller->GetPlayerState());
    banner = ChooseBanner(*game, controller->GetPlayerState());
    showsScoreboard = asksForScores_ || game->GetMatchState() == MatchState::WaitingPostMatch;
}

void Hud::Rank(const GameState& game, const PlayerState* self)
{
    standings.clear();
    for (const PlayerState* player : game.GetPlayers())
        if (!player->isSpectator)
            standings.push_back({.name = player->playerName,
                                 .color = ArenaGameMode::GetColor(*player),
                                 .score = player->score,
                                 .ping = player->isBot ? "bot" : Format("{} ms", player->ping),
                                 .isOwn = player == self});
    std::ranges::stable_sort(standings, std::greater(), &Standing::score);
    own = {};
    for (Standing& each : standings)
    {
        each.place =
            1 + static_cast<int>(std::ranges::find(standings, each.score, &Standing::score) - standings.begin());
        if (each.isOwn)
            own = each;
    }
}

std::string Hud::ChooseBanner(const GameState& game, const PlayerState* self) const
{
    if (game.GetMatchState() == MatchState::WaitingToStart)
        return "Waiting for players";
    if (game.GetMatchState() == MatchState::WaitingPostMatch && !standings.empty())
    {
        if (standings.size() > 1 && standings[1].place == 1)
            return "A draw";
        return standings.front().isOwn ? "You win" : standings.front().name + " wins";
    }
    if (game.GetWorld().IsPaused())
        return GetServices().Get<GameUi>().Find<PauseMenu>() ? "" : "Paused";
    const bool isDown = game.GetMatchState() == MatchState::InProgress && !hasRunner && self && !self->isSpectator;
    return isDown ? "You are down" : "";
}

#include "Scoreboard.h"

#include "ArenaGameMode.h"
#include "BestScore.h"

#include <algorithm>
#include <cmath>

using namespace lantern;

Scoreboard::Scoreboard()
{
    AddComponent<SceneComponent>("Root");
}

void Scoreboard::BeginPlay()
{
    constexpr float Spacing = 3.6F;
    const float right = static_cast<float>(columns - 1) / 2 * Spacing;
    displays_.emplace_back(*this, "Seconds", Vec2(0, 1.95F), 0.9F);
    displays_.emplace_back(*this, "Best", Vec2(right, 1.95F), 0.55F);
    for (int column = 0; column < columns; ++column)
        displays_.emplace_back(*this, Format("Score{}", column), Vec2(column * Spacing - right, -0.25F), 0.8F);
}

void Scoreboard::Tick(float /*dt*/)
{
    const auto* game = GetGameState<GameState>(*this);
    if (!game)
        return;
    const auto roundUp = [](double seconds) { return static_cast<int>(std::ceil(seconds)); };
    const int best = BestScore::Of(*this).Get();
    displays_[0].Show(game->GetRemainingSeconds().transform(roundUp), {1, 1, 1});
    displays_[1].Show(best > 0 ? std::optional(best) : std::nullopt, {1, 0.66F, 0.1F});

    std::vector players(std::from_range, game->GetPlayers());
    std::ranges::stable_sort(players, {}, [](const PlayerState* player) -> bool { return player->isBot; });
    const std::span<NumberDisplay> scores = std::span(displays_).subspan(2);
    for (std::size_t place = 0; place < scores.size(); ++place)
        if (place < players.size())
            scores[place].Show(players[place]->score, ArenaGameMode::GetColor(*players[place]));
        else
            scores[place].Show(std::nullopt, {});
}

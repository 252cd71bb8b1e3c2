#include "Scoreboard.h"

#include "ArenaGameMode.h"

#include <lantern/assets/Primitives.h>

#include <algorithm>

using namespace lantern;

namespace
{
// Clockwise from the top, and then the middle.
constexpr Vec2 SegmentCentres[] = {{0, 0.8F},      {0.4F, 0.4F},  {0.4F, -0.4F}, {0, -0.8F},
                                   {-0.4F, -0.4F}, {-0.4F, 0.4F}, {0, 0}};
constexpr unsigned SegmentsOfDigit[] = {0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F};
}

Scoreboard::Scoreboard()
{
    AddComponent<SceneComponent>("Root");
}

void Scoreboard::AddColumn()
{
    const auto centre = static_cast<float>((static_cast<double>(shown_.size()) - (columns - 1) / 2.0) * 3.4);
    Column& column = shown_.emplace_back();
    for (std::size_t index = 0; index < column.segments.size(); ++index)
    {
        const Vec2 place = SegmentCentres[index % SegmentsInDigit];
        auto& segment = AddComponent<MeshComponent>(Format("Segment{}_{}", shown_.size(), index));
        segment.SetModel(shapes::Cube);
        segment.SetRelativeLocation({centre + (index < SegmentsInDigit ? -0.65F : 0.65F) + place.x, place.y, 0});
        segment.SetRelativeScale(place.x == 0 ? Vec3(0.64F, 0.2F, 0.1F) : Vec3(0.2F, 0.66F, 0.1F));
        segment.SetGlow(2);
        segment.SetCastsShadow(false);
        column.segments[index] = segment;
    }
}

void Scoreboard::Tick(float /*dt*/)
{
    const std::span<PlayerState* const> players = GetGameState(*this)->GetPlayers();
    while (shown_.size() < std::min<std::size_t>(players.size(), columns))
        AddColumn();
    for (std::size_t place = 0; place < shown_.size(); ++place)
    {
        const int score = place < players.size() ? std::clamp(players[place]->score, 0, 99) : -1;
        if (std::exchange(shown_[place].shownScore, score) == score)
            continue;
        const unsigned lit =
            score < 0 ? 0 : SegmentsOfDigit[score / 10] | SegmentsOfDigit[score % 10] << SegmentsInDigit;
        for (std::size_t index = 0; index < shown_[place].segments.size(); ++index)
        {
            MeshComponent& segment = *shown_[place].segments[index];
            segment.SetVisible((lit >> index & 1U) != 0);
            if (score >= 0)
                segment.SetColor(ArenaGameMode::GetColor(*players[place]));
        }
    }
}

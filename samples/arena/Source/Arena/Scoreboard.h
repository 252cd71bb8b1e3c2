#pragma once

#include <lantern/scene/MeshComponent.h>
#include <lantern/world/Actor.h>

#include <array>
#include <vector>

/// Shows each player's score in glowing digits of that player's colour, facing along its own +Z.
LN_CLASS()
class ARENA_API Scoreboard : public lantern::Actor
{
    LN_BODY(Scoreboard)
public:
    Scoreboard();
    LN_TICK(PostPhysics)
    void Tick(float dt) override;

    /// How many of the first players it has room for.
    LN_PROPERTY(Edit, Min = 1, Max = 16)
    int columns = 4;

private:
    static constexpr int SegmentsInDigit = 7;

    struct Column
    {
        std::array<lantern::Handle<lantern::MeshComponent>, 2 * SegmentsInDigit> segments;
        int shownScore = -1;
    };

    void AddColumn();

    std::vector<Column> shown_;
};

#pragma once

#include <lantern/gameplay/GameStateBase.h>

#include <map>

LN_STRUCT()
struct FeedLine
{
    LN_PROPERTY()
    std::string name;
    LN_PROPERTY()
    lantern::Color color;
    LN_PROPERTY()
    std::string deed;
    LN_PROPERTY()
    float secondsLeft = 0;
};

/// Finds a match's news in what every machine sees: who comes, goes, falls and takes the lead.
class MatchFeed
{
public:
    /// Ages `lines`, and adds to them.
    void Follow(const lantern::GameStateBase& game, float dt, std::vector<FeedLine>& lines);

private:
    struct Known
    {
        FeedLine who;
        bool isDead = false;
    };

    std::map<int, Known> players_; ///< By id.
    int leader_ = 0;
    float age_ = 0;
};

#pragma once

#include "Screens/MatchFeed.h"

#include <lantern/gameplay/GameState.h>
#include <lantern/gameplay/Subsystems.h>
#include <lantern/ui/Widget.h>

LN_STRUCT()
struct Standing
{
    /// From 1. Equal scores share one.
    LN_PROPERTY()
    int place = 0;
    LN_PROPERTY()
    std::string name;
    LN_PROPERTY()
    lantern::Color color;
    LN_PROPERTY()
    int score = 0;
    LN_PROPERTY()
    std::string ping;
    LN_PROPERTY()
    bool isOwn = false;
};

/// What one player sees over a match, with the scoreboard while they hold Tab and after the whistle.
LN_CLASS()
class ARENACLIENT_API Hud : public lantern::Widget
{
    LN_BODY(Hud)
public:
    Hud();
    void Update(float dt) override;
    bool OnInput(const lantern::InputEvent& event) override;

    LN_PROPERTY()
    std::string clock;
    LN_PROPERTY()
    bool isLate = false;
    LN_PROPERTY()
    std::string banner;
    LN_PROPERTY()
    bool hasRunner = false;
    LN_PROPERTY(Min = 0, Max = 100)
    int health = 0;
    /// Until the next dash.
    LN_PROPERTY(Min = 0, Max = 1)
    float breath = 0;
    LN_PROPERTY()
    Standing own;
    LN_PROPERTY()
    std::vector<Standing> standings;
    LN_PROPERTY()
    std::vector<FeedLine> news;
    LN_PROPERTY()
    bool showsScoreboard = false;
    LN_PROPERTY()
    bool showsKeys = false;

private:
    [[nodiscard]] lantern::PlayerController* GetController() const;
    void Rank(const lantern::GameState& game, const lantern::PlayerState* self);
    [[nodiscard]] std::string ChooseBanner(const lantern::GameState& game, const lantern::PlayerState* self) const;

    lantern::Handle<const lantern::GameState> followed_;
    MatchFeed feed_;
    float secondsPlayed_ = 0;
    bool asksForScores_ = false;
};

/// Gives each player at this machine a Hud.
LN_CLASS()
class ARENACLIENT_API HudOpener : public lantern::LocalPlayerSubsystem
{
    LN_BODY(HudOpener)
public:
    [[nodiscard]] bool ShouldCreate(const lantern::Object& owner) const override;
    void Initialize() override;
};

#pragma once

#include "FlagsGameMode.h"

#include <lantern/ui/Widget.h>

LN_CLASS()
class Hud : public lantern::Widget
{
    LN_BODY(Hud)
public:
    Hud() { document = "/Game/UI/Hud.html"; }
    void Update(float dt) override;

    LN_PROPERTY()
    lantern::Handle<FlagsGameState> game;
    LN_PROPERTY()
    std::string news;
};

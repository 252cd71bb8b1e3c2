#pragma once

#include <lantern/gameplay/GameModeBase.h>

/// The rules of the game. The project file names this class.
LN_CLASS()
class BLANKTEMPLATE_API BlankTemplateGameMode : public lantern::GameModeBase
{
    LN_BODY(BlankTemplateGameMode)
public:
    BlankTemplateGameMode();
    void PostLogin(lantern::PlayerController& player) override;
    void BeginPlay() override;
};

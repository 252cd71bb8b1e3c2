#pragma once

#include <lantern/gameplay/GameModeBase.h>

/// The rules of the game. The project file names this class.
LN_CLASS()
class PROJECTTEMPLATE_API ProjectTemplateGameMode : public lantern::GameModeBase
{
    LN_BODY(ProjectTemplateGameMode)
public:
    ProjectTemplateGameMode();
    void PostLogin(lantern::PlayerController& player) override;
    void BeginPlay() override;
};

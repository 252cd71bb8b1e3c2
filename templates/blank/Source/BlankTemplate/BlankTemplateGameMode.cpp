#include "BlankTemplateGameMode.h"

#include <lantern/core/Log.h>

using namespace lantern;

BlankTemplateGameMode::BlankTemplateGameMode()
{
    // It flies with WASD, Q, E and the mouse. Name a Pawn of your own here.
    pawnClass = ClassOf<DefaultPawn>();
}

void BlankTemplateGameMode::BeginPlay()
{
    LogInfo("Welcome to BlankTemplate");
}

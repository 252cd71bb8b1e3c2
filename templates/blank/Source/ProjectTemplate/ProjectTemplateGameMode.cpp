#include "ProjectTemplateGameMode.h"

#include "Spinner.h"

#include <lantern/core/Log.h>
#include <lantern/world/World.h>

using namespace lantern;

ProjectTemplateGameMode::ProjectTemplateGameMode()
{
    // It flies with WASD, Q, E and the mouse. Name a Pawn of your own here.
    pawnClass = ClassOf<DefaultPawn>();
}

void ProjectTemplateGameMode::PostLogin(PlayerController& player)
{
    // Content/Input/Game.linput gives the action its keys. A Pawn or PlayerController of your own has OnAction.
    if (LocalPlayer* local = player.GetLocalPlayer())
        local->GetInput().onAction.Add(*this, [this](const ActionEvent& event) {
            if (event.IsPressOf("Reverse"))
                GetWorld().ForEach<Spinner>([](Spinner& spinner) { spinner.Reverse(); });
        });
}

void ProjectTemplateGameMode::BeginPlay()
{
    LogInfo("Welcome to ProjectTemplate");
}

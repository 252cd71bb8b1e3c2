#include "Screens/PauseMenu.h"

#include "ArenaScreens.h"
#include "Screens/SettingsMenu.h"

#include <lantern/gameplay/GameModeBase.h>
#include <lantern/gameplay/PlayerController.h>

using namespace lantern;

PauseMenu::PauseMenu()
{
    document = "/Game/UI/Pause.html";
    layer = 10;
    isMenu = true;
}

void PauseMenu::OnOpened()
{
    isAlone = ArenaScreens::Of(*this).GetGameInstance().GetNetMode() == NetMode::Standalone;
    SetPaused(true);
}

bool PauseMenu::OnInput(const InputEvent& event)
{
    if (!isVisible || event.type != InputEvent::Type::KeyDown || event.key != Key::GamepadStart)
        return false;
    Close();
    return true;
}

void PauseMenu::OnClosed()
{
    SetPaused(false);
}

void PauseMenu::SetPaused(bool isPaused) const
{
    if (const auto* player = GetOwner<PlayerController>(); player && isAlone)
        player->GetWorld().SetPaused(isPaused);
}

void PauseMenu::Restart()
{
    if (const GameModeBase* mode = GetGameMode(*ArenaScreens::Of(*this).GetGameInstance().GetWorld()))
        ArenaScreens::Of(*this).Play(mode->GetUrl());
}

void PauseMenu::OpenSettings()
{
    SettingsMenu::OpenOver(*this);
}

void PauseMenu::Leave()
{
    ArenaScreens::Of(*this).ReturnToMenu();
}

void PauseMenu::Quit()
{
    ArenaScreens::Of(*this).GetGameInstance().RequestExitGame();
}

#include "Screens/SettingsMenu.h"

#include "ArenaScreens.h"

using namespace lantern;

void SettingsMenu::OpenOver(Widget& menu)
{
    menu.isVisible = !ArenaScreens::Open<SettingsMenu>(menu);
}

SettingsMenu::SettingsMenu()
{
    document = "/Game/UI/Settings.html";
    layer = 20;
    isMenu = true;
}

void SettingsMenu::OnOpened()
{
    settings = ArenaSettings::Of(*this);
}

void SettingsMenu::OnClosed()
{
    settings->Apply();
    if (const Result<> saved = settings->Save(); !saved)
        LogWarning("The settings were not saved: {}", saved.error().message);
    if (auto* menu = GetOwner<Widget>())
        menu->isVisible = true;
}

void SettingsMenu::Reset()
{
    std::string name = settings->playerName;
    settings->ResetToDefaults();
    settings->playerName = std::move(name);
}

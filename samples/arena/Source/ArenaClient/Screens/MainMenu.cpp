#include "Screens/MainMenu.h"

#include "ArenaScreens.h"
#include "ArenaSettings.h"
#include "BestScore.h"
#include "Screens/SettingsMenu.h"

#include <lantern/core/Text.h>

using namespace lantern;

MainMenu::MainMenu()
{
    document = "/Game/UI/MainMenu.html";
    layer = 10;
    isMenu = true;
}

void MainMenu::OnOpened()
{
    bestScore = BestScore::Of(ArenaScreens::Of(*this)).Get();
    address = ArenaSettings::Of(*this).address;
}

void MainMenu::Go(MenuPage next)
{
    notice.clear();
    const MenuPage left = std::exchange(page, next);
    if (next == MenuPage::Home && left != next)
        Focus(left == MenuPage::Host ? "host" : "join");
    if (next == MenuPage::Join)
        Search();
}

void MainMenu::Play()
{
    ArenaScreens::Of(*this).Play({.map = "/Game/Maps/Arena"});
}

void MainMenu::Host()
{
    Url url{.map = "/Game/Maps/" + map, .options = {{"listen", ""}, {"MaxPlayers", Format("{}", maxPlayers)}}};
    if (!password.empty())
        url.options.emplace_back("Password", password);
    ArenaScreens::Of(*this).Play(std::move(url));
}

void MainMenu::Search()
{
    if (std::exchange(isSearching, true))
        return;
    ArenaScreens::Of(*this).GetGameInstance().GetOnlineSession().Find(*this, [this](std::vector<SessionListing> found) {
        isSearching = false;
        listings_ = std::move(found);
        games.clear();
        for (const SessionListing& each : listings_)
            games.push_back(
                {each.name, Format("{} · {} of {}{}", each.map.substr(each.map.rfind('/') + 1), each.players,
                                   each.maxPlayers, each.needsPassword ? " · password" : "")});
    });
}

void MainMenu::JoinFound(int index)
{
    if (index >= 0 && std::cmp_less(index, listings_.size()))
        ArenaScreens::Of(*this).Join(listings_[index], password);
}

void MainMenu::JoinAddress()
{
    if (Trim(address).empty())
        return Focus("address");
    ArenaSettings& settings = ArenaSettings::Of(*this);
    settings.address = address;
    if (const Result<> saved = settings.Save(); !saved)
        LogWarning("The address was not saved: {}", saved.error().message);
    ArenaScreens::Of(*this).Join(address, password);
}

void MainMenu::OpenSettings()
{
    SettingsMenu::OpenOver(*this);
}

void MainMenu::Quit()
{
    ArenaScreens::Of(*this).GetGameInstance().RequestExitGame();
}

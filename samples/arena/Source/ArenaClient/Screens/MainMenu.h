#pragma once

#include <lantern/gameplay/OnlineSession.h>
#include <lantern/ui/Widget.h>

LN_ENUM()
enum class MenuPage : std::uint8_t
{
    Home,
    Host,
    Join,
};

LN_STRUCT()
struct FoundGame
{
    LN_PROPERTY()
    std::string name;
    LN_PROPERTY()
    std::string details;
};

/// Play, host, join, settings and quit.
LN_CLASS()
class ARENACLIENT_API MainMenu : public lantern::Widget
{
    LN_BODY(MainMenu)
public:
    MainMenu();
    void OnOpened() override;
    void OnBack() override { Go(MenuPage::Home); }

    LN_FUNCTION()
    void Go(MenuPage next);
    LN_FUNCTION()
    void Play();
    LN_FUNCTION()
    void Host();
    LN_FUNCTION()
    void Search();
    LN_FUNCTION()
    void JoinFound(int index);
    LN_FUNCTION()
    void JoinAddress();
    LN_FUNCTION()
    void OpenSettings();
    LN_FUNCTION()
    void Quit();

    LN_PROPERTY()
    MenuPage page = MenuPage::Home;
    /// Why the last game could not be joined, or ended.
    LN_PROPERTY()
    std::string notice;
    LN_PROPERTY()
    int bestScore = 0;
    LN_PROPERTY()
    std::string map = "Arena";
    LN_PROPERTY(Min = 2, Max = 16)
    int maxPlayers = 8;
    LN_PROPERTY()
    std::string password;
    LN_PROPERTY()
    std::string address;
    LN_PROPERTY()
    std::vector<FoundGame> games;
    LN_PROPERTY()
    bool isSearching = false;

private:
    std::vector<lantern::SessionListing> listings_;
};

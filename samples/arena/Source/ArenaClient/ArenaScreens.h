#pragma once

#include <lantern/core/Log.h>
#include <lantern/gameplay/Subsystems.h>
#include <lantern/ui/GameUi.h>

class LoadingScreen;
class MainMenu;

/// Leads from the main menu through the loading screen into a match, and back. A game that was started with a URL
/// goes straight there.
LN_CLASS()
class ARENACLIENT_API ArenaScreens : public lantern::GameInstanceSubsystem
{
    LN_BODY(ArenaScreens)
public:
    [[nodiscard]] static ArenaScreens& Of(const lantern::Object& context);
    /// Null if its document is wrong, which is logged.
    template <class T>
    static T* Open(const lantern::Object& owner)
    {
        const lantern::Result<T*> opened = lantern::OpenWidget<T>(owner);
        if (!opened)
            lantern::LogError("{}", opened.error().message);
        return opened.value_or(nullptr);
    }

    [[nodiscard]] bool ShouldCreate(const lantern::Object& owner) const override;
    void Initialize() override;

    /// Each goes with the player's name, behind the loading screen.
    void Play(lantern::Url url);
    /// `address` is as a player types it.
    void Join(const std::string& address, const std::string& password);
    void Join(const lantern::SessionListing& listing, const std::string& password);
    void ReturnToMenu();
    /// Whether bots are playing behind the main menu, which is no match of the player's.
    [[nodiscard]] bool IsInMenu() const { return isInMenu_; }

private:
    [[nodiscard]] std::string WriteLogin(const std::string& password) const;
    void PrepareWorld(lantern::World& world);
    void EnterWorld(lantern::World& world);
    void Fail(const std::string& reason);

    lantern::Handle<LoadingScreen> loading_;
    lantern::Handle<MainMenu> menu_;
    std::string notice_; ///< For the next main menu.
    bool isMenuNext_ = false;
    bool isInMenu_ = false;
};

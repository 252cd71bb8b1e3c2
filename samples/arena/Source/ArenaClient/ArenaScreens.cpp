#include "ArenaScreens.h"

#include "ArenaSettings.h"
#include "ArenaSounds.h"
#include "MenuCamera.h"
#include "Screens/LoadingScreen.h"
#include "Screens/MainMenu.h"

#include <lantern/core/Text.h>
#include <lantern/engine/Engine.h>
#include <lantern/engine/LaunchOptions.h>
#include <lantern/gameplay/GameMode.h>
#include <lantern/gameplay/PlayerController.h>

using namespace lantern;

namespace
{
std::string GetMapTitle(const Url& url)
{
    return url.map.substr(url.map.rfind('/') + 1);
}
}

ArenaScreens& ArenaScreens::Of(const Object& context)
{
    return *lantern::GetGameInstance(context)->GetSubsystem<ArenaScreens>();
}

bool ArenaScreens::ShouldCreate(const Object& owner) const
{
    return lantern::GetGameInstance(owner)->HasScreen();
}

void ArenaScreens::Initialize()
{
    Engine& engine = GetEngine(*this);
    ArenaSettings::Of(*this).Apply(true);
    isMenuNext_ = engine.GetOptions().url.empty() && !engine.GetOptions().isEditor;
    loading_ = Open<LoadingScreen>(*this);
    if (loading_ && !isMenuNext_)
        loading_->Show("Joining", "");

    GetServices().Get<GameUi>().onFeedback.Add(*this, [this](WidgetFeedback feedback) {
        if (const World* world = GetGameInstance().GetWorld(); world && feedback == WidgetFeedback::Clicked)
            ArenaSounds::PlayClick(*world);
    });
    engine.onPreLoadMap.Add(*this, [this](GameInstance& game, const Url& url) {
        if (&game == &GetGameInstance() && loading_ && !loading_->isVisible)
            loading_->Show("Loading", GetMapTitle(url));
    });
    engine.onWorldInitializedActors.Add(*this, &ArenaScreens::PrepareWorld);
    engine.onPostLoadMap.Add(*this, &ArenaScreens::EnterWorld);
    engine.onTravelFailed.Add(*this, [this](GameInstance& game, const Error& error) {
        if (&game != &GetGameInstance())
            return;
        isMenuNext_ = false;
        Fail(error.message);
    });
    engine.onDisconnected.Add(*this, [this](GameInstance& game, const Disconnection& why) {
        if (&game != &GetGameInstance())
            return;
        // In these cases the engine opens the default map.
        const bool hasLeft = why.code == DisconnectCode::Left;
        isMenuNext_ = hasLeft || !GetGameInstance().GetWorld() || GetGameInstance().GetNetMode() == NetMode::Client;
        Fail(hasLeft ? "" : "Not connected: " + why.text);
    });
}

std::string ArenaScreens::WriteLogin(const std::string& password) const
{
    Url login;
    if (const std::string& name = ArenaSettings::Of(*this).playerName; !name.empty())
        login.options.emplace_back("Name", name);
    if (!password.empty())
        login.options.emplace_back("Password", password);
    return login.ToText();
}

void ArenaScreens::Play(Url url)
{
    std::erase_if(url.options, [](const auto& option) { return EqualsIgnoringCase(option.first, "Name"); });
    url.startTag.clear();
    auto depart = [this, text = url.ToText() + WriteLogin("")] { GetGameInstance().OpenLevel(text); };
    loading_ ? loading_->Show("Loading", GetMapTitle(url), depart) : depart();
}

void ArenaScreens::Join(const std::string& address, const std::string& password)
{
    auto depart = [this, text = std::string(Trim(address)) + WriteLogin(password)] {
        GetGameInstance().ConnectToServer(text);
    };
    loading_ ? loading_->Show("Joining", address, depart) : depart();
}

void ArenaScreens::Join(const SessionListing& listing, const std::string& password)
{
    auto depart = [this, listing, login = WriteLogin(password)] {
        GetGameInstance().GetOnlineSession().Join(listing, login);
    };
    loading_ ? loading_->Show("Joining", listing.name, depart) : depart();
}

void ArenaScreens::ReturnToMenu()
{
    auto depart = [this] {
        isMenuNext_ = true;
        GetGameInstance().OpenLevel("");
    };
    loading_ ? loading_->Show("Leaving", "", depart) : depart();
}

void ArenaScreens::PrepareWorld(World& world)
{
    if (&world != GetGameInstance().GetWorld())
        return;
    auto* mode = GetGameMode<GameMode>(world);
    isInMenu_ = std::exchange(isMenuNext_, false) && mode;
    if (isInMenu_)
        mode->matchSeconds = 0;
}

void ArenaScreens::EnterWorld(World& world)
{
    if (&world != GetGameInstance().GetWorld())
        return;
    if (loading_)
        loading_->Arrive();
    if (menu_)
        menu_->Close();
    if (!isInMenu_)
        return;
    for (const LocalPlayer* player : GetGameInstance().GetLocalPlayers())
        if (PlayerController* controller = player->GetController())
        {
            const Handle<Pawn> runner = controller->GetPawn();
            GetGameMode(world)->StartSpectating(*controller);
            if (runner)
                runner->Destroy();
            controller->SetViewTarget(world.SpawnActor<MenuCamera>());
        }
    menu_ = Open<MainMenu>(*this);
    if (menu_)
        menu_->notice = std::exchange(notice_, {});
}

void ArenaScreens::Fail(const std::string& reason)
{
    if (loading_)
        loading_->Hide();
    if (isMenuNext_)
        notice_ = reason;
    else if (menu_)
        menu_->notice = reason;
}

#include "src/ClassChoice.h"

#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/gameplay/GameModeBase.h>
#include <lantern/gameplay/Subsystems.h>
#include <lantern/object/ClassRegistry.h>

#include <algorithm>

namespace lantern
{
PlayerController* Player::GetController() const
{
    return controller_.Get();
}

int LocalPlayer::GetIndex() const
{
    const std::span<LocalPlayer* const> players = GetGameInstance(*this)->GetLocalPlayers();
    const auto found = std::ranges::find(players, this);
    return found == players.end() ? -1 : static_cast<int>(found - players.begin());
}

Result<LocalPlayer*> GameInstance::AddLocalPlayer(std::string_view options)
{
    detail::CheckNotInParallelTick("add a player");
    if (isDedicatedServer_)
        return Failure("a dedicated server has no local players");
    if (netMode_ == NetMode::Client)
        return Failure("a client plays with its first local player only");
    if (localPlayers_.size() >= MaxLocalPlayers)
        return Failure("there are {} local players already, which is the limit", MaxLocalPlayers);
    Url login = LN_TRY(Url::Parse(options));
    if (!login.host.empty() || !login.map.empty())
        return BadInput("'{}' names a place; a player's options start with '?' or '#'", options);

    auto& player = static_cast<LocalPlayer&>(GetHeap().Create(OrFrameworkClass(localPlayerClass)));
    const Handle<LocalPlayer> added = player;
    player.login_ = std::move(login);
    int seat = 0;
    while (std::ranges::contains(localPlayers_, seat, [](const LocalPlayer* each) { return each->input_.seat_; }))
        ++seat;
    player.input_.TakeSeat(*this, seat);
    localPlayers_.push_back(&player);
    Result<> joined = player.subsystems_.Populate(player, GetHeap(), ClassOf<LocalPlayerSubsystem>(),
                                                  GetServices().Get<ClassRegistry>().GetClasses());
    GameModeBase* mode = GetGameMode(*this);
    if (joined && added && mode && mode->acceptsLogins_ && !mode->GetWorld().IsEnding())
        joined = LogIn(player, *mode);
    if (joined && !added)
        return Failure("the player was removed while joining");
    if (joined)
        return &player;
    RemoveLocalPlayer(player);
    return std::unexpected(std::move(joined).error());
}

void GameInstance::RemoveLocalPlayer(LocalPlayer& player)
{
    detail::CheckNotInParallelTick("remove a player");
    if (std::erase(localPlayers_, &player) == 0)
        return;
    if (PlayerController* controller = player.GetController())
        controller->Destroy();
    player.subsystems_.DestroyDownTo(0);
    GetHeap().Destroy(player);
}

void GameInstance::LogInLocalPlayers(GameModeBase& mode)
{
    // A login's hooks may add and remove players, and those added log in at once.
    mode.acceptsLogins_ = true;
    for (const Handle<LocalPlayer>& player :
         std::vector<Handle<LocalPlayer>>(localPlayers_.begin(), localPlayers_.end()))
        if (const Result<> joined = player && !player->GetController() ? LogIn(*player, mode) : Result<>(); !joined)
            LogWarning("A local player could not join {}: {}", mode.GetUrl().map, joined.error().message);
}

Result<> GameInstance::LogIn(LocalPlayer& player, GameModeBase& mode)
{
    Url url = mode.GetUrl();
    if (player.GetIndex() > 0)
        std::erase_if(url.options, [](const auto& option) { return EqualsIgnoringCase(option.first, "Name"); });
    url.options.append_range(player.login_.options);
    if (!player.login_.startTag.empty())
        url.startTag = player.login_.startTag;
    return mode.DriveLogin(player, url);
}
}

#include "src/WorldContext.h"

#include "src/MissingClasses.h"
#include "src/server/MatchSet.h"

#include <lantern/core/Config.h>
#include <lantern/core/Log.h>
#include <lantern/engine/LaunchOptions.h>
#include <lantern/engine/detail/ClientInterface.h>
#include <lantern/engine/detail/EditorInterface.h>
#include <lantern/gameplay/LanSession.h>
#include <lantern/gameplay/Subsystems.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/scene/NavigationScene.h>
#include <lantern/world/Streaming.h>

namespace lantern
{
WorldContext::WorldContext(Engine& engine, const Class& gameInstanceClass, bool isMain, bool isDedicatedServer,
                           Match match)
    : engine_(engine),
      project_(engine.GetServices().Get<const ProjectDescriptor>()),
      services_(&engine.GetServices()),
      heap_(services_),
      game_(static_cast<GameInstance&>(heap_.Create(gameInstanceClass))),
      match_(match),
      isMain_(isMain)
{
    game_.isDedicatedServer_ = isDedicatedServer;
    services_.Set(&game_);
    services_.Set(this);
}

Result<const Class*> WorldContext::FindGameClass(const Engine& engine)
{
    const Services& services = engine.GetServices();
    ProjectDescriptor::Setting name = services.Get<const ProjectDescriptor>().gameInstance;
    if (const Config::Entry* entry = services.Get<Config>().Find("Engine.GameInstanceClass"))
        name = {entry->value, entry->origin};
    const Result<const Class*> type = ResolveOrStandIn(
        services.Get<ClassRegistry>(), name.value.empty() ? "GameInstance" : name.value, ClassOf<GameInstance>());
    return type ? type : InContext(name.origin, type.error());
}

Result<> WorldContext::Init()
{
    const detail::LogMatchScope scope = NameInLog();
    const std::span classes = engine_.GetServices().Get<ClassRegistry>().GetClasses();
    if (isMain_)
        engine_.SetService(&game_);
    game_.hasScreen_ = isMain_ && services_.Find<ClientInterface>();
    if (auto* editor = services_.Find<EditorInterface>())
        game_.hasScreen_ = LN_TRY(editor->OnGameStarting(game_, services_));
    LN_TRY(game_.subsystems_.Populate(game_, heap_, ClassOf<GameInstanceSubsystem>(), classes));
    hasInitialized_ = true;
    game_.Init();
    LN_TRY(CreateOnlineSession());
    if (auto* client = engine_.GetServices().Find<ClientInterface>(); client && isMain_)
        client->AttachViewport(game_);
    if (!game_.isDedicatedServer_ && game_.localPlayers_.empty())
        LN_TRY(game_.AddLocalPlayer());
    return {};
}

Result<> WorldContext::Start(std::string_view url)
{
    const detail::LogMatchScope scope = NameInLog();
    game_.OnStart();
    return Browse(url);
}

Result<> WorldContext::CreateOnlineSession()
{
    const Class* type = game_.onlineSessionClass ? game_.onlineSessionClass.Get() : &ClassOf<LanSession>();
    if (const Config::Entry* entry = services_.Get<Config>().Find("Engine.OnlineSessionClass"))
    {
        const Result<const Class*> named =
            services_.Get<ClassRegistry>().Resolve(entry->value, ClassOf<OnlineSession>());
        if (!named)
            return InContext(entry->origin, named.error());
        type = *named;
    }
    game_.onlineSession_ = static_cast<OnlineSession&>(heap_.Create(*type));
    game_.onlineSession_->game_ = project_.name;
    game_.onlineSession_->folder_ = isMain_ ? engine_.GetSavedFolder() : "";
    if (match_.number > 1)
        game_.onlineSession_->folder_ = Format("{}/Matches/{}", engine_.GetSavedFolder(), match_.number);
    return {};
}

void WorldContext::Stop()
{
    const auto reason = services_.Find<EditorInterface>() ? EndPlayReason::EndPlayInEditor : EndPlayReason::Quit;
    SetClient(nullptr);
    // The GameMode's EndPlay still sees every player.
    if (driver_)
        driver_->End(reason);
    SetServer(nullptr);
    EndWorld(reason);
}

bool WorldContext::EndMatch()
{
    Stop();
    hasEnded_ = true;
    LogInfo("The match has ended");
    return services_.Get<MatchSet>().List().empty();
}

void WorldContext::ForEachSubsystemSet(FunctionRef<void(SubsystemSet&, Object&, const Class&)> visit) const
{
    visit(game_.subsystems_, game_, ClassOf<GameInstanceSubsystem>());
    // A subsystem that starts may add a player.
    for (LocalPlayer* player : std::vector(game_.localPlayers_))
        visit(player->subsystems_, *player, ClassOf<LocalPlayerSubsystem>());
}

WorldContext::~WorldContext()
{
    const detail::LogMatchScope scope = NameInLog();
    Stop();
    if (hasInitialized_)
        game_.Shutdown();
    while (!game_.localPlayers_.empty())
        game_.RemoveLocalPlayer(*game_.localPlayers_.back());
    if (auto* client = engine_.GetServices().Find<ClientInterface>(); client && isMain_)
        client->DetachViewport(game_);
    if (auto* editor = services_.Find<EditorInterface>())
        editor->OnGameEnding(game_);
    game_.subsystems_.DestroyDownTo(0);
    if (isMain_)
        engine_.SetService<GameInstance>(nullptr);
    heap_.Clear();
}

void WorldContext::EndWorld(EndPlayReason reason)
{
    travel_.reset();
    travellers_.reset();
    if (!driver_)
        return;
    driver_->End(reason);
    if (game_.world_)
        engine_.onWorldEnded.Broadcast(driver_->GetWorld());
    driver_.reset();
}

void WorldContext::ApplyRequests(bool waits)
{
    if (hasEnded_)
        return;
    const detail::LogMatchScope scope = NameInLog();
    if (std::exchange(game_.wantsExit_, false))
    {
        if (HasSiblings() ? EndMatch() : isMain_)
            engine_.RequestExit();
        else
            hasEnded_ = true;
        if (hasEnded_)
            return;
    }
    if (const std::optional<Disconnection> why = std::exchange(game_.disconnection_, std::nullopt))
    {
        SetClient(nullptr);
        game_.OnDisconnected(*why);
        engine_.onDisconnected.Broadcast(game_, *why);
    }

    Result<> travelled;
    if (const std::optional<std::string> url = std::exchange(game_.pendingTravel_, std::nullopt))
        travelled = game_.isPendingTravelSeamless_ ? BeginSeamlessTravel(*url) : Browse(*url);
    if (travelled && travel_)
    {
        const bool isFollowing = IsFollowingServer();
        travelled = ContinueTravel(waits);
        if (!travelled && isFollowing)
            return EndConnection({DisconnectCode::MissingContent,
                                  "the server's map cannot be loaded here: " + travelled.error().message});
    }
    if (driver_ && waits)
        driver_->GetWorld().GetStreaming().Flush();
    if (driver_ && (waits || engine_.GetServices().Get<const LaunchOptions>().fixedDt))
        NavigationScene::Of(driver_->GetWorld()).Flush();
    if (travelled)
        return;
    if (driver_)
        LogError("Travel failed, and the present map goes on: {}", travelled.error().message);
    else if (isMain_ && !HasSiblings())
        engine_.ExitWithError(travelled.error());
    else
        LogError("A game has no map: {}", travelled.error().message);
    game_.OnTravelFailed(travelled.error());
    engine_.onTravelFailed.Broadcast(game_, travelled.error());
    if (HasSiblings() && !driver_ && !game_.pendingTravel_ && EndMatch())
        engine_.ExitWithError(travelled.error());
}
}

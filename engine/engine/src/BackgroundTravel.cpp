#include "src/MapNames.h"
#include "src/WorldContext.h"
#include "src/net/NetClient.h"
#include "src/net/NetServer.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/core/TaskPool.h>
#include <lantern/core/detail/Diagnostics.h>
#include <lantern/core/detail/Tape.h>
#include <lantern/gameplay/detail/Travellers.h>
#include <lantern/world/detail/Maps.h>

namespace lantern
{
/// A seamless travel, or any of a client's, whose connection must not wait for it. The files are read while the old map
/// plays, so that a bad one leaves it playing. The models are loaded in the transition map, if there is one, so that
/// two maps' are never held at once.
struct WorldContext::BackgroundTravel
{
    Url url;
    std::string transitionPath; ///< Empty unless it is seamless.
    bool followsServer = false;
    std::vector<net::NetId> kept;
    Result<detail::MapFiles> maps;
    Result<detail::MapFiles> transitionMaps;
    std::vector<detail::NamedAsset> assets;
    std::optional<Result<>> assetsLoaded;
    std::shared_ptr<BackgroundTravel>
        interrupted; ///< Goes on if this is refused, so nobody is left in the transition map.
    std::optional<detail::BackgroundJob> job;
};

Result<> WorldContext::BeginSeamlessTravel(std::string_view text)
{
    const GameModeBase* mode = driver_ ? GetGameMode(driver_->GetWorld()) : nullptr;
    Url url = LN_TRY(Resolve(text));
    // A world cannot start or stop being a server's.
    if (!mode || !url.host.empty() || (server_ != nullptr) != (game_.isDedicatedServer_ || url.IsOptionOn("listen")))
        return Browse(text);
    const Result<std::string> transition =
        ResolveMap(services_.Get<FileSystem>(),
                   mode->transitionMap.empty() ? GetDefaults<GameModeBase>().transitionMap : mode->transitionMap);
    if (!transition)
        return InContext(Format("the TransitionMap of {}", mode->GetClass().GetName()), transition.error());
    SetClient(nullptr);
    ReadInBackground(std::make_shared<BackgroundTravel>(std::move(url), *transition));
    return {};
}

void WorldContext::FollowServer(const net::Welcome& welcome)
{
    const bool canKeep = driver_ && game_.netMode_ == NetMode::Client;
    ReadInBackground(std::make_shared<BackgroundTravel>(Url{.map = welcome.map}, canKeep ? welcome.transitionMap : "",
                                                        true, welcome.kept));
}

bool WorldContext::IsFollowingServer() const
{
    return travel_ && travel_->followsServer;
}

void WorldContext::ReadInBackground(std::shared_ptr<BackgroundTravel> travel)
{
    if (travellers_ && travel_ && !travel->followsServer)
        travel->interrupted = travel_->interrupted ? travel_->interrupted : travel_;
    travel_ = std::move(travel);
    travel_->job.emplace(services_.Get<TaskPool>(),
                         [&reading = *travel_, &files = services_.Get<FileSystem>()](const std::atomic<bool>&) {
                             reading.maps = detail::ReadMapFiles(files, reading.url.map);
                             if (!reading.transitionPath.empty())
                                 reading.transitionMaps = detail::ReadMapFiles(files, reading.transitionPath);
                         });
}

Result<> WorldContext::ContinueTravel(bool waits)
{
    if (waits)
        travel_->job->Wait();
    if (!detail::HasFinished(services_.Find<detail::Tape>(), *travel_->job))
        return {};
    // It is over, unless it is put back below.
    const std::shared_ptr<BackgroundTravel> travel = std::exchange(travel_, std::shared_ptr(travel_->interrupted));
    if (travel->followsServer && !client_)
        return {};
    const detail::Activity activity("travelling to", travel->url.map);
    if (!travel->maps || !travel->transitionMaps)
        return std::unexpected(travel->maps ? travel->transitionMaps.error() : travel->maps.error());
    if (travel->assetsLoaded)
        return FinishTravel(*travel);

    travel->assets = LN_TRY(Rehearse(*travel->maps, travel->followsServer ? nullptr : &travel->url));
    travel_ = travel->interrupted = nullptr;
    if (!travel->transitionPath.empty() && !travellers_)
        LN_TRY(EnterTransitionMap(*travel));
    else if (server_ && !travel->followsServer)
        server_->BeginTravel(travel->url.map, travel->transitionPath,
                             travellers_->ListForTransition(driver_->GetWorld()));
    travel->job.emplace(services_.Get<TaskPool>(), [&loading = *travel, &manager = services_.Get<AssetManager>()](
                                                       const std::atomic<bool>& isCancelled) {
        loading.assetsLoaded = detail::LoadAssets(manager, loading.assets, isCancelled);
    });
    travel_ = travel;
    return {};
}

Result<> WorldContext::FinishTravel(const BackgroundTravel& travel)
{
    LN_TRY(Result<>(*travel.assetsLoaded));
    if (travel.transitionPath.empty())
    {
        {
            const TraceScope trace("lifecycle", "PreLoadMap");
            AnnounceLeaving(travel.url);
            SetServer(nullptr);
            EndWorld(EndPlayReason::LevelTransition);
        }
        return EnterMap(travel.url, *travel.maps, nullptr);
    }
    const std::shared_ptr<Travellers> travellers = std::move(travellers_);
    driver_->ClearForTravel(travellers->ListForArrival(driver_->GetWorld()));
    return EnterMap(travel.url, *travel.maps, travellers.get());
}

Result<> WorldContext::EnterTransitionMap(const BackgroundTravel& travel)
{
    const detail::MapFiles& maps = *travel.transitionMaps;
    auto& manager = services_.Get<AssetManager>();
    std::vector<detail::NamedAsset> assets = LN_TRY(Rehearse(maps, nullptr));
    LN_TRY(detail::LoadAssets(manager, assets));

    const TraceScope trace("lifecycle", "EnterTransitionMap");
    World& world = driver_->GetWorld();
    AnnounceLeaving(travel.url);
    travellers_ = std::make_shared<Travellers>();
    if (GameModeBase* mode = GetGameMode(world))
        travellers_->Gather(*mode);
    for (const net::NetId id : travel.kept)
        travellers_->Add(world.GetWorldServices().Get<net::ReplicationClient>().FindActor(id));
    const std::vector<Handle<Actor>> kept = travellers_->ListForTransition(world);
    if (server_)
        server_->BeginTravel(travel.url.map, travel.transitionPath, kept);
    driver_->ClearForTravel(kept);
    Result<> loaded = InitWorld(maps).and_then([&] { return detail::LoadSublevels(world, maps); }).and_then([&] {
        return detail::LoadLevelAssets(world);
    });
    if (!loaded)
    {
        EndWorld(EndPlayReason::LevelTransition);
        return loaded;
    }
    driver_->AdvanceTo(detail::PlayPhase::Initialized);
    world.GetSettings().NotifyBeginPlay();
    manager.ReleaseUnused();
    return {};
}
}

#include "src/MapNames.h"
#include "src/WorldContext.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/core/TaskPool.h>
#include <lantern/core/detail/BackgroundJob.h>
#include <lantern/core/detail/Diagnostics.h>
#include <lantern/gameplay/detail/Travellers.h>
#include <lantern/world/detail/Maps.h>

namespace lantern
{
/// The files are read while the old map plays, so that a bad one leaves it playing. The models are loaded in the
/// transition map, so that two maps' are never held at once.
struct WorldContext::SeamlessTravel
{
    Url url;
    std::string transitionPath;
    Result<detail::MapFiles> maps;
    Result<detail::MapFiles> transitionMaps;
    std::vector<detail::NamedAsset> assets;
    std::optional<Result<>> assetsLoaded;
    std::shared_ptr<SeamlessTravel> interrupted; ///< Goes on if this fails, so nobody is left in the transition map.
    std::optional<detail::BackgroundJob> job;
};

Result<> WorldContext::BeginSeamlessTravel(std::string_view text)
{
    const GameModeBase* mode = driver_ ? GetGameMode(driver_->GetWorld()) : nullptr;
    if (!mode)
        return Browse(text);
    const auto& files = engine_.GetServices().Get<FileSystem>();
    Url url = LN_TRY(Resolve(text));
    const Result<std::string> transition = ResolveMap(
        files, mode->transitionMap.empty() ? GetDefaults<GameModeBase>().transitionMap : mode->transitionMap);
    if (!transition)
        return InContext(Format("the TransitionMap of {}", mode->GetClass().GetName()), transition.error());
    const auto earlier = std::exchange(travel_, std::make_shared<SeamlessTravel>(std::move(url), *transition));
    if (travellers_ && earlier)
        travel_->interrupted = earlier->interrupted ? earlier->interrupted : earlier;
    travel_->job.emplace(engine_.GetServices().Get<TaskPool>(), [&travel = *travel_, &files](const std::atomic<bool>&) {
        travel.maps = detail::ReadMapFiles(files, travel.url.map);
        travel.transitionMaps = detail::ReadMapFiles(files, travel.transitionPath);
    });
    return {};
}

Result<> WorldContext::ContinueSeamlessTravel(bool waits)
{
    if (waits)
        travel_->job->Wait();
    if (!travel_->job->IsDone())
        return {};
    // It is over, unless it is put back below.
    const std::shared_ptr<SeamlessTravel> travel = std::exchange(travel_, std::shared_ptr(travel_->interrupted));
    const detail::Activity activity("travelling to", travel->url.map);
    if (!travel->maps || !travel->transitionMaps)
        return std::unexpected(travel->maps ? travel->transitionMaps.error() : travel->maps.error());

    if (travel->assetsLoaded)
    {
        LN_TRY(std::move(*travel->assetsLoaded));
        travel_ = travel->interrupted = nullptr;
        const std::shared_ptr<Travellers> travellers = std::move(travellers_);
        driver_->ClearForTravel(travellers->ListForArrival(driver_->GetWorld()));
        return EnterMap(travel->url, *travel->maps, travellers.get());
    }

    travel->assets = LN_TRY(Rehearse(travel->url, *travel->maps));
    if (!travellers_)
        LN_TRY(EnterTransitionMap(travel->url, *travel->transitionMaps));
    travel->job.emplace(engine_.GetServices().Get<TaskPool>(),
                        [&loading = *travel,
                         &manager = engine_.GetServices().Get<AssetManager>()](const std::atomic<bool>& isCancelled) {
                            loading.assetsLoaded = detail::LoadAssets(manager, loading.assets, isCancelled);
                        });
    travel_ = travel;
    return {};
}

Result<> WorldContext::EnterTransitionMap(const Url& url, const detail::MapFiles& maps)
{
    auto& manager = engine_.GetServices().Get<AssetManager>();
    std::vector<detail::NamedAsset> assets = LN_TRY(Rehearse(url, maps));
    LN_TRY(detail::LoadAssets(manager, assets));

    const TraceScope trace("lifecycle", "EnterTransitionMap");
    World& world = driver_->GetWorld();
    AnnounceLeaving(url);
    travellers_ = std::make_shared<Travellers>();
    if (GameModeBase* mode = GetGameMode(world))
        travellers_->Gather(*mode);
    driver_->ClearForTravel(travellers_->ListForTransition(world));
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

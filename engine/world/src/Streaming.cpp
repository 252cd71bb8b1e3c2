#include "src/MapReader.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Log.h>
#include <lantern/core/TaskPool.h>
#include <lantern/core/detail/BackgroundJob.h>
#include <lantern/core/detail/Diagnostics.h>
#include <lantern/core/detail/Tape.h>
#include <lantern/world/Streaming.h>

#include <algorithm>
#include <ranges>

namespace lantern
{
struct Streaming::LevelRequest
{
    enum class Stage
    {
        Parsing,
        ReadingActors,
        LoadingAssets,
        Loaded,
    };

    std::string path;
    Stage stage = Stage::Parsing;
    bool isWanted = true;
    std::vector<std::string> levelPaths; ///< Its own and its sublevels', which another request may share.
    std::vector<Level*> arriving;
    Result<detail::MapFiles> maps;
    std::size_t nextMap = 0;
    std::optional<MapReader> reader;
    Result<> assetsLoaded;
    std::optional<detail::BackgroundJob> job;
};

struct Streaming::ModelRequest
{
    LifetimeId owner;
    SoftAssetPath path;
    std::function<void(Result<AssetPath>)> onLoaded;
    Result<std::shared_ptr<const Model>> model;
    std::optional<detail::BackgroundJob> job;
};

namespace
{
bool IsOver(const World& world, const std::optional<detail::BackgroundJob>& job, bool waits)
{
    if (job && waits)
        job->Wait();
    return !job || detail::HasFinished(world.GetWorldServices().Find<detail::Tape>(), *job);
}
}

Streaming::Streaming(World& world) : world_(world) {}

Streaming::~Streaming() = default;

Streaming::LevelRequest* Streaming::FindRequest(std::string_view path) const
{
    // One that was given up half way cannot be taken up again.
    for (const auto& request : levels_)
        if (request->path == detail::GetLevelPath(path) &&
            (request->isWanted || request->stage == LevelRequest::Stage::Loaded))
            return request.get();
    return nullptr;
}

void Streaming::LoadLevel(std::string_view path)
{
    detail::CheckNotInParallelTick("load a level");
    if (LevelRequest* known = FindRequest(path))
    {
        known->isWanted = true;
        return;
    }
    LevelRequest& request = *levels_.emplace_back(std::make_unique<LevelRequest>());
    request.path = detail::GetLevelPath(path);
    request.job.emplace(world_.services_.Get<TaskPool>(),
                        [&request, &files = world_.services_.Get<FileSystem>(), whole = std::string(path)](
                            const std::atomic<bool>&) { request.maps = detail::ReadMapFiles(files, whole); });
}

void Streaming::UnloadLevel(std::string_view path)
{
    detail::CheckNotInParallelTick("unload a level");
    if (LevelRequest* request = FindRequest(path))
        request->isWanted = false;
    else if (world_.FindLevel(path))
        LogWarning("{} stays, since only what LoadLevel asked for can be unloaded", path);
    else if (!world_.services_.Get<FileSystem>().Exists(Format("{}.lmap", detail::GetLevelPath(path))))
        LogWarning("{} cannot be unloaded: there is no such map", path);
}

bool Streaming::IsLoading(std::string_view path) const
{
    const LevelRequest* request = FindRequest(path);
    return request && request->stage != LevelRequest::Stage::Loaded;
}

void Streaming::LoadOwnedModel(LifetimeId owner, SoftAssetPath path, std::function<void(Result<AssetPath>)> onLoaded)
{
    detail::CheckNotInParallelTick("load a model");
    ModelRequest& request = *models_.emplace_back(std::make_unique<ModelRequest>(owner, path, std::move(onLoaded)));
    request.job.emplace(world_.services_.Get<TaskPool>(),
                        [&request, &assets = world_.services_.Get<AssetManager>()](const std::atomic<bool>&) {
                            request.model = assets.LoadModel(request.path.GetText());
                        });
}

// What a hook asks for in here waits for the next frame, so that one which asks again and again cannot hang it.
void Streaming::Update()
{
    const bool waits = std::exchange(wantsFlush_, false);
    if (levels_.empty() && models_.empty())
        return;
    const TraceScope trace("frame", "Streaming");
    UpdateModels(waits);
    DropUnwanted(waits);
    for (std::size_t index = 0, left = levels_.size(); left > 0; --left)
    {
        LevelRequest& request = *levels_[index++];
        if (request.stage == LevelRequest::Stage::Loaded)
            continue;
        const detail::Activity activity("streaming the level", request.path);
        const Result<bool> isReady = request.isWanted ? Advance(request, waits) : false;
        if (isReady == false)
            return;
        if (isReady)
        {
            Show(request);
            continue;
        }
        const std::unique_ptr<LevelRequest> failed = std::move(levels_[--index]);
        levels_.erase(levels_.begin() + static_cast<std::ptrdiff_t>(index));
        Drop(*failed);
        LogError("{} could not be streamed in: {}", failed->path, isReady.error().message);
        onLevelFailed.Broadcast(failed->path, isReady.error());
    }
}

void Streaming::UpdateModels(bool waits)
{
    for (std::size_t index = 0, count = models_.size(); index < count && IsOver(world_, models_[index]->job, waits);
         ++index)
    {
        ModelRequest& request = *models_[index];
        if (!request.job)
            continue;
        request.job.reset();
        // One request is enough to hold a model for its owner.
        for (const auto& earlier : std::span(models_).first(index))
            if (earlier->owner == request.owner && earlier->path == request.path)
                earlier->owner = {};
        if (const auto onLoaded = std::move(request.onLoaded); request.owner.IsAlive())
            onLoaded(request.model.transform([&](const auto&) { return AssetPath(request.path.GetText()); }));
    }
    std::erase_if(models_, [](const auto& each) { return !each->job && (!each->model || !each->owner.IsAlive()); });
}

void Streaming::DropUnwanted(bool waits)
{
    for (std::size_t index = 0; index < levels_.size(); ++index)
    {
        LevelRequest& request = *levels_[index];
        if (request.isWanted)
            continue;
        if (request.job)
            request.job->Cancel();
        if (!IsOver(world_, request.job, waits))
            continue;
        const std::unique_ptr<LevelRequest> dropped = std::move(levels_[index]);
        levels_.erase(levels_.begin() + static_cast<std::ptrdiff_t>(index--));
        Drop(*dropped);
        if (dropped->stage == LevelRequest::Stage::Loaded && !world_.FindLevel(dropped->path))
            onLevelUnloaded.Broadcast(dropped->path);
    }
}

Result<bool> Streaming::Advance(LevelRequest& request, bool waits)
{
    using enum LevelRequest::Stage;
    if (request.stage == Parsing && IsOver(world_, request.job, waits))
    {
        request.job.reset();
        if (!request.maps)
            return std::unexpected(request.maps.error());
        for (const detail::MapFile& map : *request.maps)
            request.levelPaths.push_back(map.path);
        request.stage = ReadingActors;
    }
    if (request.stage == ReadingActors && LN_TRY(ReadActors(request, waits ? SIZE_MAX : ActorsPerFrame)))
    {
        request.stage = LoadingAssets;
        request.job.emplace(
            world_.services_.Get<TaskPool>(),
            [&request, &assets = world_.services_.Get<AssetManager>()](const std::atomic<bool>& isCancelled) {
                // Freeing a large file's values takes a while too.
                request.maps = {};
                for (Level* level : request.arriving)
                    if (request.assetsLoaded)
                        request.assetsLoaded = detail::LoadAssets(assets, level->assets_, isCancelled);
            });
    }
    if (request.stage != LoadingAssets || !IsOver(world_, request.job, waits))
        return false;
    request.job.reset();
    return request.assetsLoaded.transform([] { return true; });
}

Result<bool> Streaming::ReadActors(LevelRequest& request, std::size_t actorCount)
{
    for (; request.nextMap < request.maps->size(); ++request.nextMap)
    {
        const detail::MapFile& map = (*request.maps)[request.nextMap];
        if (!request.reader && world_.FindLevel(map.path))
            continue;
        if (!request.reader)
        {
            if (world_.levels_.size() == detail::MaxLevels)
                return BadInput("{}: a world has at most {} levels", map.file, detail::MaxLevels);
            Level& level = *request.arriving.emplace_back(&world_.AddLevel());
            level.isStreamed_ = level.isArriving_ = true;
            ++world_.arrivingLevels_;
            request.reader.emplace(world_, level, map);
        }
        if (!LN_TRY(request.reader->Read(actorCount)))
            return false;
        request.reader.reset();
    }
    return true;
}

void Streaming::Show(LevelRequest& request)
{
    request.stage = LevelRequest::Stage::Loaded;
    const std::vector<Level*> arrived = std::exchange(request.arriving, {});
    for (Level* level : arrived)
    {
        level->isArriving_ = false;
        --world_.arrivingLevels_;
    }
    for (auto phase = detail::PlayPhase::Created; phase < world_.phase_;)
    {
        phase = static_cast<detail::PlayPhase>(std::to_underlying(phase) + 1);
        for (const Level* level : arrived)
            level->ForEachActor([&](Actor& actor) { actor.CatchUp(phase); });
    }
    onLevelLoaded.Broadcast(*world_.FindLevel(request.path));
}

void Streaming::Drop(const LevelRequest& request)
{
    std::vector<Level*> leaving;
    for (Level* level : world_.levels_ | std::views::reverse)
    {
        const auto listsIt = [&](const auto& other) { return std::ranges::contains(other->levelPaths, level->path_); };
        if (level->isStreamed_ && listsIt(&request) && std::ranges::none_of(levels_, listsIt))
            leaving.push_back(level);
    }
    for (const Level* level : leaving)
        for (Actor* const& actor : level->actors_ | std::views::reverse)
            if (actor)
                actor->TearDown(EndPlayReason::RemovedFromWorld);
    for (Level* level : leaving)
        world_.RemoveLevel(*level);
    world_.services_.Get<AssetManager>().ReleaseUnused();
}

void Streaming::ForgetLevels()
{
    levels_.clear();
}
}

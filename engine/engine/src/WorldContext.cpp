#include "src/WorldContext.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>
#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/Diagnostics.h>
#include <lantern/engine/LaunchOptions.h>
#include <lantern/engine/detail/ClientInterface.h>
#include <lantern/gameplay/GameModeBase.h>
#include <lantern/gameplay/Subsystems.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/scene/PhysicsScene.h>
#include <lantern/world/detail/Maps.h>

namespace lantern
{
using detail::LifecycleTrace;
using detail::PlayPhase;

WorldContext::WorldContext(Engine& engine, const Class& gameInstanceClass)
    : engine_(engine),
      project_(engine.GetServices().Get<const ProjectDescriptor>()),
      game_(static_cast<GameInstance&>(engine.GetHeap().Create(gameInstanceClass)))
{
    game_.isDedicatedServer_ = engine.GetOptions().isServer;
}

Result<> WorldContext::Init()
{
    const std::span classes = engine_.GetServices().Get<ClassRegistry>().GetClasses();
    engine_.SetService(&game_);
    LN_TRY(game_.subsystems_.Populate(game_, engine_.GetHeap(), ClassOf<GameInstanceSubsystem>(), classes));
    hasInitialized_ = true;
    game_.Init();
    if (auto* client = engine_.GetServices().Find<ClientInterface>())
        client->AttachViewport(game_);
    if (!game_.isDedicatedServer_ && game_.localPlayers_.empty())
        LN_TRY(game_.AddLocalPlayer());
    return {};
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
    EndWorld(EndPlayReason::Quit);
    if (hasInitialized_)
        game_.Shutdown();
    while (!game_.localPlayers_.empty())
        game_.RemoveLocalPlayer(*game_.localPlayers_.back());
    if (auto* client = engine_.GetServices().Find<ClientInterface>())
        client->DetachViewport(game_);
    game_.subsystems_.DestroyDownTo(0);
    engine_.SetService<GameInstance>(nullptr);
    DestroyObject(game_);
    engine_.GetHeap().FreeDestroyed();
}

void WorldContext::EndWorld(EndPlayReason reason)
{
    if (!driver_)
        return;
    driver_->End(reason);
    if (game_.world_)
        engine_.onWorldEnded.Broadcast(driver_->GetWorld());
    driver_.reset();
}

void WorldContext::ApplyRequests()
{
    if (std::exchange(game_.wantsExit_, false))
        engine_.RequestExit();
    if (const std::optional<std::string> reason = std::exchange(game_.disconnectReason_, std::nullopt))
    {
        game_.OnDisconnected(*reason);
        engine_.onDisconnected.Broadcast(*reason);
    }
    const std::optional<std::string> url = std::exchange(game_.pendingTravel_, std::nullopt);
    const Result<> travelled = url ? Browse(*url) : Result<>();
    if (travelled)
        return;
    if (driver_)
        LogError("Travel failed, and the present map goes on: {}", travelled.error().message);
    else
        engine_.ExitWithError(travelled.error());
    game_.OnTravelFailed(travelled.error());
    engine_.onTravelFailed.Broadcast(travelled.error());
}

Result<> WorldContext::Browse(std::string_view text)
{
    Url url = LN_TRY(Url::Parse(text));
    if (!url.host.empty())
        return BadInput("cannot connect to {}: this version of Lantern has no networking", url.host);
    if (url.IsOptionOn("listen"))
        LogWarning("Nobody can join: this version of Lantern has no networking");
    LN_TRY(GameModeBase::CheckOptions(url));

    if (!url.map.empty())
        url.map = LN_TRY(ResolveMap(url.map));
    else
    {
        // The project's default is a URL too, whose options give way to those asked for.
        const bool isForServer = game_.isDedicatedServer_ && !project_.serverDefaultMap.value.empty();
        const ProjectDescriptor::Setting& setting = isForServer ? project_.serverDefaultMap : project_.defaultMap;
        const Result<Url> fallback = Url::Parse(setting.value);
        const Result<std::string> map = fallback.and_then(
            [&](const Url& parsed) { return ResolveMap(parsed.map.empty() ? "/Engine/Maps/Empty" : parsed.map); });
        if (!map)
            return InContext(setting.origin, map.error());
        url.map = *map;
        url.options.insert(url.options.begin(), fallback->options.begin(), fallback->options.end());
        if (url.startTag.empty())
            url.startTag = fallback->startTag;
    }
    return LoadMap(url);
}

Result<std::string> WorldContext::ResolveMap(const std::string& name) const
{
    const auto& files = engine_.GetServices().Get<FileSystem>();
    const auto isMap = [](std::string_view path) { return EqualsIgnoringCase(GetExtension(path), ".lmap"); };
    const auto withoutExtension = [&](const std::string& path) {
        return isMap(path) ? path.substr(0, path.size() - GetExtension(path).size()) : path;
    };
    std::string wanted = withoutExtension(name);
    const bool isPath = wanted.starts_with('/');
    if (isPath && files.Exists(wanted + ".lmap"))
        return wanted;

    std::vector<std::string> maps;
    std::vector<std::string> matches;
    for (const std::string& file : files.ListFilesBelow("/Game"))
    {
        const std::string map = withoutExtension(file);
        if (!isMap(file))
            continue;
        maps.emplace_back(isPath ? std::string_view(map) : GetFileName(map));
        if (isPath ? map == wanted : ToLower(map).ends_with(ToLower("/" + wanted)))
            matches.push_back(file == map + ".lmap" ? map : file);
    }
    if (matches.size() == 1)
        return matches.front();
    if (matches.size() > 1)
        return BadInput("several maps are named '{}': {}; give the whole path", name, Join(matches, ", "));
    return BadInput("{}: there is no such map{}{}", isPath ? files.Describe(wanted + ".lmap") : name,
                    isPath ? " as " + wanted : Format(" in {}, and no such project", files.Describe("/Game")),
                    Suggest(wanted, std::vector<std::string_view>(maps.begin(), maps.end())));
}

Result<const Class*> WorldContext::ChooseGameMode(const World& world, const Url& url) const
{
    const auto resolve = [&](const std::string& name, std::string_view origin) {
        const auto type = engine_.GetServices().Get<ClassRegistry>().Resolve(name, ClassOf<GameModeBase>());
        return type ? type : InContext(origin, type.error());
    };
    if (const std::optional<std::string> name = url.FindOption("game"))
        return resolve(*name, "the URL's ?game");
    if (const SubclassOf<GameRules> type = world.GetSettings().gameMode)
        return resolve(std::string(type->GetName()), url.map);
    if (!project_.gameMode.value.empty())
        return resolve(project_.gameMode.value, project_.gameMode.origin);
    return &ClassOf<GameModeBase>();
}

// Loads the map into a world that is thrown away, and in which no hook runs, to learn whether it would load.
Result<> WorldContext::Rehearse(const Url& url) const
{
    WorldDriver scratch(engine_.GetHeap());
    LN_TRY(detail::LoadPersistentLevel(scratch.GetWorld(), url.map));
    scratch.Initialize();
    LN_TRY(ChooseGameMode(scratch.GetWorld(), url));
    return detail::LoadSublevelsAndAssets(scratch.GetWorld());
}

Result<> WorldContext::LoadMap(const Url& url)
{
    const detail::Activity activity("loading the map", url.map);
    {
        const TraceScope trace("lifecycle", "PreLoadMap");
        if (driver_)
            LN_TRY(Rehearse(url));
        if (GameModeBase* mode = GetGameMode(game_))
            mode->OnFrameworkLeaveMap();
        engine_.onPreLoadMap.Broadcast(url);
        EndWorld(EndPlayReason::LevelTransition);
    }
    if (Result<> built = BuildWorld(url); !built)
    {
        EndWorld(EndPlayReason::LevelTransition);
        return built;
    }
    World& world = driver_->GetWorld();
    engine_.GetServices().Get<AssetManager>().ReleaseUnused();
    LogInfo("Playing {} with {} actors", url.map, world.CountActors());

    const TraceScope trace("lifecycle", "PostLoadMap");
    game_.OnMapLoaded(world);
    engine_.onPostLoadMap.Broadcast(world);
    return {};
}

Result<> WorldContext::BuildWorld(const Url& url)
{
    const auto step = [](std::string_view name, const auto& work) {
        const TraceScope trace("lifecycle", name);
        return work();
    };
    step("PreloadContent", [&] { game_.PreloadContent(url); });
    driver_ = std::make_unique<WorldDriver>(engine_.GetHeap());
    World& world = driver_->GetWorld();
    LN_TRY(step("LoadWorld", [&] { return detail::LoadPersistentLevel(world, url.map); }));
    LN_TRY(step("InitWorld", [&] {
        game_.world_ = world;
        world.GetWorldServices().Set(&game_);
        driver_->Initialize();
        PhysicsScene::AddTo(world);
        engine_.onInitWorld.Broadcast(world);
        return driver_->CreateSubsystems(engine_.GetServices().Get<ClassRegistry>().GetClasses());
    }));
    GameModeBase& mode = *LN_TRY(step("CreateGameMode", [&] {
        return ChooseGameMode(world, url).transform([&](const Class* type) {
            return world.SpawnActor<GameModeBase>(*type);
        });
    }));
    world.GetWorldServices().Set(&mode);
    LN_TRY(step("LoadSublevels", [&] { return detail::LoadSublevelsAndAssets(world); }));

    driver_->AdvanceTo(PlayPhase::Constructed);
    mode.DriveInitGame(url);
    driver_->AdvanceTo(PlayPhase::Initialized);
    step("OnWorldInitializedActors", [&] { engine_.onWorldInitializedActors.Broadcast(world); });
    game_.LogInLocalPlayers(mode);
    driver_->StartPlay(mode);
    return {};
}
}

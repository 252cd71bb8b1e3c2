#include "src/MapNames.h"
#include "src/MissingClasses.h"
#include "src/WorldContext.h"
#include "src/net/NetClient.h"
#include "src/net/NetServer.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/core/Log.h>
#include <lantern/core/detail/Diagnostics.h>
#include <lantern/gameplay/detail/Travellers.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/object/GarbageCollector.h>
#include <lantern/scene/NavigationScene.h>
#include <lantern/scene/PhysicsScene.h>
#include <lantern/world/detail/Maps.h>

namespace lantern
{
namespace
{
auto TraceStep(std::string_view name, const auto& work)
{
    const TraceScope trace("lifecycle", name);
    return work();
}
}

Result<> WorldContext::Browse(std::string_view text)
{
    const Url url = LN_TRY(Resolve(text));
    return url.host.empty() ? LoadMap(url) : Connect(url);
}

Result<Url> WorldContext::Resolve(std::string_view text) const
{
    const auto& files = engine_.GetServices().Get<FileSystem>();
    Url url = LN_TRY(Url::Parse(text));
    if (!url.host.empty())
        return url;
    LN_TRY(GameModeBase::CheckOptions(url));

    if (!url.map.empty())
        url.map = LN_TRY(ResolveMap(files, url.map, !driver_));
    else
    {
        // The project's default is a URL too, whose options give way to those asked for.
        const bool isForServer = game_.isDedicatedServer_ && !project_.serverDefaultMap.value.empty();
        const ProjectDescriptor::Setting& setting = isForServer ? project_.serverDefaultMap : project_.defaultMap;
        const Result<Url> fallback = Url::Parse(setting.value);
        const Result<std::string> map = fallback.and_then([&](const Url& parsed) {
            return ResolveMap(files, parsed.map.empty() ? "/Engine/Maps/Empty" : parsed.map);
        });
        if (!map)
            return InContext(setting.origin, map.error());
        url.map = *map;
        url.options.insert(url.options.begin(), fallback->options.begin(), fallback->options.end());
        if (url.startTag.empty())
            url.startTag = fallback->startTag;
    }
    // A server that goes on must not be opened to all by a URL that does not mention the password.
    const bool staysServer = server_ && (game_.isDedicatedServer_ || url.IsOptionOn("listen"));
    const GameModeBase* mode = staysServer && driver_ ? GetGameMode(driver_->GetWorld()) : nullptr;
    if (const GameSession* session = mode ? mode->GetGameSession() : nullptr;
        session && !session->password.empty() && !url.FindOption("Password"))
        url.options.emplace_back("Password", session->password);
    return url;
}

Result<const Class*> WorldContext::ChooseGameMode(const World& world, const Url& url) const
{
    const auto resolve = [&](const std::string& name, std::string_view origin) {
        const auto type = ResolveOrStandIn(engine_.GetServices().Get<ClassRegistry>(), name, ClassOf<GameModeBase>());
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
// With a URL, its GameMode is looked for too.
Result<std::vector<detail::NamedAsset>> WorldContext::Rehearse(const detail::MapFiles& maps, const Url* url) const
{
    WorldDriver scratch(game_.GetHeap());
    LN_TRY(detail::LoadPersistentLevel(scratch.GetWorld(), maps));
    scratch.Initialize();
    if (url)
        LN_TRY(ChooseGameMode(scratch.GetWorld(), *url));
    LN_TRY(detail::LoadSublevels(scratch.GetWorld(), maps));
    return detail::ListLevelAssets(scratch.GetWorld());
}

void WorldContext::AnnounceLeaving(const Url& url)
{
    if (GameModeBase* mode = driver_ ? GetGameMode(driver_->GetWorld()) : nullptr)
        mode->OnFrameworkLeaveMap();
    engine_.onPreLoadMap.Broadcast(game_, url);
}

Result<> WorldContext::LoadMap(const Url& url)
{
    const detail::Activity activity("loading the map", url.map);
    detail::MapFiles maps;
    std::vector<detail::NamedAsset> assets;
    {
        const TraceScope trace("lifecycle", "PreLoadMap");
        maps = LN_TRY(detail::ReadMapFiles(engine_.GetServices().Get<FileSystem>(), url.map));
        if (driver_)
            assets = LN_TRY(Rehearse(maps, &url));
        LN_TRY(detail::LoadAssets(engine_.GetServices().Get<AssetManager>(), assets));
        LN_TRY(ListenIfAsked(url));
        AnnounceLeaving(url);
        ChooseNetMode(url);
        EndWorld(EndPlayReason::LevelTransition);
    }
    return EnterMap(url, maps, nullptr);
}

Result<> WorldContext::EnterMap(const Url& url, const detail::MapFiles& maps, const Travellers* travellers)
{
    if (Result<> built = BuildWorld(url, maps, travellers); !built)
    {
        EndWorld(EndPlayReason::LevelTransition);
        return built;
    }
    World& world = driver_->GetWorld();
    engine_.GetServices().Get<AssetManager>().ReleaseUnused();
    engine_.GetServices().Get<GarbageCollector>().RequestCollection();
    LogInfo("Playing {} with {} actors", url.map, world.CountActors());

    if (server_)
        server_->FinishTravel();
    else if (client_)
        client_->NoteLoaded();

    const TraceScope trace("lifecycle", "PostLoadMap");
    game_.OnMapLoaded(world);
    engine_.onPostLoadMap.Broadcast(world);
    return {};
}

Result<> WorldContext::InitWorld(const detail::MapFiles& maps)
{
    const bool isNew = !driver_;
    if (isNew)
        driver_ = std::make_unique<WorldDriver>(heap_);
    World& world = driver_->GetWorld();
    LN_TRY(TraceStep("LoadWorld", [&] { return detail::LoadPersistentLevel(world, maps); }));

    const TraceScope trace("lifecycle", "InitWorld");
    game_.world_ = world;
    if (isNew)
        AddReplication(world);
    driver_->Initialize();
    if (isNew)
    {
        PhysicsScene::AddTo(world);
        world.AddService<NavigationScene>(world, JoinPath(engine_.GetSavedFolder(), "Navigation"));
        engine_.onInitWorld.Broadcast(world);
    }
    else
    {
        PhysicsScene::Of(world).SetGravity(world.GetSettings().gravity);
        NavigationScene::Of(world).Stop();
    }
    return driver_->CreateSubsystems(engine_.GetServices().Get<ClassRegistry>().GetClasses());
}

Result<> WorldContext::BuildWorld(const Url& url, const detail::MapFiles& maps, const Travellers* travellers)
{
    TraceStep("PreloadContent", [&] { game_.PreloadContent(url); });
    LN_TRY(InitWorld(maps));
    World& world = driver_->GetWorld();
    GameModeBase* mode = nullptr;
    if (!client_)
    {
        const TraceScope trace("lifecycle", "CreateGameMode");
        mode = world.SpawnActor<GameModeBase>(*LN_TRY(ChooseGameMode(world, url)));
        world.GetWorldServices().Set(mode);
    }
    if (mode && travellers)
        travellers->Announce(*mode);
    LN_TRY(TraceStep("LoadSublevels", [&] {
        return detail::LoadSublevels(world, maps).and_then([&] { return detail::LoadLevelAssets(world); });
    }));

    driver_->AdvanceTo(detail::PlayPhase::Constructed);
    if (mode)
        mode->DriveInitGame(url);
    driver_->AdvanceTo(detail::PlayPhase::Initialized);
    TraceStep("OnWorldInitializedActors", [&] { engine_.onWorldInitializedActors.Broadcast(world); });
    // A client's world begins play when the server's GameState comes.
    if (!mode)
        return {};
    if (travellers)
        travellers->Arrive(*mode);
    game_.LogInLocalPlayers(*mode);
    driver_->StartPlay(*mode);
    return {};
}
}

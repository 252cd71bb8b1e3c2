#include "Meddler.h"

#include <lantern/world/Streaming.h>

namespace lantern::test
{
const Meddler::Deed Meddler::Deeds[] = {
    {"Spawn", 30, false, &Meddler::Spawn},
    {"FinishSpawn", 8, false, &Meddler::FinishSpawn},
    {"Destroy", 24, true, &Meddler::Destroy},
    {"ChangeComponents", 16, true, &Meddler::ChangeComponents},
    {"Attach", 16, true, &Meddler::Attach},
    {"Move", 12, true, &Meddler::Move},
    {"Possess", 24, false, &Meddler::Possess},
    {"ChangeTicks", 10, true, &Meddler::ChangeTicks},
    {"Schedule", 8, true, &Meddler::Schedule},
    {"Pause", 6, false, &Meddler::Pause},
    {"Stream", 5, false, &Meddler::Stream},
    {"Travel", 1, false, &Meddler::Travel},
    {"ChangePlayers", 6, false, &Meddler::ChangePlayers},
    {"ChangeMatch", 1, false, &Meddler::ChangeMatch},
};

void Meddler::Join(Engine& engine)
{
    engine.SetService<HookListener>(this);
    const auto inWorld = [this](std::string_view event) {
        return [this, event](World& world) { Meddle(&world, world, event); };
    };
    const auto inEngine = [this, &engine](std::string_view event) {
        return [this, &engine, event](const auto&...) { Meddle(engine.GetWorld(), engine, event); };
    };
    engine.onPreLoadMap.Add(*this, inEngine("onPreLoadMap"));
    engine.onTravelFailed.Add(*this, inEngine("onTravelFailed"));
    engine.onCoreTicker.Add(*this, inEngine("onCoreTicker"));
    engine.onWorldInitializedActors.Add(*this, inWorld("onWorldInitializedActors"));
    engine.onPostLoadMap.Add(*this, inWorld("onPostLoadMap"));
    engine.onWorldEnded.Add(*this, inWorld("onWorldEnded"));
    engine.onInitWorld.Add(*this, [this](World& world) {
        Streaming& streaming = world.GetStreaming();
        streaming.onLevelLoaded.Add(*this, [this, &world](Level&) { Meddle(&world, world, "onLevelLoaded"); });
        streaming.onLevelUnloaded.Add(*this, [this, &world](const auto&) { Meddle(&world, world, "onLevelUnloaded"); });
        Meddle(&world, world, "onInitWorld");
    });
    for (const auto& [event, name] : {std::pair(&engine.onObjectCreated, "onObjectCreated"),
                                      std::pair(&engine.onObjectDestroyed, "onObjectDestroyed")})
        event->Add(*this, [this, name](Object& object) { Meddle(object.GetServices().Find<World>(), object, name); });
}

void Meddler::OnHook(Object& object, std::string_view hook)
{
    rules.CheckHook(object, hook);
    Meddle(&object.GetServices().Get<World>(), object, hook);
}

void Meddler::OnEndPlay(Object& object, EndPlayReason reason)
{
    rules.CheckEndPlay(object, reason);
    ++tally_.deeds[Format("EndPlay {}", std::to_underlying(reason))];
    OnHook(object, "EndPlay");
}

void Meddler::OnOverlap(BodyComponent& body, BodyComponent& other, bool hasBegun)
{
    rules.CheckOverlap(body, other, hasBegun);
    OnHook(body, hasBegun ? "OnBeginOverlap" : "OnEndOverlap");
}

void Meddler::Meddle(World* world, Object& object, std::string_view hook)
{
    constexpr std::size_t MaxDepth = 4;
    // The story ends at the first broken rule.
    if (!rules.breaches.empty())
        return;
    const bool isFrequent = hook.ends_with("Tick") || hook == "Idle" || hook == "OnHit" || hook == "ModifyView";
    const bool isActing = world && depth_ < MaxDepth && OneIn(isFrequent ? 16 : object.IsA<Info>() ? 2 : 5);
    if (isActing || !isFrequent)
        story.push_back(Format("{:{}}{}.{}", "", depth_ * 4, object.GetClass().GetName(), hook));
    if (!isActing)
        return;

    std::vector<Actor*> actors = world->FindActors<Actor>();
    std::erase_if(actors, [](const Actor* actor) { return actor->IsA<WorldSettings>(); });
    auto* component = Cast<ActorComponent>(&object);
    Actor* self = component ? &component->GetOwner() : Cast<Actor>(&object);
    self = Cast<WorldSettings>(self) ? nullptr : self;
    Actor* target = self && OneIn(2) ? self : PickFrom(actors);
    Actor* other = PickFrom(actors);
    const Scene scene{*world, target, other ? other : target};

    std::uint32_t total = 0;
    for (const Deed& deed : Deeds)
        total += deed.weight;
    const Deed* deed = Deeds;
    for (std::uint32_t roll = random_.Below(total); roll >= deed->weight; ++deed)
        roll -= deed->weight;
    if (deed->needsActors && !target)
        return;
    ++tally_.hooks[std::string(hook)];
    ++tally_.deeds[std::string(deed->name)];
    story.push_back(Format("{:{}}  > {} {}{}", "", depth_ * 4, deed->name, target == self ? "itself, " : "",
                           target ? target->GetClass().GetName() : ""));
    ++depth_;
    (this->*deed->act)(scene);
    --depth_;
}

template <class T>
T* Meddler::Pick(const Scene& scene)
{
    T* target = Cast<T>(scene.target);
    return target ? target : PickFrom(scene.world.FindActors<T>());
}

// Close together, so that bodies meet.
Vec3 Meddler::PickPlace()
{
    const auto x = static_cast<float>(random_.Below(40));
    const auto y = static_cast<float>(random_.Below(20));
    return Vec3(x, y, 0) / 10.0F;
}

void Meddler::Spawn(const Scene& scene)
{
    constexpr std::size_t MostActors = 48;
    if (scene.world.CountActors() >= MostActors)
        return;
    const Class& type = *PickFrom<const Class>({&ClassOf<WildProp>(), &ClassOf<WildPawn>(), &ClassOf<WildBot>()});
    const Transform place{PickPlace()};
    if (OneIn(2))
    {
        const Actor* spawned = scene.world.SpawnActor<Actor>(type, place, scene.target);
        if (spawned)
            rules.Require(spawned->HasBegunPlay() == scene.world.HasBegunPlay(), *spawned,
                          "a spawn catches up at once");
        return;
    }
    auto* actor = scene.world.SpawnActorDeferred<Actor>(type, place);
    if (!actor)
        return;
    if (auto* bot = Cast<WildBot>(actor))
        bot->wantsPlayerState = true;
    if (auto* pawn = Cast<WildPawn>(actor))
        pawn->aiControllerClass = ClassOf<WildBot>();
    if (OneIn(3))
        actor->AddTag("Kept");
    unfinished.emplace_back(actor);
    if (!OneIn(3))
        FinishSpawn(scene);
}

void Meddler::FinishSpawn(const Scene& /*scene*/)
{
    std::erase(unfinished, nullptr);
    if (unfinished.empty())
        return;
    Actor& actor = *unfinished.back();
    unfinished.pop_back();
    actor.FinishSpawning();
}

void Meddler::Destroy(const Scene& scene)
{
    // A game without its rules does little, so those go seldom.
    if (scene.target->IsA<Info>() && !OneIn(6))
        return;
    const bool wasEnding = scene.target->IsDestroyed();
    scene.target->Destroy();
    if (!wasEnding)
        rules.CheckDestroyed(*scene.target);
}

void Meddler::ChangeComponents(const Scene& scene)
{
    ActorComponent* component = PickFrom(scene.target->FindComponents<ActorComponent>());
    if (!component || OneIn(3))
        scene.target->AddComponent<WildPart>(Format("Added{}", ++partsAdded_));
    else if (OneIn(2))
    {
        component->Destroy();
        rules.CheckDestroyed(*component);
    }
    else
    {
        rules.NoteTickSwitch(*component, true);
        component->SetActive(!component->IsActive());
    }
}

void Meddler::Attach(const Scene& scene)
{
    SceneComponent* child = PickFrom(scene.target->FindComponents<SceneComponent>());
    SceneComponent* parent = PickFrom(scene.other->FindComponents<SceneComponent>());
    if (OneIn(4))
        scene.target->Detach();
    else if (OneIn(4))
        static_cast<void>(scene.target->SetOwner(scene.other));
    else if (child && parent && OneIn(3))
        static_cast<void>(child->AttachTo(*parent));
    else
        static_cast<void>(scene.target->AttachTo(*scene.other, SceneComponent::Keep::WorldTransform));
}

void Meddler::Move(const Scene& scene)
{
    if (scene.target->GetRoot())
        scene.target->SetLocation(PickPlace());
    if (OneIn(2))
        scene.world.FlushMoves();
}

void Meddler::Possess(const Scene& scene)
{
    auto* controller = Pick<Controller>(scene);
    auto* pawn = Pick<Pawn>(scene);
    if (controller && OneIn(5))
        controller->UnPossess();
    else if (pawn && OneIn(5))
        pawn->Die(controller);
    else if (controller && pawn)
        controller->Possess(*pawn);
}

void Meddler::ChangeTicks(const Scene& scene)
{
    if (OneIn(3))
    {
        const bool isOn = !OneIn(3);
        rules.NoteTickSwitch(*scene.target, isOn);
        scene.target->SetTickEnabled(isOn);
    }
    // A controller that waited for its pawn would rightly tick after it.
    else if (!scene.target->IsA<Controller>())
        static_cast<void>(scene.target->AddTickPrerequisite(*scene.other));
}

void Meddler::Schedule(const Scene& scene)
{
    Actor& owner = *scene.target;
    const float seconds = static_cast<float>(random_.Below(8)) / 60;
    if (OneIn(3) && !owner.IsA<Info>())
        owner.SetLifeSpan(seconds);
    else if (OneIn(4))
        scene.world.AddTickable(owner, [this, &owner](float) { OnHook(owner, "Tickable"); }, {.interval = 0.1F});
    else
        scene.world.GetTimers().SetTimer(owner, seconds, [this, &owner] { OnHook(owner, "Timer"); });
}

void Meddler::Pause(const Scene& scene)
{
    scene.world.SetPaused(OneIn(5));
}

void Meddler::Stream(const Scene& scene)
{
    Streaming& streaming = scene.world.GetStreaming();
    const std::string_view level = OneIn(2) ? "/Game/Cave" : "/Game/Tower";
    OneIn(2) ? streaming.LoadLevel(level) : streaming.UnloadLevel(level);
    if (OneIn(2))
        streaming.Flush();
}

void Meddler::Travel(const Scene& scene)
{
    const std::string map = OneIn(8) ? "Nowhere" : OneIn(2) ? "East" : "West";
    GameInstance& game = *GetGameInstance(scene.world);
    GameModeBase* mode = GetGameMode(scene.world);
    if (!mode || OneIn(3))
        return game.OpenLevel(map);
    mode->useSeamlessTravel = true;
    mode->transitionMap = "/Game/Between";
    game.ServerTravel(map);
}

void Meddler::ChangePlayers(const Scene& scene)
{
    GameInstance& game = *GetGameInstance(scene.world);
    GameModeBase* mode = GetGameMode(scene.world);
    auto* player = Pick<PlayerController>(scene);
    const std::uint32_t choice = random_.Below(6);
    if (choice == 0 && game.GetLocalPlayers().size() < 3)
        static_cast<void>(game.AddLocalPlayer());
    else if (choice == 1 && game.GetLocalPlayers().size() > 1)
        game.RemoveLocalPlayer(*game.GetLocalPlayers().front());
    else if (choice == 2 && player)
        player->SetViewTarget(scene.other, {0.1F});
    else if (choice == 3 && mode && player)
        mode->StartSpectating(*player);
    else if (choice == 4 && mode && player)
        static_cast<void>(mode->StopSpectating(*player));
    else if (auto* controller = Pick<Controller>(scene); mode && controller)
        mode->RestartPlayer(*controller);
}

void Meddler::ChangeMatch(const Scene& scene)
{
    if (auto* mode = GetGameMode<GameMode>(scene.world))
        OneIn(2) ? mode->StartMatch() : OneIn(2) ? mode->EndMatch() : mode->AbortMatch();
}
}

#include "LifecycleRules.h"

#include <algorithm>

namespace lantern::test
{
namespace
{
// Construct, pre-initialise, post-initialise, begin, end; and register, initialise, begin, end, unregister.
constexpr std::string_view ActorSteps = "CPQBE";
constexpr std::string_view ComponentSteps = "RIBEU";

const std::map<std::string_view, char> StepLetters{{"OnConstruction", 'C'},
                                                   {"PreInitializeComponents", 'P'},
                                                   {"PostInitializeComponents", 'Q'},
                                                   {"OnRegister", 'R'},
                                                   {"InitializeComponent", 'I'},
                                                   {"BeginPlay", 'B'},
                                                   {"EndPlay", 'E'},
                                                   {"OnUnregister", 'U'}};

bool HasWildTick(const Object& object)
{
    return object.IsA<WildPart>() || object.IsA<WildProp>() || object.IsA<WildPawn>() || object.IsA<WildBot>() ||
           object.IsA<WildPlayer>();
}

bool IsPlaced(const Actor& actor)
{
    return actor.GetName().GetText().starts_with("Placed");
}
}

void LifecycleRules::Require(bool holds, const Object& object, std::string_view rule)
{
    if (!holds)
        breaches.push_back(Format("{} ({}): {}", object.GetClass().GetName(), GetLife(object).steps, rule));
}

LifecycleRules::Life& LifecycleRules::GetLife(const Object& object)
{
    const LifetimeId id = object.GetLifetime();
    const auto [entry, isNew] = lives_.try_emplace({id.index, id.generation});
    if (isNew)
        entry->second = {object, std::string(object.GetClass().GetName())};
    return entry->second;
}

void LifecycleRules::CheckHook(Object& object, std::string_view hook)
{
    Life& life = GetLife(object);
    if (const auto step = StepLetters.find(hook); step != StepLetters.end())
        CheckStep(object, step->second);
    else if (hook == "Tick" || hook == "FixedTick" || hook == "Idle")
        CheckTick(object, hook);
    else if (hook == "PossessedBy" || hook == "OnPossess")
        ++life.possessions;
    else if (hook == "UnPossessed" || hook == "OnUnPossess")
        Require(--life.possessions >= 0, object, "it hears of the end only of a possession that it heard of");
    else if (hook == "Timer")
        Require(object.GetLifetime().IsAlive() && object.GetServices().Get<World>().GetDeltaTime() > 0, object,
                "a timer ends with its owner, and stops in a pause");
    if (hook == "UnPossessed")
        life.leader = nullptr;
    if (const auto* actor = Cast<Actor>(&object); actor && object.GetLifetime().IsAlive())
        CheckLinks(*actor);
}

void LifecycleRules::CheckStep(Object& object, char step)
{
    const auto* actor = Cast<Actor>(&object);
    const auto* component = Cast<ActorComponent>(&object);
    Life& life = GetLife(object);
    const bool isEarlyEnd = step == 'U' && (life.steps == "R" || life.steps == "RI");
    life.steps += step;
    Require(isEarlyEnd || (actor ? ActorSteps : ComponentSteps).starts_with(life.steps), object,
            "each step comes once, in order");
    Require(object.GetLifetime().IsAlive(), object, "no step comes after its handles read null");
    if (step != 'E' && step != 'U')
        Require(actor ? !actor->IsDestroyed() : !component->IsDestroyed(), object, "nothing starts once it is ending");
    if (step != 'B' || !actor)
        return;
    Require(actor->GetWorld().HasBegunPlay(), object, "no actor begins before its world");
    for (const WildPart* part : actor->FindComponents<WildPart>())
        Require(GetLife(*part).steps.contains('B'), object, "its components begin before it");
    if (IsPlaced(*actor))
        actor->GetLevel().ForEachActor([&](const Actor& other) {
            Require(!IsPlaced(other) || other.IsDestroyed() || GetLife(other).steps.contains('Q'), other,
                    "all of a map's actors are initialised before any begins play");
        });
}

void LifecycleRules::CheckTick(Object& object, std::string_view hook)
{
    Life& life = GetLife(object);
    Require(life.IsPlaying() && life.isTickOn, object, "it ticks only in play, and while switched on");
    Require((object.GetServices().Get<World>().GetDeltaTime() == 0) == (hook == "Idle"), object,
            "a pause stops all ticks but its own");
    if (hook != "Tick")
        return;
    Require(++life.ticks == 1, object, "it ticks at most once in a frame");
    if (const Controller* leader = life.leader.Get(); leader && GetLife(*leader).isTickOwed)
        Require(GetLife(*leader).ticks == 1, object, "a controller ticks before its pawn");
}

void LifecycleRules::CheckLinks(const Actor& actor)
{
    if (const auto* pawn = Cast<Pawn>(&actor); pawn && pawn->GetController())
        Require(pawn->GetController()->GetPawn() == pawn, actor, "possession is one to one");
    if (const auto* controller = Cast<Controller>(&actor); controller && controller->GetPawn())
        Require(controller->GetPawn()->GetController() == controller, actor, "possession is one to one");
}

void LifecycleRules::CheckEndPlay(Object& object, EndPlayReason reason)
{
    const auto* component = Cast<ActorComponent>(&object);
    const Actor& actor = component ? component->GetOwner() : static_cast<const Actor&>(object);
    const World& world = actor.GetWorld();
    if (reason == EndPlayReason::RemovedFromWorld)
        Require(&actor.GetLevel() != &world.GetPersistentLevel(), object, "only a streamed level is removed");
    else if (reason != EndPlayReason::Destroyed)
        Require(world.IsEnding(), object, "a travel or an exit ends actors only with their world");
    if (component && reason != EndPlayReason::Destroyed)
        Require(!GetLife(actor).IsPlaying(), object, "a component ends after its actor");
}

void LifecycleRules::CheckOverlap(const BodyComponent& body, const BodyComponent& other, bool hasBegun)
{
    std::set<const BodyComponent*>& overlaps = GetLife(body).overlaps;
    Require(hasBegun ? overlaps.insert(&other).second : overlaps.erase(&other) == 1, body,
            "the beginnings and ends of an overlap take turns");
}

void LifecycleRules::CheckDestroyed(const Object& object)
{
    Require(!Handle(object) && !GetLife(object).IsPlaying(), object,
            "when Destroy returns, it has ended and reads null");
}

void LifecycleRules::NoteTickSwitch(const Object& object, bool isOn)
{
    Life& life = GetLife(object);
    life.isTickOn = isOn;
    life.isTickOwed = false;
}

void LifecycleRules::BeginFrame()
{
    for (auto& [id, life] : lives_)
    {
        const Object* object = life.object.Get();
        const auto* component = Cast<ActorComponent>(object);
        const auto* pawn = Cast<Pawn>(object);
        life.isTickOwed = object && HasWildTick(*object) && life.IsPlaying() && life.isTickOn &&
                          (!component || component->IsActive());
        life.ticks = 0;
        life.leader = pawn ? pawn->GetController() : nullptr;
    }
}

void LifecycleRules::EndFrame(const World& world, std::span<const Handle<Actor>> unfinished)
{
    for (const auto& [id, life] : lives_)
        if (life.object && life.isTickOwed && world.GetDeltaTime() > 0)
            Require(life.ticks == 1, *life.object, "nobody loses a tick to what others do");
    world.ForEach<Actor>([&](const Actor& actor) {
        CheckLinks(actor);
        Require(actor.HasBegunPlay() != std::ranges::contains(unfinished, Handle(actor)), actor,
                "every actor that was finished is playing");
        const Actor* parent = actor.GetAttachParent();
        Require(!parent || !parent->IsDestroyed(), actor, "it hangs from nothing that has gone");
        if (const auto* pawn = Cast<WildPawn>(&actor))
            Require(GetLife(actor).possessions == (pawn->GetController() ? 1 : 0), actor,
                    "it knows if it is possessed");
    });
    world.ForEach<WildBody>([&](const WildBody& body) {
        Require(std::ranges::is_permutation(GetLife(body).overlaps, body.GetOverlaps()), body,
                "it has heard of every change in its overlaps");
    });
    if (const GameStateBase* state = GetGameState(world))
        for (const PlayerState* player : state->GetPlayers())
            Require(!player->IsDestroyed() && std::ranges::count(state->GetPlayers(), player) == 1, *player,
                    "the GameState lists each living player once");
}

void LifecycleRules::CheckAllEnded()
{
    for (const auto& [id, life] : lives_)
        if (life.object || life.IsPlaying() || life.possessions != 0 ||
            life.steps.starts_with('R') != life.steps.ends_with('U'))
            breaches.push_back(Format("{} ({}, possessed {} times): all that began has ended", life.name, life.steps,
                                      life.possessions));
}
}

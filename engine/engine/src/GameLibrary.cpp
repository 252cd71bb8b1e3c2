#include <lantern/core/detail/Diagnostics.h>
#include <lantern/engine/detail/GameLibrary.h>
#include <lantern/gameplay/Subsystems.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/object/SoftHandle.h>
#include <lantern/world/WorldSubsystem.h>

namespace lantern::detail
{
Actor* GameLibrary::SpawnActor(World& world, const Class& type, const Transform& transform, const Actor* owner,
                               bool isDeferred)
{
    return isDeferred ? world.SpawnActorDeferred<Actor>(type, transform, owner)
                      : world.SpawnActor<Actor>(type, transform, owner);
}

ActorComponent& GameLibrary::AddComponent(Actor& actor, const Class& type, Name name)
{
    return actor.AddComponent(type, name, [](ActorComponent&) {});
}

Object& GameLibrary::NewObject(const Object& context, const Class& type)
{
    LN_VERIFY(!type.IsChildOf(ClassOf<Actor>()) && !type.IsChildOf(ClassOf<ActorComponent>()),
              "NewObject cannot make a {}; use SpawnActor or AddComponent", type.GetName());
    return lantern::NewObject<Object>(context, type);
}

void GameLibrary::DestroyObject(Object& object)
{
    lantern::DestroyObject(object);
}

Result<SubclassOf<Object>> GameLibrary::LoadClass(const Object& context, std::string_view name)
{
    return lantern::LoadClass<Object>(context, name);
}

std::vector<Actor*> GameLibrary::FindActors(const World& world, const Class& type)
{
    return world.FindActors<Actor>(type);
}

std::vector<ActorComponent*> GameLibrary::FindComponents(const Actor& actor, const Class& type)
{
    std::vector<ActorComponent*> found = actor.FindComponents<ActorComponent>();
    std::erase_if(found, [&](const ActorComponent* each) { return !each->GetClass().IsChildOf(type); });
    return found;
}

Object* GameLibrary::FindPlaced(const Object& context, Name path)
{
    return SoftHandle<Object>(path).Find(context);
}

Name GameLibrary::GetPlacedPath(const Object& object)
{
    return SoftHandle<Object>(object).GetPath();
}

Subsystem* GameLibrary::FindSubsystem(const Object& context, const Class& type)
{
    LN_VERIFY(type.IsChildOf(ClassOf<Subsystem>()), "{} is no subsystem", type.GetName());
    Subsystem* found = nullptr;
    const auto visit = [&](Subsystem& each) {
        const auto* ofGame = Cast<GameInstanceSubsystem>(&each);
        const auto* ofPlayer = Cast<LocalPlayerSubsystem>(&each);
        if (!found && (!ofGame || &ofGame->GetGameInstance() == GetGameInstance(context)) &&
            (!ofPlayer || &ofPlayer->GetLocalPlayer() == &context))
            found = &each;
    };
    if (type.IsChildOf(ClassOf<WorldSubsystem>()))
    {
        if (const World* world = GetWorld(context))
            world->ForEach<Subsystem>(type, visit);
        return found;
    }
    const GameInstance* game = GetGameInstance(context);
    const bool isOfGame =
        game && (type.IsChildOf(ClassOf<GameInstanceSubsystem>()) || type.IsChildOf(ClassOf<LocalPlayerSubsystem>()));
    (isOfGame ? game->GetHeap() : GetEngine(context).GetHeap()).ForEach(type, [&](Object& each) {
        visit(static_cast<Subsystem&>(each));
    });
    return found;
}

Engine& GameLibrary::GetEngine(const Object& context)
{
    return lantern::GetEngine(context);
}

GameInstance* GameLibrary::GetGameInstance(const Object& context)
{
    return lantern::GetGameInstance(context);
}

World* GameLibrary::GetWorld(const Object& context)
{
    return GetWorldServicesOf(context).Find<World>();
}

GameModeBase* GameLibrary::GetGameMode(const Object& context)
{
    return lantern::GetGameMode(context);
}

GameStateBase* GameLibrary::GetGameState(const Object& context)
{
    return lantern::GetGameState(context);
}

Result<std::string> GameLibrary::ExecuteCommands(const Object& context, std::string_view commands)
{
    const Activity activity("the console commands", commands);
    return context.GetServices().Get<Console>().Execute(commands);
}

float GameLibrary::GetRandomBetween(World& world, float low, float high)
{
    return world.GetRandom().Between(low, high);
}

int GameLibrary::GetRandomBelow(World& world, int count)
{
    LN_VERIFY(count > 0, "There is no number from 0 that is below {}", count);
    return static_cast<int>(world.GetRandom().Below(count));
}

std::optional<SceneHit> GameLibrary::Raycast(const World& world, Vec3 from, Vec3 to, const SceneFilter& filter)
{
    return PhysicsScene::Of(world).Raycast(from, to, filter);
}

std::optional<SceneHit> GameLibrary::SweepSphere(const World& world, float radius, Vec3 from, Vec3 to,
                                                 const SceneFilter& filter)
{
    return PhysicsScene::Of(world).SweepSphere(radius, from, to, filter);
}

std::vector<BodyComponent*> GameLibrary::FindOverlapsInSphere(const World& world, float radius, Vec3 center,
                                                              const SceneFilter& filter)
{
    return PhysicsScene::Of(world).FindOverlapsInSphere(radius, center, filter);
}

Vec3 GameLibrary::GetGravity(const World& world)
{
    return PhysicsScene::Of(world).GetGravity();
}

void GameLibrary::SetGravity(World& world, Vec3 gravity)
{
    PhysicsScene::Of(world).SetGravity(gravity);
}

bool GameLibrary::IsActionDown(const PlayerController& player, Name action)
{
    return player.GetInput().IsDown(action);
}

bool GameLibrary::WasActionPressed(const PlayerController& player, Name action)
{
    return player.GetInput().WasPressed(action);
}

bool GameLibrary::WasActionReleased(const PlayerController& player, Name action)
{
    return player.GetInput().WasReleased(action);
}

Vec2 GameLibrary::GetAxis2D(const PlayerController& player, Name axis)
{
    return player.GetInput().GetAxis2D(axis);
}

Vec2 GameLibrary::GetAxisDelta(const PlayerController& player, Name axis)
{
    return player.GetInput().GetAxisDelta(axis);
}

bool GameLibrary::IsKeyDown(const PlayerController& player, Key key)
{
    return player.GetInput().IsDown(key);
}

bool GameLibrary::WasKeyPressed(const PlayerController& player, Key key)
{
    return player.GetInput().WasPressed(key);
}

bool GameLibrary::WasKeyReleased(const PlayerController& player, Key key)
{
    return player.GetInput().WasReleased(key);
}

Vec2 GameLibrary::GetMouseDelta(const PlayerController& player)
{
    return player.GetInput().GetMouseDelta();
}

Result<> GameLibrary::SetInputContextActive(PlayerController& player, Name context, bool isActive)
{
    LocalPlayer* local = player.GetLocalPlayer();
    return local ? local->GetInput().SetContextActive(context, isActive) : Result<>();
}

void GameLibrary::PlaySoundAt(const Object& context, AssetPath sound, Vec3 location, const SoundSettings& settings)
{
    lantern::PlaySoundAt(context, sound, location, settings);
}

void GameLibrary::PlaySound2D(const Object& context, AssetPath sound, const SoundSettings& settings)
{
    lantern::PlaySound2D(context, sound, settings);
}

void GameLibrary::PlayMusic(const Object& context, AssetPath music, const MusicSettings& settings)
{
    lantern::PlayMusic(context, music, settings);
}

void GameLibrary::StopMusic(const Object& context, float fadeSeconds)
{
    lantern::StopMusic(context, fadeSeconds);
}

Quat GameLibrary::RotationFromDegrees(Vec3 pitchYawRoll)
{
    return lantern::RotationFromDegrees(pitchYawRoll);
}

Vec3 GameLibrary::RotationToDegrees(Quat rotation)
{
    return lantern::RotationToDegrees(rotation);
}

Quat GameLibrary::LookRotation(Vec3 direction)
{
    return lantern::LookRotation(direction);
}
}

#pragma once

#include <lantern/engine/Engine.h>
#include <lantern/engine/SaveGame.h>
#include <lantern/gameplay/GameModeBase.h>
#include <lantern/scene/PhysicsScene.h>
#include <lantern/scene/Sounds.h>

namespace lantern::detail
{
/// What C++ does with templates, free functions and classes that are no objects, as methods that reflection can call.
/// A `context` is any object of the game.
LN_CLASS(Abstract)
class ENGINE_API GameLibrary final : public Object
{
    LN_BODY(GameLibrary)
public:
    /// Null if it destroyed itself on the way, or the world is ending. A deferred one waits for FinishSpawning.
    static Actor* SpawnActor(World& world, const Class& type, const Transform& transform, const Actor* owner,
                             bool isDeferred);
    static ActorComponent& AddComponent(Actor& actor, const Class& type, Name name);
    static Object& NewObject(const Object& context, const Class& type);
    static void DestroyObject(Object& object);
    static Result<SubclassOf<Object>> LoadClass(const Object& context, std::string_view name);

    static std::vector<Actor*> FindActors(const World& world, const Class& type);
    static std::vector<ActorComponent*> FindComponents(const Actor& actor, const Class& type);
    /// A placed actor or component, by a path like "/Game/Maps/Cave:Door".
    static Object* FindPlaced(const Object& context, Name path);
    static Name GetPlacedPath(const Object& object);
    /// A LocalPlayerSubsystem is found from its LocalPlayer, and any other from any object.
    static Subsystem* FindSubsystem(const Object& context, const Class& type);

    static Engine& GetEngine(const Object& context);
    static GameInstance* GetGameInstance(const Object& context);
    /// The object's own, or for what outlasts maps the present one.
    static World* GetWorld(const Object& context);
    static GameModeBase* GetGameMode(const Object& context);
    static GameStateBase* GetGameState(const Object& context);
    static Result<std::string> ExecuteCommands(const Object& context, std::string_view commands);

    static float GetRandomBetween(World& world, float low, float high);
    static int GetRandomBelow(World& world, int count);

    static std::optional<SceneHit> Raycast(const World& world, Vec3 from, Vec3 to, const SceneFilter& filter = {});
    static std::optional<SceneHit> SweepSphere(const World& world, float radius, Vec3 from, Vec3 to,
                                               const SceneFilter& filter = {});
    static std::vector<BodyComponent*> FindOverlapsInSphere(const World& world, float radius, Vec3 center,
                                                            const SceneFilter& filter = {});
    static Vec3 GetGravity(const World& world);
    static void SetGravity(World& world, Vec3 gravity);

    static bool IsActionDown(const PlayerController& player, Name action);
    static bool WasActionPressed(const PlayerController& player, Name action);
    static bool WasActionReleased(const PlayerController& player, Name action);
    static Vec2 GetAxis2D(const PlayerController& player, Name axis);
    static Vec2 GetAxisDelta(const PlayerController& player, Name axis);
    static bool IsKeyDown(const PlayerController& player, Key key);
    static bool WasKeyPressed(const PlayerController& player, Key key);
    static bool WasKeyReleased(const PlayerController& player, Key key);
    static Vec2 GetMouseDelta(const PlayerController& player);
    /// Does nothing for a player who is not at this machine.
    static Result<> SetInputContextActive(PlayerController& player, Name context, bool isActive);

    static void PlaySoundAt(const Object& context, AssetPath sound, Vec3 location, const SoundSettings& settings = {});
    static void PlaySound2D(const Object& context, AssetPath sound, const SoundSettings& settings = {});
    static void PlayMusic(const Object& context, AssetPath music, const MusicSettings& settings = {});
    static void StopMusic(const Object& context, float fadeSeconds = 1);

    static Quat RotationFromDegrees(Vec3 pitchYawRoll);
    static Vec3 RotationToDegrees(Quat rotation);
    static Quat LookRotation(Vec3 direction);
};
}

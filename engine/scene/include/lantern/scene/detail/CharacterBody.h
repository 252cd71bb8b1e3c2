#pragma once

#include <lantern/scene/PhysicsScene.h>

namespace lantern::detail
{
/// What only a Character's movement does with its capsule, which must be registered and hang from nothing.
struct SCENE_API CharacterBody
{
    struct Moved
    {
        Vec3 feet;
        Vec3 velocity;
        std::optional<SceneHit> ground;
        std::optional<SceneHit> obstacle;
    };

    /// These two leave the capsule where it is.
    [[nodiscard]] static Moved Move(BodyComponent& capsule, const physics::CharacterMove& move);
    [[nodiscard]] static bool HasRoom(BodyComponent& capsule, const physics::CharacterMove& move);
    static void Place(BodyComponent& capsule, const physics::Pose& pose);
    static void Draw(BodyComponent& capsule, const physics::Pose& pose);
};
}

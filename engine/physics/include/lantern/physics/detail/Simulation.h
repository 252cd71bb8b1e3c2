#pragma once

#include <lantern/core/FunctionRef.h>
#include <lantern/physics/detail/CharacterMove.h>
#include <lantern/physics/detail/Events.h>
#include <lantern/physics/detail/Outline.h>
#include <lantern/physics/detail/Queries.h>

#include <memory>
#include <optional>
#include <vector>

namespace lantern::physics
{
class StepThread;

struct SimulationSettings
{
    static constexpr std::uint32_t MaxLimit = 4'000'000;

    Vec3 gravity{0, -9.8F, 0};
    /// Each is clamped to 1..MaxLimit. Memory is touched only as they are used.
    std::uint32_t maxBodies = 65536;
    std::uint32_t maxBodyPairs = 131072;
    std::uint32_t maxContacts = 65536;
};

/// One world's bodies. It costs almost nothing until it has one. The same calls give the same state at any worker
/// count.
///
/// One thread at a time may change it, and any number may call its const members while none does. A call during a
/// step waits for it. A call with a removed body does nothing; so does one with a number that is not finite, which
/// also logs an error.
class PHYSICS_API Simulation
{
public:
    explicit Simulation(StepThread& thread, const SimulationSettings& settings = {});
    ~Simulation();
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;

    /// Starts a step on the physics thread. The one before must have been joined.
    void Kick(float seconds);
    /// Waits for the step, if there is one. Fails if it dropped contacts, naming the limit to raise.
    [[nodiscard]] Result<> Join();
    /// Those of the last step, until the next Kick.
    [[nodiscard]] const StepEvents& GetEvents() const;

    /// Settings out of range are bad input, and too many bodies a failure.
    [[nodiscard]] Result<BodyId> AddBody(const BodySettings& settings, const Pose& pose);
    /// Keeps the body's id, pose, velocity and overlaps. After a failure it is as it was.
    [[nodiscard]] Result<> ChangeBody(BodyId body, const BodySettings& settings);
    /// Wakes what rested on it. Its overlaps end with the next step.
    void RemoveBody(BodyId body);
    [[nodiscard]] bool Contains(BodyId body) const;

    [[nodiscard]] Pose GetPose(BodyId body) const;
    /// Puts the body there at once, pushing nothing and keeping its velocity.
    void Teleport(BodyId body, const Pose& pose);
    /// Queries see it there at once. A kinematic body also makes the way during the next step, pushing and carrying
    /// others; any other body, or a move faster than MaxMoveSpeed, is teleported.
    void Move(BodyId body, const Pose& pose);
    static constexpr float MaxMoveSpeed = 200;

    /// In metres and radians a second, about the world's axes. A static body has none.
    /// For a kinematic one, the later of a velocity and a Move counts.
    [[nodiscard]] Vec3 GetVelocity(BodyId body) const;
    [[nodiscard]] Vec3 GetAngularVelocity(BodyId body) const;
    void SetVelocity(BodyId body, const Vec3& velocity);
    void SetAngularVelocity(BodyId body, const Vec3& velocity);

    /// For dynamic bodies. A force or torque lasts for the next step. Without a point, they act on the centre of mass.
    void AddForce(BodyId body, const Vec3& force, const std::optional<Vec3>& point = {});
    void AddTorque(BodyId body, const Vec3& torque);
    void AddImpulse(BodyId body, const Vec3& impulse, const std::optional<Vec3>& point = {});
    void AddAngularImpulse(BodyId body, const Vec3& impulse);

    [[nodiscard]] bool IsAwake(BodyId body) const;
    [[nodiscard]] Vec3 GetGravity() const;
    /// Wakes every body.
    void SetGravity(const Vec3& gravity);

    /// The nearest hit on the way; of two equally near, the lower id. A ray hits both sides of a triangle.
    [[nodiscard]] std::optional<QueryHit> Raycast(const Vec3& from, const Vec3& to,
                                                  const QueryFilter& filter = {}) const;
    /// The shape of these two must not be a triangle mesh.
    [[nodiscard]] std::optional<QueryHit> Sweep(const Shape& shape, const Pose& from, const Vec3& to,
                                                const QueryFilter& filter = {}) const;
    /// Sorted by id.
    [[nodiscard]] std::vector<BodyRef> FindOverlaps(const Shape& shape, const Pose& pose,
                                                    const QueryFilter& filter = {}) const;

    /// Works out a move among the bodies that `body` would meet, and leaves `body` itself where it is.
    [[nodiscard]] CharacterMoveResult MoveCharacter(BodyId body, const CharacterMove& move);
    /// Whether that move's capsule fits at its start.
    [[nodiscard]] bool HasRoomForCharacter(BodyId body, const CharacterMove& move);
    /// A Teleport that wakes nothing, since MoveCharacter has woken what it touched.
    void PlaceCharacter(BodyId body, const Pose& pose);

    /// Visits the bodies whose bounds touch the region. It looks at every body, so it is for debugging.
    void OutlineBodies(const Bounds& region, FunctionRef<void(const BodyOutline&)> visit) const;

    /// Of every body's pose and velocity.
    [[nodiscard]] std::uint64_t HashState() const;

    class State;

private:
    std::unique_ptr<State> state_;
};
}

#pragma once

#include "src/BodyTable.h"

#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>

#include <map>

namespace lantern::physics
{
/// Slides, sweeps and rays for one character at a time. All of them share one CharacterVirtual, and nothing is read
/// from it that an earlier move left, so a move can be repeated from any state.
class CapsuleCollision final : private JPH::CharacterContactListener, private JPH::BodyFilter
{
public:
    struct Contact
    {
        QueryHit hit; ///< Its distance is what is left between the two after the slide.
        bool wasStruck;
        bool isOnFace; ///< And not on an edge, round which the normal turns.
    };

    CapsuleCollision(BodyTable& bodies, JPH::TempAllocator& scratch);

    void Begin(const JPH::Body& body, const CharacterMove& move);
    [[nodiscard]] bool IsWalkable(const Vec3& normal) const { return normal.y >= leastGroundY_; }

    /// Returns where the feet end. GetContacts then has what was near.
    [[nodiscard]] Vec3 Slide(const Vec3& feet, const Vec3& velocity, Gait gait);
    [[nodiscard]] std::span<const Contact> GetContacts() const { return contacts_; }
    /// Last in a move: shoves the dynamic bodies that its slides ran into.
    void Push(const Vec3& feet);
    /// Straight up or down. The hit's distance is how far the capsule can go.
    [[nodiscard]] std::optional<QueryHit> Sweep(const Vec3& feet, float rise) const;
    [[nodiscard]] std::optional<QueryHit> CastDown(const Vec3& from, float depth) const;
    [[nodiscard]] bool HasRoom(const Vec3& feet) const;

private:
    struct Shapes
    {
        JPH::ShapeRefC slid;  ///< Smaller by Jolt's padding, so that with it the capsule has its stated size.
        JPH::ShapeRefC swept; ///< Smaller by a hair, so that a sweep does not start in the wall beside it.
    };

    bool ShouldCollideLocked(const JPH::Body& other) const override;
    void OnAdjustBodyVelocity(const JPH::CharacterVirtual* character, const JPH::Body& other, JPH::Vec3& linear,
                              JPH::Vec3& angular) override;
    void OnContactAdded(const JPH::CharacterVirtual* character, const JPH::BodyID& other, const JPH::SubShapeID& part,
                        JPH::RVec3Arg point, JPH::Vec3Arg normal, JPH::CharacterContactSettings& settings) override;
    void OnContactPersisted(const JPH::CharacterVirtual* character, const JPH::BodyID& other,
                            const JPH::SubShapeID& part, JPH::RVec3Arg point, JPH::Vec3Arg normal,
                            JPH::CharacterContactSettings& settings) override;
    void OnContactSolve(const JPH::CharacterVirtual* character, const JPH::BodyID& other, const JPH::SubShapeID& part,
                        JPH::RVec3Arg point, JPH::Vec3Arg normal, JPH::Vec3Arg otherVelocity,
                        const JPH::PhysicsMaterial* material, JPH::Vec3Arg before, JPH::Vec3& after) override;
    [[nodiscard]] JPH::Vec3 GetCentre(const Vec3& feet) const { return ToJolt(feet + Up * (move_.height / 2)); }
    void ChooseShapes();
    void ReadContacts(const Vec3& feet);

    BodyTable& bodies_;
    JPH::TempAllocator& scratch_;
    JPH::CharacterVirtual character_;
    std::map<std::pair<float, float>, Shapes> shapesBySize_;
    std::pair<float, float> size_;
    Shapes shapes_;
    const JPH::Body* body_ = nullptr;
    CharacterMove move_;
    Gait gait_ = Gait::Walk;
    float leastGroundY_ = 0;
    bool hasMetDynamic_ = false;
    bool isPushing_ = false;
    std::vector<Contact> contacts_;
};
}

#pragma once

#include <lantern/core/Delegate.h>
#include <lantern/object/AssetPath.h>
#include <lantern/physics/detail/Body.h>
#include <lantern/world/SceneComponent.h>

#include <memory>
#include <vector>

namespace lantern
{
namespace physics
{
class Simulation;
}

namespace detail
{
struct CharacterBody;
}

class BodyComponent;
class BodyEvents;
class PhysicsScene;

LN_ENUM()
enum class BodyMotion : std::uint8_t
{
    Static,
    Kinematic, ///< Goes where the game puts it, pushing and carrying dynamic bodies on the way.
    Dynamic,
};

LN_ENUM()
enum class BodyShape : std::uint8_t
{
    Box,
    Sphere,
    Capsule,
    Convex,       ///< The hull around a model.
    TriangleMesh, ///< A model's own surface. It can be neither dynamic nor a trigger.
};

/// A blow, as the body that is told of it sees it.
struct BodyHit
{
    BodyComponent& other;
    Actor& otherActor;
    Vec3 point;
    Vec3 normal; ///< Out of the other body.
    float speed; ///< At which the two closed along the normal.
};

/// Gives its actor collision while it is active. Make a dynamic one the root, or it leaves its actor behind.
/// The bodies of one actor never meet. A setting may change at any time; one that makes no body logs an error.
/// Game thread only, though a parallel tick may read its own.
LN_CLASS()
class SCENE_API BodyComponent : public SceneComponent
{
    LN_BODY(BodyComponent)
public:
    BodyComponent();
    ~BodyComponent() override;

    /// Each sets the shape with its size or model, which the world scale then multiplies.
    void SetBox(const Vec3& size);
    void SetSphere(float radius);
    /// Upright. `height` includes both ends.
    void SetCapsule(float radius, float height);
    void SetConvex(AssetPath model);
    void SetTriangleMesh(AssetPath model);

    void SetMotion(BodyMotion motion) { Change(motion_, motion); }
    void SetShape(BodyShape shape) { Change(shape_, shape); }
    void SetSize(const Vec3& size) { Change(size_, size); }
    void SetOffset(const Vec3& offset) { Change(offset_, offset); }
    void SetModel(AssetPath model) { Change(model_, model); }
    void SetLayer(int layer) { Change(layer_, layer); }
    void SetMask(std::uint32_t mask) { Change(mask_, mask); }
    void SetTrigger(bool isTrigger) { Change(isTrigger_, isTrigger); }
    void SetContinuous(bool isContinuous) { Change(isContinuous_, isContinuous); }
    void SetTiltLocked(bool isLocked) { Change(isTiltLocked_, isLocked); }
    void SetYawLocked(bool isLocked) { Change(isYawLocked_, isLocked); }
    void SetMass(float kilograms) { Change(mass_, kilograms); }
    void SetFriction(float friction) { Change(friction_, friction); }
    void SetRestitution(float restitution) { Change(restitution_, restitution); }
    void SetLinearDamping(float damping) { Change(linearDamping_, damping); }
    void SetAngularDamping(float damping) { Change(angularDamping_, damping); }
    void SetGravityFactor(float factor) { Change(gravityFactor_, factor); }

    [[nodiscard]] BodyMotion GetMotion() const { return motion_; }
    [[nodiscard]] BodyShape GetShape() const { return shape_; }
    [[nodiscard]] Vec3 GetSize() const { return size_; }
    [[nodiscard]] int GetLayer() const { return layer_; }
    [[nodiscard]] std::uint32_t GetMask() const { return mask_; }
    [[nodiscard]] bool IsTrigger() const { return isTrigger_; }
    [[nodiscard]] float GetMass() const { return mass_; }

    /// From OnConstruction on. In metres and radians a second, about the world's axes.
    [[nodiscard]] Vec3 GetVelocity() const;
    [[nodiscard]] Vec3 GetAngularVelocity() const;
    void SetVelocity(const Vec3& velocity);
    void SetAngularVelocity(const Vec3& velocity);
    /// A force or torque lasts for one step, so add it in FixedTick. Points are in the world.
    void AddForce(const Vec3& force);
    void AddForceAt(const Vec3& force, const Vec3& point);
    void AddTorque(const Vec3& torque);
    void AddImpulse(const Vec3& impulse);
    void AddImpulseAt(const Vec3& impulse, const Vec3& point);
    void AddAngularImpulse(const Vec3& impulse);
    /// Sets its place in the world. Unlike a plain move, it makes a kinematic body push nothing on the way.
    void Teleport(const Vec3& location, const Quat& rotation);
    [[nodiscard]] bool IsAwake() const;

    /// These fire after a step, on each side that still exists: the other may just have been destroyed.
    /// A callback may spawn, destroy and query. Hits are tracked only for bodies whose OnHit was asked for.
    [[nodiscard]] Delegate<const BodyHit&>& OnHit();
    /// For a trigger and whatever is in it, with the other body. Each begin gets one end, unless this body goes first.
    [[nodiscard]] Delegate<BodyComponent&>& OnBeginOverlap();
    [[nodiscard]] Delegate<BodyComponent&>& OnEndOverlap();
    /// In the order that they began.
    [[nodiscard]] std::vector<BodyComponent*> GetOverlaps() const;

private:
    friend class PhysicsScene;
    friend class BodyEvents;
    friend class CollisionView;
    friend struct detail::CharacterBody;
    friend class StaticCollision;

    template <class T>
    void Change(T& setting, const T& value)
    {
        if (setting != value)
            MarkStale();
        setting = value;
    }
    void MarkStale();
    void OnFrameworkRegister() final;
    void OnFrameworkSetActive(bool active) final { SetEnabled(active); }
    void OnFrameworkUnregister() final;
    void OnMoved() final;
    void SetEnabled(bool isEnabled);
    void Rebuild();
    void RemoveBody();
    void NoteChange();
    [[nodiscard]] Result<physics::BodySettings> MakeSettings(const Vec3& scale) const;
    [[nodiscard]] physics::Simulation& PrepareToPush();
    BodyEvents& GetEvents();

    PhysicsScene* scene_ = nullptr;
    physics::BodyId id_;
    std::unique_ptr<BodyEvents> events_;
    Vec3 builtScale_{1};
    bool isEnabled_ = false;
    bool isStale_ = false;
    bool reportsHits_ = false;
    bool hasLoggedError_ = false;
    bool isCharacter_ = false;

    LN_PROPERTY(Edit, Setter = SetMotion)
    BodyMotion motion_ = BodyMotion::Static;
    LN_PROPERTY(Edit, Setter = SetShape)
    BodyShape shape_ = BodyShape::Box;
    /// The box around a box, sphere or capsule, in metres.
    LN_PROPERTY(Edit, Min = 0, Max = 1e6, Setter = SetSize)
    Vec3 size_{1};
    /// From the component to the middle of its shape, or to its model's origin.
    LN_PROPERTY(Edit, Min = -1e6, Max = 1e6, Setter = SetOffset)
    Vec3 offset_{0};
    /// For the shapes Convex and TriangleMesh.
    LN_PROPERTY(Edit, Setter = SetModel)
    AssetPath model_;
    LN_PROPERTY(Edit, Min = 0, Max = 31, Setter = SetLayer)
    int layer_ = 0;
    /// Bit N stands for layer N. Two bodies meet only if each one's mask holds the other's layer.
    LN_PROPERTY(Edit, Setter = SetMask)
    std::uint32_t mask_ = physics::AllLayers;
    /// Blocks nothing, and reports what overlaps it unless both are static.
    LN_PROPERTY(Edit, Setter = SetTrigger)
    bool isTrigger_ = false;
    /// For a small, fast body, which would otherwise pass through thin walls.
    LN_PROPERTY(Edit, Setter = SetContinuous)
    bool isContinuous_ = false;
    /// Physics does not turn it about the world's X and Z axes.
    LN_PROPERTY(Edit, Setter = SetTiltLocked)
    bool isTiltLocked_ = false;
    /// Physics does not turn it about the world's Y axis.
    LN_PROPERTY(Edit, Setter = SetYawLocked)
    bool isYawLocked_ = false;
    /// In kilograms, whatever its size.
    LN_PROPERTY(Edit, Min = 0.001, Max = 1e9, Setter = SetMass)
    float mass_ = 1;
    LN_PROPERTY(Edit, Min = 0, Max = 1000, Setter = SetFriction)
    float friction_ = 0.5F;
    /// How much of its speed a bounce gives back.
    LN_PROPERTY(Edit, Min = 0, Max = 1, Setter = SetRestitution)
    float restitution_ = 0;
    /// The share of its speed that it loses each second.
    LN_PROPERTY(Edit, Min = 0, Max = 1000, Setter = SetLinearDamping)
    float linearDamping_ = 0.05F;
    LN_PROPERTY(Edit, Min = 0, Max = 1000, Setter = SetAngularDamping)
    float angularDamping_ = 0.05F;
    LN_PROPERTY(Edit, Min = -1000, Max = 1000, Setter = SetGravityFactor)
    float gravityFactor_ = 1;
};
}

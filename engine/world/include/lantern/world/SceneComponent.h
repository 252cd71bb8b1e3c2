#pragma once

#include <lantern/core/Result.h>
#include <lantern/world/ActorComponent.h>
#include <lantern/world/detail/TransformNode.h>

namespace lantern
{
/// A component with a place, which may hang from another. Every getter is up to date at once.
LN_CLASS()
class WORLD_API SceneComponent : public ActorComponent
{
    LN_BODY(SceneComponent)
public:
    enum class Keep : std::uint8_t
    {
        RelativeTransform,
        WorldTransform,
    };

    static constexpr int MaxDepth = 256;

    SceneComponent() { isScene_ = true; }

    [[nodiscard]] Vec3 GetRelativeLocation() const { return node_ ? node_->location : location_; }
    [[nodiscard]] Quat GetRelativeRotation() const { return node_ ? node_->rotation : rotation_; }
    [[nodiscard]] Vec3 GetRelativeScale() const { return node_ ? node_->scale : scale_; }
    [[nodiscard]] Transform GetRelativeTransform() const
    {
        return {GetRelativeLocation(), GetRelativeRotation(), GetRelativeScale()};
    }
    void SetRelativeLocation(const Vec3& location);
    void SetRelativeRotation(const Quat& rotation);
    void SetRelativeScale(const Vec3& scale);
    void SetRelativeTransform(const Transform& transform);

    [[nodiscard]] Transform GetWorldTransform() const;
    [[nodiscard]] Vec3 GetWorldLocation() const
    {
        return parent_ ? GetWorldTransform().location : GetRelativeLocation();
    }
    [[nodiscard]] Quat GetWorldRotation() const
    {
        return parent_ ? GetWorldTransform().rotation : GetRelativeRotation();
    }
    void SetWorldLocation(const Vec3& location);
    void SetWorldRotation(const Quat& rotation);
    void SetWorldTransform(const Transform& transform);

    /// Where it appears this frame: between the last two physics steps if they moved it or a parent.
    /// A camera should follow this.
    [[nodiscard]] Transform GetDrawnTransform() const;
    /// Whether GetDrawnTransform can change without an OnMoved.
    [[nodiscard]] bool IsInterpolated() const;

    /// The parent may be another actor's, in the same world. Fails on a loop, or beyond MaxDepth.
    Result<> AttachTo(SceneComponent& parent, Keep keep = Keep::RelativeTransform);
    void Detach(Keep keep = Keep::WorldTransform);
    [[nodiscard]] SceneComponent* GetParent() const { return parent_; }

protected:
    /// Asks for OnMoved. Components that do not ask cost nothing to move.
    void SetWantsMoves(bool wanted);
    /// Its world transform has changed. Called once for many moves, parents first, at the end of the stage or in
    /// World::FlushMoves. It must not attach, detach or destroy anything.
    virtual void OnMoved() {}

    /// A physics step's result. It is drawn interpolated, and only the children get OnMoved. It is ignored if
    /// the game has moved this component since the last World::FlushMoves.
    void SetSimulatedTransform(const Vec3& worldLocation, const Quat& worldRotation);
    /// Draws it, and its children, at another relative place until it next moves or a physics step ends.
    void SetDrawnPlace(const Vec3& location, const Quat& rotation);

private:
    friend class Actor;
    friend class ActorComponent;
    friend class TransformStore;

    void AcquireNode();
    void LeaveHierarchy();
    void ReleaseNode();
    void UpdateFlags();
    void MarkMoved();
    void TellNetOfMove();
    void SpreadMove();
    void Unlink();
    [[nodiscard]] int MeasureHeight() const;

    detail::TransformNode* node_ = nullptr;
    SceneComponent* parent_ = nullptr;
    SceneComponent* firstChild_ = nullptr;
    SceneComponent* nextSibling_ = nullptr;
    SceneComponent* previousSibling_ = nullptr;

    // These hold the transform only while there is no node.
    LN_PROPERTY(Edit, Getter = GetRelativeLocation, Setter = SetRelativeLocation)
    Vec3 location_{0};
    LN_PROPERTY(Edit, Getter = GetRelativeRotation, Setter = SetRelativeRotation)
    Quat rotation_{1, 0, 0, 0};
    LN_PROPERTY(Edit, Getter = GetRelativeScale, Setter = SetRelativeScale)
    Vec3 scale_{1};
    bool wantsMoves_ = false;
};
}

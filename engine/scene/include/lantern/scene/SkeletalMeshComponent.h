#pragma once

#include <lantern/core/Delegate.h>
#include <lantern/scene/MeshComponent.h>

#include <memory>
#include <optional>
#include <span>

namespace lantern
{
class Animator;

/// How far a clip carries its model: first the translation, then the turn about Up.
struct RootMotion
{
    Vec3 translation{0};
    float yawRadians = 0;
};

/// How a clip plays in place of the state machine.
struct Playback
{
    float startSeconds = 0;
    float speed = 1; ///< 0 holds the pose.
    float fadeSeconds = 0.2F;
    bool loops = true; ///< Otherwise it holds its last pose.
};

/// How a clip plays once, over whatever else is playing.
struct OneShot
{
    float startSeconds = 0; ///< Events before it do not fire.
    float speed = 1;
    float fadeInSeconds = 0.1F;
    float fadeOutSeconds = 0.15F;   ///< The fade ends with the clip.
    bool removesRootMotion = false; ///< The pose stays in place, for an owner that moves by GetRootMotion.
};

struct AnimationEvent
{
    Name name;
    Name clip;
};

/// A model that moves. Any call loads the model if need be, also where nothing is drawn; there, a pose is sampled only
/// for a joint that is asked for or carries something. A model, file or name that is wrong is logged once.
LN_CLASS()
class SCENE_API SkeletalMeshComponent : public MeshComponent
{
    LN_BODY(SkeletalMeshComponent)
public:
    SkeletalMeshComponent();
    ~SkeletalMeshComponent() override;

    /// Like /Game/Animation/Hero, for a .lanim file. A change of it, or of the model, starts everything afresh.
    void SetStateMachine(SoftAssetPath path) { stateMachine_ = path; }
    [[nodiscard]] SoftAssetPath GetStateMachine() const { return stateMachine_; }
    /// Transitions and blends read these. One that was never set is 0, as is a value that is not finite.
    void SetParameter(Name name, float value);
    [[nodiscard]] float GetParameter(Name name) const;
    /// Empty while no state machine runs.
    [[nodiscard]] Name GetState() const;
    bool SetState(Name state, float fadeSeconds = 0.2F);

    /// Suspends the state machine until SetState.
    bool PlayClip(Name clip, const Playback& options = {});
    /// Takes over from an earlier one-shot.
    bool PlayOneShot(Name clip, const OneShot& options = {});
    /// It fades out, and fires no more events.
    void StopOneShot();
    /// Empty if none is playing.
    [[nodiscard]] Name GetOneShot() const;

    /// Logs nothing for a clip that is not there.
    [[nodiscard]] std::optional<int> FindClip(Name name) const;
    [[nodiscard]] int CountClips() const;
    /// These three give nothing for a number that is no clip's.
    [[nodiscard]] Name GetClipName(int clip) const;
    [[nodiscard]] float GetClipSeconds(int clip) const;
    /// In this component's own space, from where the root stands and faces at `fromSeconds`. It depends on nothing that
    /// plays, and consecutive spans compose to the whole. Times are kept within the clip.
    [[nodiscard]] RootMotion GetRootMotion(int clip, float fromSeconds, float toSeconds) const;

    /// In the world.
    [[nodiscard]] std::optional<Transform> GetJointTransform(Name joint) const;
    /// The child follows the joint at `offset` until it is detached or attached elsewhere. Fails as AttachTo does.
    Result<> AttachToJoint(SceneComponent& child, Name joint, const Transform& offset = {});
    /// Each joint of the model's rig, in this component's space. It is good until the next call of any kind.
    [[nodiscard]] std::span<const Mat4> GetPose() const;

    /// The events of the state machine's file, each once for each time that its clip passes it.
    Delegate<const AnimationEvent&> onEvent;
    /// With its clip, and whether it played to its end.
    Delegate<Name, bool> onOneShotEnded;

    /// A clip to loop from the start, in place of the state machine.
    LN_PROPERTY(Edit)
    Name startClip;
    /// The joint that root motion is read from, if not the model's own choice.
    LN_PROPERTY(Edit)
    Name rootJoint;

private:
    friend class AnimationScene;
    struct State;

    /// Moves the clips on, and fires their events.
    LN_TICK(PostPhysics = Low)
    void Animate(float dt);
    void OnFrameworkRegister() final;
    void OnFrameworkUnregister() final;

    /// Null without a model.
    Animator* Load() const;
    void Report(const std::string& problem) const;
    [[nodiscard]] std::optional<int> ReportUnlessFound(const Result<int>& found) const;
    [[nodiscard]] std::optional<int> RequireClip(Name name) const;
    [[nodiscard]] std::optional<int> RequireJoint(Name name) const;
    [[nodiscard]] bool NeedsPose() const;
    void PublishPose();

    LN_PROPERTY(Edit, Setter = SetStateMachine)
    SoftAssetPath stateMachine_;
    std::unique_ptr<State> state_;
};
}

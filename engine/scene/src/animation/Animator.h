#pragma once

#include "src/animation/Track.h"

#include <lantern/scene/SkeletalMeshComponent.h>

namespace lantern
{
/// What a component tells its listeners, once its clips have moved on.
struct AnimationNotice
{
    enum class Kind : std::uint8_t
    {
        Event,
        OneShotFinished,
        OneShotStopped,
    };

    Kind kind;
    AnimationEvent event;
};

/// What one model is playing. It knows no world, and allocates nothing after its first pose.
class Animator
{
public:
    using GetParameter = FunctionRef<float(Name)>;

    /// It appends to `notices`, which must outlive it.
    Animator(std::shared_ptr<const Model> model, std::shared_ptr<const StateMachine> machine, int root,
             std::vector<AnimationNotice>& notices);

    [[nodiscard]] const Model& GetModel() const { return *model_; }
    [[nodiscard]] const StateMachine& GetMachine() const { return *machine_; }
    [[nodiscard]] int GetRoot() const { return root_; }
    [[nodiscard]] Name GetState() const;
    [[nodiscard]] Name GetOneShot() const;

    void EnterState(int state, float fadeSeconds, GetParameter getParameter);
    void PlayClip(int clip, const Playback& options);
    void PlayOneShot(int clip, const OneShot& options);
    void StopOneShot();
    void Advance(float dt, GetParameter getParameter);

    /// Samples only if something has changed.
    std::span<const Mat4> UpdatePose();
    /// Whether UpdatePose has made a new one since the last call.
    bool TakeIsPoseNew() { return std::exchange(isPoseNew_, false); }

private:
    static constexpr std::size_t MaxTracks = 4;
    static_assert(MaxTracks * 3 < PoseRecipe::MaxParts, "A blend has two parts, a one-shot one, and the rest pose one");

    [[nodiscard]] Track StartClip(int clip, float startSeconds, float speed, float fadeSeconds) const;
    void PushBase(Track track);
    void FollowTransition(GetParameter getParameter);
    [[nodiscard]] bool IsOneShotPlaying() const { return !oneShots_.empty() && !oneShots_.back().stoppedAtAge; }

    std::shared_ptr<const Model> model_;
    std::shared_ptr<const StateMachine> machine_;
    int root_;
    std::vector<AnimationNotice>& notices_;
    // In both, the last is the present one, and fades in over those before it.
    std::vector<Track> base_;
    std::vector<Track> oneShots_;
    PoseMixer mixer_;
    bool isPoseNew_ = false;
};
}

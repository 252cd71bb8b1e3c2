#include "src/animation/Animator.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace lantern
{
namespace
{
float ZeroUnlessPositive(float number)
{
    return number > 0 && std::isfinite(number) ? number : 0;
}
}

Animator::Animator(std::shared_ptr<const Model> model, std::shared_ptr<const StateMachine> machine, int root,
                   std::vector<AnimationNotice>& notices)
    : model_(std::move(model)), machine_(std::move(machine)), root_(root), notices_(notices)
{
    base_.reserve(MaxTracks);
    oneShots_.reserve(MaxTracks);
    notices_.reserve(8);
}

Name Animator::GetState() const
{
    return base_.empty() || !base_.back().state ? Name() : base_.back().state->name;
}

Name Animator::GetOneShot() const
{
    return IsOneShotPlaying() ? model_->rig.clips[oneShots_.back().clips[0]].name : Name();
}

Track Animator::StartClip(int clip, float startSeconds, float speed, float fadeSeconds) const
{
    const double length = model_->rig.clips[clip].seconds;
    return {.clips = {clip, clip},
            .phase = length > 0 ? ZeroUnlessPositive(startSeconds) / length : 0,
            .speed = ZeroUnlessPositive(speed),
            .fadeInSeconds = ZeroUnlessPositive(fadeSeconds)};
}

void Animator::PushBase(Track track)
{
    if (base_.size() == MaxTracks)
        base_.erase(base_.begin());
    base_.push_back(track);
    base_.front().fadeInSeconds = 0;
}

void Animator::EnterState(int state, float fadeSeconds, GetParameter getParameter)
{
    const StateMachine::State& entered = machine_->states[state];
    Track track{.state = &entered,
                .blendValue = getParameter(entered.parameter),
                .loops = entered.loops,
                .fadeInSeconds = ZeroUnlessPositive(fadeSeconds)};
    track.Steer(track.blendValue, 0);
    PushBase(track);
}

void Animator::PlayClip(int clip, const Playback& options)
{
    Track track = StartClip(clip, options.startSeconds, options.speed, options.fadeSeconds);
    track.loops = options.loops;
    track.phase = track.loops ? std::fmod(track.phase, 1) : std::min(track.phase, 1.0);
    PushBase(track);
}

void Animator::PlayOneShot(int clip, const OneShot& options)
{
    StopOneShot();
    if (oneShots_.size() == MaxTracks)
        oneShots_.erase(oneShots_.begin());
    Track& track = oneShots_.emplace_back(StartClip(clip, options.startSeconds, options.speed, options.fadeInSeconds));
    track.phase = std::min(track.phase, 1.0);
    track.loops = false;
    track.removesRootMotion = options.removesRootMotion;
    track.fadeOutSeconds = ZeroUnlessPositive(options.fadeOutSeconds);
}

void Animator::StopOneShot()
{
    if (!IsOneShotPlaying())
        return;
    notices_.push_back({AnimationNotice::Kind::OneShotStopped, {.clip = GetOneShot()}});
    oneShots_.back().stoppedAtAge = oneShots_.back().age;
}

void Animator::FollowTransition(GetParameter getParameter)
{
    if (base_.empty() || !base_.back().state)
        return;
    const int present = base_.back().state - machine_->states.data();
    const auto holds = [&](const StateMachine::Condition& condition) {
        const float value = getParameter(condition.parameter);
        return value < condition.value   ? condition.holdsBelow
               : value > condition.value ? condition.holdsAbove
                                         : condition.holdsAt;
    };
    const auto found = std::ranges::find_if(machine_->transitions, [&](const StateMachine::Transition& each) {
        return (each.from.empty() || std::ranges::contains(each.from, present)) &&
               (!each.waitsForEnd || base_.back().hasEnded) && std::ranges::all_of(each.conditions, holds);
    });
    if (found != machine_->transitions.end() && found->to != present)
        EnterState(found->to, found->fadeSeconds, getParameter);
}

void Animator::Advance(float dt, GetParameter getParameter)
{
    const Rig& rig = model_->rig;
    const Track* heard = nullptr;
    const auto advance = [&](Track& track) {
        track.Advance(dt, rig, *machine_, [&](Name event, Name clip) {
            if (&track == heard)
                notices_.push_back({AnimationNotice::Kind::Event, {event, clip}});
        });
    };

    FollowTransition(getParameter);
    heard = IsOneShotPlaying() ? &oneShots_.back() : base_.empty() ? nullptr : &base_.back();
    for (Track& track : base_)
    {
        if (track.state)
            track.Steer(getParameter(track.state->parameter), dt);
        advance(track);
    }
    std::ranges::for_each(oneShots_, advance);

    if (IsOneShotPlaying() && oneShots_.back().hasEnded)
        notices_.push_back({AnimationNotice::Kind::OneShotFinished, {.clip = GetOneShot()}});
    std::erase_if(oneShots_, [&](const Track& track) {
        return track.hasEnded || (track.stoppedAtAge && track.GetStrength(rig) == 0);
    });
    for (std::size_t index = base_.size(); index-- > 1;)
        if (base_[index].GetStrength(rig) == 1)
        {
            base_.erase(base_.begin(), base_.begin() + index);
            break;
        }
}

std::span<const Mat4> Animator::UpdatePose()
{
    PoseRecipe recipe;
    float weight = 1;
    for (const std::vector<Track>* tracks : {&oneShots_, &base_})
        for (const Track& track : std::views::reverse(*tracks))
            weight = track.AddTo(recipe, model_->rig, weight);
    recipe.Add({.weight = weight});
    isPoseNew_ |= mixer_.Mix(model_->rig, root_, recipe);
    return mixer_.GetPose();
}
}

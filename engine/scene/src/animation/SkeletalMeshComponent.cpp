#include "src/animation/AnimationScene.h"
#include "src/animation/FindByName.h"
#include "src/animation/RootTrack.h"
#include "src/animation/SkeletalState.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/assets/detail/Pose.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Log.h>
#include <lantern/world/World.h>

#include <algorithm>
#include <cmath>

namespace lantern
{
SkeletalMeshComponent::SkeletalMeshComponent() : state_(std::make_unique<State>()) {}

SkeletalMeshComponent::~SkeletalMeshComponent() = default;

void SkeletalMeshComponent::OnFrameworkRegister()
{
    MeshComponent::OnFrameworkRegister();
    AnimationScene::Of(GetWorld()).Add(*this);
}

void SkeletalMeshComponent::OnFrameworkUnregister()
{
    state_->scene->Remove(*this);
    MeshComponent::OnFrameworkUnregister();
}

void SkeletalMeshComponent::Report(const std::string& problem) const
{
    if (!state_->scene)
        LogError("{}", problem);
    else if (state_->scene->IsNewProblem(problem))
        LogError("{}.{}: {}", GetOwner().GetName(), GetName(), problem);
}

Animator* SkeletalMeshComponent::Load() const
{
    State& state = *state_;
    const State::Source source{GetModel(), stateMachine_, startClip, rootJoint};
    if (source == state.source)
        return state.animator ? &*state.animator : nullptr;
    state.source = source;
    if (state.animator)
        state.animator->StopOneShot();
    state.animator.reset();
    for (State::Socket& socket : state.sockets)
        socket.index.reset();

    // A class's defaults belong to no engine.
    auto* assets = GetServices().Find<AssetManager>();
    if (!assets || source.model.IsEmpty())
        return nullptr;
    const auto loaded = assets->LoadModel(source.model.GetText());
    if (!loaded)
    {
        // Where it would be drawn, the client says so.
        if (!scene_)
            Report(loaded.error().message);
        return nullptr;
    }
    const Model& model = **loaded;
    const auto orElse = [this]<class T>(const Result<T>& result, const T& fallback) {
        if (!result)
            Report(result.error().message);
        return result.value_or(fallback);
    };

    std::shared_ptr<const StateMachine> machine = StateMachine::MakeEmpty(model);
    if (!stateMachine_.IsEmpty())
        machine =
            orElse(state.scene ? state.scene->LoadStateMachine(stateMachine_, model)
                               : StateMachine::Read(GetServices().Get<FileSystem>(), stateMachine_.GetText(), model),
                   machine);
    int root = model.rig.root;
    if (!rootJoint.IsEmpty())
        root = orElse(FindByName(model.rig.joints, rootJoint, model.path, "joint"), root);

    Animator& animator = state.animator.emplace(*loaded, machine, root, state.notices);
    if (const std::optional<int> clip = startClip.IsEmpty() ? std::nullopt : RequireClip(startClip))
        animator.PlayClip(*clip, {});
    else if (!machine->states.empty())
        animator.EnterState(0, 0, [this](Name name) { return GetParameter(name); });
    return &animator;
}

void SkeletalMeshComponent::Animate(float dt)
{
    if (Animator* animator = Load())
        animator->Advance(dt, [this](Name name) { return GetParameter(name); });

    // What a listener sets off is told in the next frame, so that two cannot keep each other going for ever.
    std::vector<AnimationNotice>& notices = state_->notices;
    const std::size_t count = notices.size();
    for (std::size_t index = 0; index < count && !IsDestroyed(); ++index)
    {
        const auto [kind, event] = notices[index];
        if (kind == AnimationNotice::Kind::Event)
            onEvent.Broadcast(event);
        else
            onOneShotEnded.Broadcast(event.clip, kind == AnimationNotice::Kind::OneShotFinished);
    }
    notices.erase(notices.begin(), notices.begin() + count);
}

void SkeletalMeshComponent::SetParameter(Name name, float value)
{
    detail::CheckMayWrite(this);
    auto& parameters = state_->parameters;
    const auto found = std::ranges::find(parameters, name, &std::pair<Name, float>::first);
    (found != parameters.end() ? *found : parameters.emplace_back(name, 0)).second = std::isfinite(value) ? value : 0;
}

float SkeletalMeshComponent::GetParameter(Name name) const
{
    const auto found = std::ranges::find(state_->parameters, name, &std::pair<Name, float>::first);
    return found != state_->parameters.end() ? found->second : 0;
}

Name SkeletalMeshComponent::GetState() const
{
    const Animator* animator = Load();
    return animator ? animator->GetState() : Name();
}

bool SkeletalMeshComponent::SetState(Name state, float fadeSeconds)
{
    detail::CheckMayWrite(this);
    Animator* animator = Load();
    if (!animator)
        return false;
    const std::string_view file = stateMachine_.IsEmpty() ? "a mesh with no state machine" : stateMachine_.GetText();
    const std::optional<int> found = ReportUnlessFound(FindByName(animator->GetMachine().states, state, file, "state"));
    if (found)
        animator->EnterState(*found, fadeSeconds, [this](Name name) { return GetParameter(name); });
    return found.has_value();
}

std::optional<int> SkeletalMeshComponent::ReportUnlessFound(const Result<int>& found) const
{
    if (!found)
        Report(found.error().message);
    return found ? std::optional(*found) : std::nullopt;
}

std::optional<int> SkeletalMeshComponent::RequireClip(Name name) const
{
    if (!Load())
        return std::nullopt;
    return ReportUnlessFound(FindByName(state_->animator->GetModel().rig.clips, name, GetModel().GetText(), "clip"));
}

std::optional<int> SkeletalMeshComponent::RequireJoint(Name name) const
{
    if (!Load())
        return std::nullopt;
    return ReportUnlessFound(FindByName(state_->animator->GetModel().rig.joints, name, GetModel().GetText(), "joint"));
}

bool SkeletalMeshComponent::PlayClip(Name clip, const Playback& options)
{
    detail::CheckMayWrite(this);
    const std::optional<int> found = RequireClip(clip);
    if (found)
        state_->animator->PlayClip(*found, options);
    return found.has_value();
}

bool SkeletalMeshComponent::PlayOneShot(Name clip, const OneShot& options)
{
    detail::CheckMayWrite(this);
    const std::optional<int> found = RequireClip(clip);
    if (found)
        state_->animator->PlayOneShot(*found, options);
    return found.has_value();
}

void SkeletalMeshComponent::StopOneShot()
{
    detail::CheckMayWrite(this);
    if (state_->animator)
        state_->animator->StopOneShot();
}

Name SkeletalMeshComponent::GetOneShot() const
{
    const Animator* animator = Load();
    return animator ? animator->GetOneShot() : Name();
}

std::optional<int> SkeletalMeshComponent::FindClip(Name name) const
{
    const Animator* animator = Load();
    return animator ? lantern::FindClip(animator->GetModel().rig, name) : std::nullopt;
}

int SkeletalMeshComponent::CountClips() const
{
    const Animator* animator = Load();
    return animator ? static_cast<int>(animator->GetModel().rig.clips.size()) : 0;
}

Name SkeletalMeshComponent::GetClipName(int clip) const
{
    return clip >= 0 && clip < CountClips() ? state_->animator->GetModel().rig.clips[clip].name : Name();
}

float SkeletalMeshComponent::GetClipSeconds(int clip) const
{
    return clip >= 0 && clip < CountClips() ? state_->animator->GetModel().rig.clips[clip].seconds : 0;
}

RootMotion SkeletalMeshComponent::GetRootMotion(int clip, float fromSeconds, float toSeconds) const
{
    if (clip < 0 || clip >= CountClips() || state_->animator->GetModel().rig.joints.empty())
        return {};
    const Rig& rig = state_->animator->GetModel().rig;
    return RootTrack(rig, rig.clips[clip], state_->animator->GetRoot()).Measure(fromSeconds, toSeconds);
}
}

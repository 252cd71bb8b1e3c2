#include <lantern/scene/detail/AudioScene.h>

#include <lantern/core/detail/Tape.h>

namespace lantern
{
namespace
{
/// Softer than a cut, and too short to be noticed as a fade.
constexpr float ReleaseSeconds = 0.05F;
}

Vec3 AudioScene::TrackVelocity(std::optional<Vec3>& last, const Vec3& location, float dt)
{
    constexpr float MaxSpeed = 150;
    const Vec3 way = location - std::exchange(last, location).value_or(location);
    return glm::length(way) < MaxSpeed * dt ? way / dt : Vec3(0);
}

AudioScene::~AudioScene()
{
    for (const SoundOutput::VoiceId voice : effects_)
        output_.Stop(voice, ReleaseSeconds);
}

SoundOutput::Voice AudioScene::Describe(AudioComponent& component, float dt)
{
    SoundOutput::Voice voice{.settings = component.settings, .loops = component.loops, .isPaused = component.isPaused};
    if (!component.isPositional)
        return voice;
    voice.location = component.GetDrawnTransform().location;
    const Vec3 velocity = TrackVelocity(component.lastLocation_, *voice.location, dt);
    if (component.usesDoppler)
        voice.velocity = velocity;
    return voice;
}

void AudioScene::Play(AudioComponent& component, float fadeSeconds)
{
    output_.Stop(component.voice_, 0);
    component.playedSound_ = component.sound;
    component.voice_ = output_.Play(component.sound, Describe(component, 0), fadeSeconds);
    component.state_ = component.sound == AssetPath() ? AudioComponent::State::Silent : AudioComponent::State::Playing;
    if (!std::exchange(component.isListed_, true))
        components_.push_back(&component);
}

void AudioScene::Stop(AudioComponent& component, float fadeSeconds)
{
    if (component.state_ == AudioComponent::State::Silent)
        return;
    output_.Stop(component.voice_, fadeSeconds);
    component.state_ = AudioComponent::State::FadingOut;
}

void AudioScene::Remove(AudioComponent& component)
{
    if (!std::exchange(component.isListed_, false))
        return;
    std::erase(components_, &component);
    // Nothing could end these later.
    if ((component.loops && component.IsPlaying()) || component.isPaused)
        output_.Stop(component.voice_, ReleaseSeconds);
    Adopt(std::exchange(component.voice_, 0), component.settings.group);
    component.state_ = AudioComponent::State::Silent;
}

void AudioScene::Adopt(SoundOutput::VoiceId voice, SoundGroup group)
{
    if (voice != 0 && group == SoundGroup::Effects)
        effects_.push_back(voice);
}

void AudioScene::Update(float dt)
{
    std::erase_if(effects_, [this](SoundOutput::VoiceId voice) { return !output_.IsPlaying(voice); });

    std::vector<Handle<AudioComponent>> finished;
    std::erase_if(components_, [&](AudioComponent* component) {
        if (component->IsPlaying() && component->sound != component->playedSound_)
            Play(*component, 0);
        // A device plays on its own clock.
        if (!detail::Observe(component->GetServices().Find<detail::Tape>(), detail::Tape::Lane::Sound,
                             !output_.IsPlaying(component->voice_)))
        {
            output_.Change(component->voice_, Describe(*component, dt));
            return false;
        }
        // A loop with no voice waits for its file to be mended.
        if (component->IsPlaying() && component->loops)
            return false;
        if (component->IsPlaying())
            finished.emplace_back(component);
        component->state_ = AudioComponent::State::Silent;
        component->isListed_ = false;
        return true;
    });
    for (const Handle<AudioComponent>& component : finished)
        if (component)
            component->onFinished.Broadcast();
}

void AudioScene::NoteSoundChanged(Name path)
{
    for (AudioComponent* component : components_)
        if (component->IsPlaying() && component->loops && component->sound == path &&
            !output_.IsPlaying(component->voice_))
            Play(*component, 0);
}
}

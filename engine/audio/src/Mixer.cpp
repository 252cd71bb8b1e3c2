#include "src/Loudness.h"
#include "src/MixerState.h"

#include <algorithm>

namespace lantern::audio
{
namespace
{
/// Anything shorter is no fade.
constexpr float MinFadeSeconds = 1e-3F;

float ClampVolume(float volume)
{
    return volume > 0 ? std::min(volume, 1.F) : 0;
}
}

Mixer::Mixer(Output output, TaskPool& tasks) : state_(std::make_unique<State>(output, tasks)) {}

Mixer::~Mixer()
{
    state_->ReleaseSources();
}

VoiceId Mixer::Play(std::shared_ptr<const Clip> clip, const VoiceSettings& settings, float fadeInSeconds)
{
    if (const Result<> valid = CheckClip(*clip); !valid)
    {
        state_->ReportDamage(*clip, valid.error());
        return {};
    }
    if (state_->voices.size() >= MaxVoices)
        return {};
    Voice& voice = state_->voices.emplace_back(VoiceId(++state_->lastId), std::move(clip), Sanitize(settings));
    if (fadeInSeconds > MinFadeSeconds)
    {
        voice.fade = 0;
        voice.fadeSpeed = 1 / fadeInSeconds;
    }
    return voice.id;
}

void Mixer::Change(VoiceId voice, const VoiceSettings& settings)
{
    if (Voice* found = state_->Find(voice))
        found->settings = Sanitize(settings);
}

void Mixer::Stop(VoiceId voice, float fadeOutSeconds)
{
    Voice* found = state_->Find(voice);
    if (!found)
        return;
    if (fadeOutSeconds > MinFadeSeconds && found->fade > 0)
        found->fadeSpeed = std::min(found->fadeSpeed, -found->fade / fadeOutSeconds);
    else
        found->hasEnded = true;
}

bool Mixer::IsPlaying(VoiceId voice) const
{
    return state_->Find(voice) != nullptr;
}

void Mixer::ReplaceClip(const Clip& old, const std::shared_ptr<const Clip>& fresh)
{
    state_->damagedClips.erase(old.name);
    if (const Result<> valid = CheckClip(*fresh); !valid)
        return state_->ReportDamage(*fresh, valid.error());
    for (Voice& voice : state_->voices)
        if (voice.clip.get() == &old)
        {
            voice.clip = fresh;
            voice.hasNewClip = true;
        }
}

void Mixer::SetListener(const Listener& listener)
{
    if (IsUsable(listener.location) && IsUsable(listener.velocity) && IsUsable(listener.rotation * Forward))
        state_->listener = listener;
}

void Mixer::SetVolume(float volume)
{
    state_->volume = ClampVolume(volume);
}

void Mixer::SetVolume(Group group, float volume)
{
    state_->groupVolumes.at(std::to_underlying(group)) = ClampVolume(volume);
}

void Mixer::SetPaused(bool paused)
{
    state_->isPaused = paused;
}

void Mixer::SetVoiceLimit(int limit)
{
    state_->voiceLimit = std::clamp(limit, 1, MaxVoiceLimit);
}

void Mixer::Update(float dt)
{
    state_->Update(dt > 0 ? dt : 0);
}

std::vector<Vec2> Mixer::Render(std::size_t frames)
{
    std::vector<Vec2> mixed(frames, Vec2(0));
    if (Device* device = state_->device.Get(); device && state_->device.GetOutput() == Output::Memory && frames > 0)
        device->Render(mixed);
    return mixed;
}

std::string Mixer::GetDeviceName() const
{
    return state_->device.Get() ? state_->device.Get()->GetName() : "";
}

std::vector<VoiceStatus> Mixer::ListVoices() const
{
    std::vector<VoiceStatus> list;
    for (const Voice& voice : state_->voices)
        if (!voice.hasEnded)
            list.push_back({voice.id, voice.clip, voice.settings.group, voice.seconds, voice.loudness * voice.fade,
                            state_->IsPaused(voice), voice.source != nullptr});
    return list;
}
}

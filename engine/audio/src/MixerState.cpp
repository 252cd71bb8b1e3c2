#include "src/MixerState.h"

#include "src/Loudness.h"

#include <lantern/core/Log.h>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace lantern::audio
{
Voice* Mixer::State::Find(VoiceId id)
{
    const auto found = std::ranges::lower_bound(voices, id, {}, &Voice::id);
    return found != voices.end() && found->id == id && !found->hasEnded ? &*found : nullptr;
}

void Mixer::State::ReportDamage(const Clip& clip, const Error& error)
{
    if (damagedClips.insert(clip.name).second)
        LogError("{} is not played: {}", clip.name, error.message);
}

void Mixer::State::ReleaseSources()
{
    const Device::Scope scope(device.Get());
    for (Voice& voice : voices)
        voice.source.reset();
}

void Mixer::State::Update(float dt)
{
    if (device.IsLost())
    {
        ReleaseSources();
        device.DropLost();
    }
    device.Update(dt);

    const Device::Scope scope(device.Get());
    for (Voice& voice : voices)
        Advance(voice, dt);
    if (device.Get())
    {
        Device::PlaceListener(listener);
        ShareSources();
    }
    std::erase_if(voices, [](const Voice& voice) { return voice.hasEnded; });
    for (Voice& voice : voices)
        if (voice.source)
            voice.source->Apply(voice.settings, voice.loudness * voice.fade, IsPaused(voice), listener);
}

void Mixer::State::Advance(Voice& voice, float dt)
{
    voice.loudness =
        MeasureLoudness(voice.settings, listener) * volume * groupVolumes[std::to_underlying(voice.settings.group)];
    // The time before a voice's first Update is not its own.
    const float elapsed = std::exchange(voice.isNew, false) || IsPaused(voice) ? 0 : dt;
    voice.fade = std::clamp(voice.fade + voice.fadeSpeed * elapsed, 0.F, 1.F);
    voice.hasEnded |= voice.fadeSpeed < 0 && (voice.fade == 0 || IsPaused(voice));
    if (std::exchange(voice.hasNewClip, false))
        voice.source.reset();

    const double rate = voice.clip->sampleRate;
    if (!voice.source)
    {
        const double length = static_cast<double>(voice.clip->frames) / rate;
        voice.seconds += elapsed * voice.settings.pitch;
        voice.hasEnded |= !voice.settings.loops && voice.seconds >= length;
        voice.seconds = std::fmod(voice.seconds, length);
        return;
    }
    const ClipReader& reader = voice.source->GetReader();
    voice.seconds = static_cast<double>(reader.GetFrame()) / rate;
    if (reader.HasFailed())
        ReportDamage(*voice.clip, BadInput("its stream is damaged at {:.1f} s", voice.seconds).error());
    // A device that goes stops its sources, whose voices live on.
    voice.hasEnded |= voice.source->HasEnded() && !device.IsLost();
}

void Mixer::State::ShareSources()
{
    ranking.clear();
    for (Voice& voice : voices)
        if (voice.hasEnded || (voice.CanWait() && voice.loudness == 0))
            voice.source.reset();
        else
            ranking.push_back(&voice);

    if (ranking.size() > voiceLimit)
    {
        const auto rank = [this](const Voice* voice) {
            // Without this edge, two that wait and are about as loud would take turns all the time.
            const float edge = voice->source && voice->CanWait() ? 1.25F : 1;
            const float fade = voice->fadeSpeed < 0 ? voice->fade : 1;
            return std::tuple(voice->loudness > 0 && !IsPaused(*voice), voice->settings.priority,
                              voice->loudness * fade * edge, voice->id);
        };
        std::ranges::nth_element(ranking, ranking.begin() + static_cast<std::ptrdiff_t>(voiceLimit), std::greater(),
                                 rank);
        for (Voice* voice : std::span(ranking).subspan(voiceLimit))
        {
            voice->source.reset();
            voice->hasEnded = !voice->CanWait() && !IsPaused(*voice);
        }
        ranking.resize(voiceLimit);
    }
    for (Voice* voice : ranking)
        if (!voice->source)
            StartMixing(*voice);
}

void Mixer::State::StartMixing(Voice& voice)
{
    auto reader = ClipReader::Open(voice.clip, static_cast<std::size_t>(voice.seconds * voice.clip->sampleRate));
    voice.hasEnded = !reader;
    if (reader)
        voice.source = std::make_unique<Source>(*std::move(reader));
    else
        ReportDamage(*voice.clip, reader.error());
}
}

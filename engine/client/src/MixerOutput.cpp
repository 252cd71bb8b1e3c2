#include "src/MixerOutput.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/core/Log.h>

namespace lantern
{
namespace
{
audio::Group ToMixerGroup(SoundGroup group)
{
    switch (group)
    {
    case SoundGroup::Music: return audio::Group::Music;
    case SoundGroup::Interface: return audio::Group::Interface;
    case SoundGroup::Effects: break;
    }
    return audio::Group::Effects;
}

audio::VoiceSettings ToMixerSettings(const SoundOutput::Voice& voice)
{
    const SoundSettings& settings = voice.settings;
    return {.group = ToMixerGroup(settings.group),
            .volume = settings.volume,
            .pitch = settings.pitch,
            .priority = settings.priority,
            .loops = voice.loops,
            .isPaused = voice.isPaused,
            .isPausable = settings.pausing == SoundPausing::ByGroup ? settings.group == SoundGroup::Effects
                                                                    : settings.pausing == SoundPausing::Pauses,
            .location = voice.location,
            .velocity = voice.velocity,
            .falloff = {settings.nearDistance, settings.farDistance, settings.fadesLinearly}};
}
}

SoundOutput::VoiceId MixerOutput::Play(AssetPath sound, const Voice& voice, float fadeSeconds)
{
    if (sound == AssetPath())
        return 0;
    const auto [entry, isNew] = clips_.try_emplace(sound);
    if (isNew)
        entry->second = Load(sound);
    return entry->second ? std::to_underlying(mixer_.Play(entry->second, ToMixerSettings(voice), fadeSeconds)) : 0;
}

void MixerOutput::Change(VoiceId id, const Voice& voice)
{
    mixer_.Change(audio::VoiceId(id), ToMixerSettings(voice));
}

std::shared_ptr<const audio::Clip> MixerOutput::Load(Name path) const
{
    auto* assets = services_.Find<AssetManager>();
    const Result<std::shared_ptr<const Sound>> loaded =
        assets ? assets->LoadSound(path.GetText()) : Failure("{}: content cannot be loaded this early", path);
    if (!loaded)
    {
        LogError("A sound is not played: {}", loaded.error().message);
        return nullptr;
    }
    const Sound& sound = **loaded;
    return std::make_shared<const audio::Clip>(std::string(path.GetText()), sound.sampleRate, sound.channels,
                                               sound.CountFrames(), sound.samples, sound.stream, *loaded);
}

void MixerOutput::Reload(Name path)
{
    const auto entry = clips_.find(path);
    if (entry == clips_.end())
        return;
    std::shared_ptr<const audio::Clip> fresh = Load(path);
    if (!fresh)
        return;
    if (entry->second)
        mixer_.ReplaceClip(*entry->second, fresh);
    entry->second = std::move(fresh);
}

void MixerOutput::ReleaseUnused()
{
    std::erase_if(clips_, [](const auto& entry) { return entry.second.use_count() == 1; });
}
}

#pragma once

#include <lantern/audio/Mixer.h>
#include <lantern/scene/detail/AudioScene.h>

#include <unordered_map>

namespace lantern
{
class AssetManager;

/// Plays the scene's sounds, which it loads by their paths, on a mixer.
class MixerOutput final : public SoundOutput
{
public:
    /// The services must have an AssetManager by the first sound.
    MixerOutput(audio::Mixer& mixer, const Services& services) : mixer_(mixer), services_(services) {}

    VoiceId Play(AssetPath sound, const Voice& voice, float fadeSeconds) override;
    void Change(VoiceId id, const Voice& voice) override;
    void Stop(VoiceId id, float fadeSeconds) override { mixer_.Stop(audio::VoiceId(id), fadeSeconds); }
    [[nodiscard]] bool IsPlaying(VoiceId id) const override { return mixer_.IsPlaying(audio::VoiceId(id)); }

    /// Does nothing for a path that has not been played.
    void Reload(Name path);
    /// Lets go of the sounds that no voice has.
    void ReleaseUnused();

private:
    [[nodiscard]] std::shared_ptr<const audio::Clip> Load(Name path) const;

    audio::Mixer& mixer_;
    const Services& services_;
    std::unordered_map<Name, std::shared_ptr<const audio::Clip>> clips_; ///< Null for those that failed.
};
}

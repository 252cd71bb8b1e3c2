#pragma once

#include <lantern/scene/AudioComponent.h>

#include <vector>

namespace lantern
{
class World;

/// What the scene asks of the client's mixer. It is an engine's service where there is sound.
class SCENE_API SoundOutput
{
public:
    /// Zero is none.
    using VoiceId = std::uint64_t;
    struct Voice
    {
        SoundSettings settings;
        std::optional<Vec3> location;
        std::optional<Vec3> velocity;
        bool loops = false;
        bool isPaused = false;
    };

    virtual ~SoundOutput();

    /// None if the sound cannot be loaded.
    virtual VoiceId Play(AssetPath sound, const Voice& voice, float fadeSeconds) = 0;
    virtual void Change(VoiceId id, const Voice& voice) = 0;
    virtual void Stop(VoiceId id, float fadeSeconds) = 0;
    [[nodiscard]] virtual bool IsPlaying(VoiceId id) const = 0;

    /// An empty path is silence.
    void PlayMusic(AssetPath music, const MusicSettings& settings);
    /// Starts music that could not be loaded before.
    void NoteSoundChanged(Name path);

private:
    AssetPath music_;
    MusicSettings musicSettings_;
    VoiceId musicVoice_ = 0;
};

/// The service of a world that is heard. Add it before components register.
class SCENE_API AudioScene
{
public:
    /// Zero for a first place, and for a jump.
    [[nodiscard]] static Vec3 TrackVelocity(std::optional<Vec3>& last, const Vec3& location, float dt);

    /// The output must outlive it.
    explicit AudioScene(SoundOutput& output) : output_(output) {}
    /// Ends its effects.
    ~AudioScene();
    AudioScene(const AudioScene&) = delete;
    AudioScene& operator=(const AudioScene&) = delete;

    /// After each frame: tells the output of the components that play, and those of their ends.
    void Update(float dt);
    /// Starts the loops that could not be loaded before.
    void NoteSoundChanged(Name path);
    /// Takes a voice that nothing steers any more.
    void Adopt(SoundOutput::VoiceId voice, SoundGroup group);

private:
    friend class AudioComponent;

    [[nodiscard]] static SoundOutput::Voice Describe(AudioComponent& component, float dt);
    void Play(AudioComponent& component, float fadeSeconds);
    void Stop(AudioComponent& component, float fadeSeconds);
    void Remove(AudioComponent& component);

    SoundOutput& output_;
    std::vector<AudioComponent*> components_; ///< Those that are not silent, so that the others cost nothing.
    std::vector<SoundOutput::VoiceId> effects_;
};
}

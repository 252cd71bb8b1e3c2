#pragma once

#include <lantern/audio/Voice.h>
#include <lantern/audio/detail/VoiceSettings.h>

#include <vector>

namespace lantern
{
class TaskPool;
}

namespace lantern::audio
{
enum class Output : std::uint8_t
{
    None,   ///< Voices run their course unheard.
    Device, ///< The system's default one. While there is none, it acts as None, and looks again every few seconds.
    Memory, ///< Mixer::Render is the only consumer.
};

/// One engine's voices, and where they are heard. One thread at a time.
///
/// Changes take effect together, in Update. Mixing and decoding run on the device's own thread, and go on however long
/// the next Update takes. A call with a voice that has ended does nothing.
class AUDIO_API Mixer
{
public:
    static constexpr std::uint32_t MemorySampleRate = 48'000;

    /// The next frames of Output::Memory, left in x and right in y. Any other output gives silence.
    [[nodiscard]] std::vector<Vec2> Render(std::size_t frames);
    /// Empty while nothing can be heard.
    [[nodiscard]] std::string GetDeviceName() const;
    /// Oldest first.
    [[nodiscard]] std::vector<VoiceStatus> ListVoices() const;

    // For the engine only.

    static constexpr int MaxVoiceLimit = 256;
    /// Those that wait for their turn included.
    static constexpr std::size_t MaxVoices = 4096;

    /// Keeps OpenAL's own messages off the terminal, unless the environment has ALSOFT_LOGLEVEL. It sets that variable,
    /// so call it before other threads start.
    static void PrepareProcess();

    /// It cannot fail: the lack of a device is logged, once. `tasks` must outlive it.
    Mixer(Output output, TaskPool& tasks);
    ~Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    /// None beyond MaxVoices. A damaged clip is logged once, and its voices end.
    VoiceId Play(std::shared_ptr<const Clip> clip, const VoiceSettings& settings = {}, float fadeInSeconds = 0);
    void Change(VoiceId voice, const VoiceSettings& settings);
    void Stop(VoiceId voice, float fadeOutSeconds = 0);
    /// Also while it is paused, fades out or waits for its turn.
    [[nodiscard]] bool IsPlaying(VoiceId voice) const;
    /// The voices of the old clip go on in the new one, from the same time.
    void ReplaceClip(const Clip& old, const std::shared_ptr<const Clip>& fresh);

    /// One with a number that is not finite is ignored.
    void SetListener(const Listener& listener);
    /// Both are from 0 to 1, and multiply.
    void SetVolume(float volume);
    void SetVolume(Group group, float volume);
    void SetPaused(bool paused);
    /// How many voices are mixed; 64 at first. Of the rest, loops and streams wait for their turn, and others end.
    void SetVoiceLimit(int limit);

    /// Once a frame, with the real time since the last.
    void Update(float dt);

private:
    struct State;
    std::unique_ptr<State> state_;
};
}

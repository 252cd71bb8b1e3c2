#pragma once

#include "src/DeviceKeeper.h"
#include "src/Source.h"

#include <array>
#include <set>

namespace lantern::audio
{
struct Voice
{
    /// Others are over before their turn could come.
    [[nodiscard]] bool CanWait() const { return settings.loops || !clip->stream.empty(); }

    VoiceId id{};
    std::shared_ptr<const Clip> clip;
    VoiceSettings settings;
    std::unique_ptr<Source> source; ///< While it is mixed.
    double seconds = 0;
    float loudness = 0; ///< Without the fade.
    float fade = 1;
    float fadeSpeed = 0; ///< Per second. Below zero it is stopping.
    bool isNew = true;
    bool hasNewClip = false;
    bool hasEnded = false;
};

struct Mixer::State
{
    State(Output output, TaskPool& tasks) : device(output, tasks) {}

    [[nodiscard]] Voice* Find(VoiceId id);
    [[nodiscard]] bool IsPaused(const Voice& voice) const
    {
        return voice.settings.isPaused || (isPaused && voice.settings.isPausable);
    }
    /// Logs each clip once.
    void ReportDamage(const Clip& clip, const Error& error);

    void Update(float dt);
    void ReleaseSources();
    void Advance(Voice& voice, float dt);
    /// Gives the sources to the voices that matter most.
    void ShareSources();
    void StartMixing(Voice& voice);

    DeviceKeeper device;
    std::vector<Voice> voices; ///< By id.
    std::vector<Voice*> ranking;
    std::set<std::string> damagedClips;
    std::uint64_t lastId = 0;
    Listener listener;
    float volume = 1;
    std::array<float, 3> groupVolumes{1, 1, 1};
    std::size_t voiceLimit = 64;
    bool isPaused = false;
};
}

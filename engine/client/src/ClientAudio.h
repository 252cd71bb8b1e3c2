#pragma once

#include "src/MixerOutput.h"

#include <lantern/engine/Engine.h>

namespace lantern
{
/// One engine's sound: its boot step, and what each frame hands the mixer.
class ClientAudio : public Lifetime
{
public:
    [[nodiscard]] Result<> Start(Engine& engine);
    /// Early in every frame, also while minimised.
    void Update();

private:
    Result<> StartMixer();
    void StopMixer();
    void FinishFrame(float dt);
    void PlaceListener(float dt);
    void Reload(Name path);
    [[nodiscard]] AudioScene* FindScene() const;
    [[nodiscard]] std::string DescribeVoices() const;

    Engine* engine_ = nullptr;
    std::optional<audio::Mixer> mixer_;
    std::optional<MixerOutput> output_;
    std::optional<Vec3> lastListenerLocation_;
    double lastWorldTime_ = 0;
};
}

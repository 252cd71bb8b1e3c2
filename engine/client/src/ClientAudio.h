#pragma once

#include <lantern/engine/Engine.h>

namespace lantern
{
/// One engine's sound: its boot step, and what each frame hands the mixer.
class ClientAudio : public Lifetime
{
public:
    [[nodiscard]] Result<> Start(Engine& /*engine*/) { return {}; }
    /// Early in every frame, also while minimised.
    void Update() {}
};
}

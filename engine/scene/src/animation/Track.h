#pragma once

#include "src/animation/PoseMixer.h"
#include "src/animation/StateMachine.h"

#include <lantern/core/FunctionRef.h>

namespace lantern
{
/// One clip, or one state's blend, as it plays. The clips of a blend share a phase, so their footfalls stay together.
struct Track
{
    /// Calls `fire` with each event that it passes, and that event's clip.
    void Advance(float dt, const Rig& rig, const StateMachine& machine, FunctionRef<void(Name, Name)> fire);
    /// Moves a state's blend towards its parameter.
    void Steer(float parameter, float dt);
    /// Takes its share of `weight`, and returns the rest for the tracks below it.
    float AddTo(PoseRecipe& recipe, const Rig& rig, float weight) const;
    [[nodiscard]] float GetStrength(const Rig& rig) const;
    /// Before `speed` is applied.
    [[nodiscard]] float GetCycleSeconds(const Rig& rig) const;

    const StateMachine::State* state = nullptr;
    std::array<int, 2> clips{};    ///< The same twice, unless it is between two of a blend.
    float blend = 0;               ///< From the first clip to the second.
    std::array<float, 2> values{}; ///< Of the two clips, in their blend.
    float blendValue = 0;

    double phase = 0; ///< From 0 at the start to 1 at the end.
    float speed = 1;
    bool loops = true;
    bool hasEnded = false; ///< At least once, if it loops.
    bool removesRootMotion = false;

    float age = 0;
    float fadeInSeconds = 0;
    float fadeOutSeconds = 0;
    std::optional<float> stoppedAtAge;
};
}

#pragma once

#include <lantern/core/Delegate.h>
#include <lantern/scene/Sounds.h>
#include <lantern/world/SceneComponent.h>

#include <optional>

namespace lantern
{
class AudioScene;

/// A sound that follows its actor, on this machine only. Where there is no sound, as on a server, it loads nothing
/// and never plays, so the game's rules must not depend on it. Its properties may change while it plays.
/// When it is destroyed a loop stops, and any other sound plays to its end where it was.
LN_CLASS()
class SCENE_API AudioComponent : public SceneComponent
{
    LN_BODY(AudioComponent)
public:
    /// From the start, even if it is playing. A sound that cannot be loaded is logged once.
    LN_FUNCTION()
    void Play() { FadeIn(0); }
    LN_FUNCTION()
    void Stop() { FadeOut(0); }
    LN_FUNCTION()
    void FadeIn(float seconds);
    LN_FUNCTION()
    void FadeOut(float seconds);
    /// From Play until it ends, or is told to stop or fade out.
    [[nodiscard]] bool IsPlaying() const { return state_ == State::Playing; }

    /// It has reached its end, or has lost its voice to more important sounds. At the end of the frame.
    Delegate<> onFinished;

    LN_PROPERTY(Edit)
    AssetPath sound;
    LN_PROPERTY(Edit)
    SoundSettings settings;
    /// It plays whenever the component becomes active, as at its actor's start. It always stops when made inactive.
    LN_PROPERTY(Edit)
    bool autoPlay = true;
    LN_PROPERTY(Edit)
    bool loops = false;
    LN_PROPERTY(Edit)
    bool isPaused = false;
    /// Otherwise it is heard as it was recorded, from anywhere.
    LN_PROPERTY(Edit)
    bool isPositional = true;
    /// Its motion and the listener's shift its pitch.
    LN_PROPERTY(Edit)
    bool usesDoppler = false;

private:
    friend class AudioScene;

    enum class State : std::uint8_t
    {
        Silent,
        Playing,
        FadingOut,
    };

    void OnFrameworkRegister() final;
    void OnFrameworkSetActive(bool active) final;
    void OnFrameworkUnregister() final;

    AudioScene* scene_ = nullptr;
    std::uint64_t voice_ = 0;
    AssetPath playedSound_;
    std::optional<Vec3> lastLocation_;
    State state_ = State::Silent;
    bool isListed_ = false;
};
}

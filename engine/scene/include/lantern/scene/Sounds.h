#pragma once

#include <lantern/core/Math.h>
#include <lantern/object/AssetPath.h>
#include <lantern/object/Object.h>

namespace lantern
{
/// Each has a volume of its own, such as Audio.MusicVolume.
LN_ENUM()
enum class SoundGroup : std::uint8_t
{
    Effects,
    Music,
    Interface,
};

/// What a sound does while the world is paused.
LN_ENUM()
enum class SoundPausing : std::uint8_t
{
    ByGroup, ///< Effects pause, and the others play on.
    Pauses,
    PlaysOn,
};

LN_STRUCT()
struct SoundSettings
{
    LN_PROPERTY(Edit)
    SoundGroup group = SoundGroup::Effects;
    LN_PROPERTY(Edit, Min = 0, Max = 4)
    float volume = 1;
    /// Multiplies its speed too.
    LN_PROPERTY(Edit, Min = 0.125, Max = 8)
    float pitch = 1;
    /// Beyond Audio.MaxVoices the highest are heard, and of equals the loudest.
    LN_PROPERTY(Edit)
    int priority = 0;
    LN_PROPERTY(Edit)
    SoundPausing pausing = SoundPausing::ByGroup;
    /// Within this many metres of the listener it has its full volume.
    LN_PROPERTY(Edit, Min = 0.01)
    float nearDistance = 2;
    /// Beyond this many it is silent.
    LN_PROPERTY(Edit, Min = 0.01)
    float farDistance = 50;
    /// It fades in a straight line between the two. Otherwise it halves as the distance doubles.
    LN_PROPERTY(Edit)
    bool fadesLinearly = false;
};

struct MusicSettings
{
    float volume = 1;
    float fadeSeconds = 1; ///< In which it fades in, and the last piece out.
    bool loops = true;
    bool pausesWithWorld = false;
};

/// These play on this machine only, and do nothing where there is no sound, as on a server. `context` is any object of
/// the game. A sound that cannot be loaded is logged once. Game thread, or a parallel tick.
///
/// A sound plays once. An effect ends with its world, if `context` has one.
SCENE_API void PlaySoundAt(const Object& context, AssetPath sound, const Vec3& location,
                           const SoundSettings& settings = {});
SCENE_API void PlaySound2D(const Object& context, AssetPath sound, const SoundSettings& settings = {});

/// Cross-fades from the last piece. Music outlasts maps, and the piece that is playing only takes the new settings.
SCENE_API void PlayMusic(const Object& context, AssetPath music, const MusicSettings& settings = {});
SCENE_API void StopMusic(const Object& context, float fadeSeconds = 1);
}

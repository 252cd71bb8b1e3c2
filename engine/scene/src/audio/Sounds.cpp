#include "src/ContextServices.h"

#include <lantern/scene/detail/AudioScene.h>
#include <lantern/world/World.h>

namespace lantern
{
namespace
{
/// Calls `use` with the output, and the world's scene if the context has a world; or not at all.
template <class Use>
void UseSoundOutput(const Object& context, Use use)
{
    const Services& services = GetContextServices(context);
    auto* output = services.Find<SoundOutput>();
    if (!output)
        return;
    auto* world = services.Find<World>();
    if (!world)
        use(*output, nullptr);
    else if (auto* scene = services.Find<AudioScene>())
        world->Defer([=] { use(*output, scene); });
}

void PlayOnce(const Object& context, AssetPath sound, const SoundOutput::Voice& voice)
{
    UseSoundOutput(context, [=](SoundOutput& output, AudioScene* scene) {
        const SoundOutput::VoiceId id = output.Play(sound, voice, 0);
        if (scene)
            scene->Adopt(id, voice.settings.group);
    });
}
}

void PlaySoundAt(const Object& context, AssetPath sound, const Vec3& location, const SoundSettings& settings)
{
    PlayOnce(context, sound, {settings, location});
}

void PlaySound2D(const Object& context, AssetPath sound, const SoundSettings& settings)
{
    PlayOnce(context, sound, {settings});
}

void PlayMusic(const Object& context, AssetPath music, const MusicSettings& settings)
{
    UseSoundOutput(context, [=](SoundOutput& output, AudioScene*) { output.PlayMusic(music, settings); });
}

void StopMusic(const Object& context, float fadeSeconds)
{
    PlayMusic(context, {}, {.fadeSeconds = fadeSeconds});
}

SoundOutput::~SoundOutput() = default;

void SoundOutput::PlayMusic(AssetPath music, const MusicSettings& settings)
{
    constexpr int MusicPriority = 1000;
    const Voice voice{.settings = {.group = SoundGroup::Music,
                                   .volume = settings.volume,
                                   .priority = MusicPriority,
                                   .pausing = settings.pausesWithWorld ? SoundPausing::Pauses : SoundPausing::PlaysOn},
                      .loops = settings.loops};
    musicSettings_ = settings;
    if (std::exchange(music_, music) == music && IsPlaying(musicVoice_))
        return Change(musicVoice_, voice);
    Stop(musicVoice_, settings.fadeSeconds);
    musicVoice_ = Play(music, voice, settings.fadeSeconds);
}

void SoundOutput::NoteSoundChanged(Name path)
{
    if (music_ == path && musicSettings_.loops)
        PlayMusic(music_, musicSettings_);
}
}

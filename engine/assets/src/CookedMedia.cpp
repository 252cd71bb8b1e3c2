#include "src/CookedArchive.h"
#include "src/ValidateTexture.h"

#include <lantern/assets/detail/CookedMedia.h>

#include <algorithm>

namespace lantern
{
namespace
{
constexpr cooked::FileFormat TextureFormat{{'L', 'T', 'E', 'X'}, CookedTextureVersion, "texture"};
constexpr cooked::FileFormat SoundFormat{{'L', 'S', 'N', 'D'}, CookedSoundVersion, "sound"};
}

std::string WriteCookedTexture(const Texture& texture)
{
    return cooked::Write(TextureFormat, texture);
}

Result<Texture> ReadCookedTexture(std::string_view bytes, std::string_view file)
{
    return cooked::Read(TextureFormat, bytes, file, ValidateTexture);
}

Result<> ValidateSound(const Sound& sound)
{
    if (sound.channels == 0 || sound.channels > Sound::MaxChannels)
        return BadInput("it has {} channels, and a sound is mono or stereo", sound.channels);
    if (sound.sampleRate < Sound::MinSampleRate || sound.sampleRate > Sound::MaxSampleRate)
        return BadInput("its rate is {} Hz, and must be {} to {}", sound.sampleRate, Sound::MinSampleRate,
                        Sound::MaxSampleRate);
    if (std::max(sound.samples.size(), std::size_t{sound.streamFrames} * sound.channels) > Sound::MaxSamples)
        return BadInput("it passes the limit of {} samples", Sound::MaxSamples);
    if (sound.IsStreamed() ? !sound.samples.empty() : sound.streamFrames != 0)
        return BadInput("it is both samples and a stream");
    if (sound.samples.empty() && sound.streamFrames == 0)
        return BadInput("it holds no samples");
    if (sound.samples.size() % sound.channels != 0)
        return BadInput("its {} samples do not make whole frames", sound.samples.size());
    return {};
}

std::string WriteCookedSound(const Sound& sound)
{
    return cooked::Write(SoundFormat, sound);
}

Result<Sound> ReadCookedSound(std::string_view bytes, std::string_view file)
{
    return cooked::Read(SoundFormat, bytes, file, ValidateSound);
}
}

#include "src/Source.h"

#include <AL/alext.h>

namespace lantern::audio
{
namespace
{
ALsizei PullSamples(void* reader, void* samples, ALsizei bytes) noexcept
{
    const std::span wanted(static_cast<float*>(samples), bytes / sizeof(float));
    return static_cast<ALsizei>(static_cast<ClipReader*>(reader)->Read(wanted) * sizeof(float));
}
}

Source::Source(std::unique_ptr<ClipReader> reader) : reader_(std::move(reader))
{
    const Clip& clip = reader_->GetClip();
    alGenBuffers(1, &buffer_);
    alBufferCallbackSOFT(buffer_, clip.channels == 1 ? AL_FORMAT_MONO_FLOAT32 : AL_FORMAT_STEREO_FLOAT32,
                         static_cast<ALsizei>(clip.sampleRate), PullSamples, reader_.get());
    alGenSources(1, &source_);
    alSourcei(source_, AL_BUFFER, static_cast<ALint>(buffer_));
    alSourcef(source_, AL_MAX_GAIN, VoiceSettings::MaxVolume);
}

// Deleting a source waits for the mix in progress, so the reader is not called after this.
Source::~Source()
{
    alDeleteSources(1, &source_);
    alDeleteBuffers(1, &buffer_);
}

void Source::Apply(const VoiceSettings& settings, float gain, bool isPaused, const Listener& listener)
{
    // With some width, a sound that passes through the listener does not jump from ear to ear.
    constexpr float Radius = 0.25F;
    const bool isPlaced = settings.location.has_value();
    const Vec3 location = settings.location.value_or(Vec3(0));
    const Vec3 velocity = isPlaced ? settings.velocity.value_or(listener.velocity) : Vec3(0);
    alSourcei(source_, AL_SOURCE_RELATIVE, isPlaced ? AL_FALSE : AL_TRUE);
    alSourcei(source_, AL_SOURCE_SPATIALIZE_SOFT, isPlaced ? AL_TRUE : AL_FALSE);
    alSourcei(source_, AL_DIRECT_CHANNELS_SOFT, isPlaced ? AL_FALSE : AL_REMIX_UNMATCHED_SOFT);
    alSourcef(source_, AL_SOURCE_RADIUS, isPlaced ? Radius : 0);
    alSourcefv(source_, AL_POSITION, &location.x);
    alSourcefv(source_, AL_VELOCITY, &velocity.x);
    alSourcef(source_, AL_PITCH, settings.pitch);
    // In one place, the two channels of a stereo clip add up.
    alSourcef(source_, AL_GAIN, isPlaced ? gain / static_cast<float>(reader_->GetClip().channels) : gain);
    reader_->SetLooping(settings.loops);

    if (isRunning_ != isPaused)
        return;
    isRunning_ = !isPaused;
    if (isPaused)
        alSourcePause(source_);
    else if (!HasEnded())
        alSourcePlay(source_);
}

bool Source::HasEnded() const
{
    // A source that OpenAL could not make leaves it at this.
    ALint state = AL_STOPPED;
    alGetSourcei(source_, AL_SOURCE_STATE, &state);
    return state == AL_STOPPED;
}
}

#include "src/ImportSound.h"

#include <lantern/assets/detail/CookedMedia.h>

#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <memory>
#include <span>

namespace lantern
{
namespace
{
constexpr double LongestUnstreamedSeconds = 10;

/// A file in memory, for the library to read or write.
struct SoundStream
{
    static SoundStream& Of(void* user) { return *static_cast<SoundStream*>(user); }
    static sf_count_t GetSize(void* user) { return std::ssize(Of(user).bytes); }
    static sf_count_t Tell(void* user) { return Of(user).position; }
    static sf_count_t Seek(sf_count_t offset, int whence, void* user)
    {
        const sf_count_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? Tell(user) : GetSize(user);
        return Of(user).position = from + std::clamp(offset, -from, GetSize(user) - from);
    }
    static sf_count_t Read(void* destination, sf_count_t count, void* user)
    {
        count = std::clamp<sf_count_t>(count, 0, GetSize(user) - Tell(user));
        std::memcpy(destination, Of(user).bytes.data() + Tell(user), count);
        Of(user).position += count;
        return count;
    }
    static sf_count_t Write(const void* source, sf_count_t count, void* user)
    {
        SoundStream& stream = Of(user);
        stream.written.replace(stream.position, count, static_cast<const char*>(source), count);
        stream.bytes = stream.written;
        stream.position += count;
        return count;
    }

    using File = std::unique_ptr<SNDFILE, int (*)(SNDFILE*)>;
    File Open(int mode, SF_INFO& info)
    {
        SF_VIRTUAL_IO access{GetSize, Seek, Read, Write, Tell};
        return {sf_open_virtual(&access, mode, &info, this), sf_close};
    }

    std::string_view bytes;
    std::string written;
    sf_count_t position = 0;
};

/// The library would pass such a file as a shorter sound.
bool IsWavCutShort(std::string_view bytes)
{
    constexpr std::size_t ChunkHeaderSize = 8;
    for (std::size_t at = 12; at + ChunkHeaderSize <= bytes.size();)
    {
        std::uint32_t size = 0;
        std::memcpy(&size, bytes.data() + at + 4, sizeof(size));
        // What was written to a pipe states a huge size, for lack of the real one.
        if (bytes.substr(at, 4) == "data")
            return size < 0x7FFF0000 && size > bytes.size() - at - ChunkHeaderSize;
        at += ChunkHeaderSize + size + size % 2;
    }
    return false;
}

std::int16_t ToSample(float value)
{
    return static_cast<std::int16_t>(std::isnan(value) ? 0 : std::lround(std::clamp(value * 32768, -32768.F, 32767.F)));
}

Result<Sound> DecodeSound(std::string_view bytes)
{
    if (!bytes.starts_with("RIFF") && !bytes.starts_with("OggS") && !bytes.starts_with("fLaC") &&
        !bytes.starts_with("ID3"))
        return BadInput("it is not WAV, Ogg Vorbis or FLAC");
    if (bytes.starts_with("RIFF") && IsWavCutShort(bytes))
        return BadInput("the sound is cut short");
    SoundStream stream{bytes};
    SF_INFO info{};
    const SoundStream::File file = stream.Open(SFM_READ, info);
    if (!file)
        return BadInput("the sound is damaged: {}", sf_strerror(nullptr));

    // It grows as samples arrive, whatever length the file claims. They are read as floats, since the library's own
    // conversion wraps those that pass full scale.
    Sound sound{static_cast<std::uint32_t>(info.samplerate), static_cast<std::uint32_t>(info.channels)};
    std::vector<float> block(std::size_t{4096} * sound.channels);
    for (sf_count_t count = 1; count > 0 && sound.samples.size() <= Sound::MaxSamples;)
    {
        count = sf_read_float(file.get(), block.data(), std::ssize(block));
        if (sf_error(file.get()) != SF_ERR_NO_ERROR)
            return BadInput("the sound is damaged: {}", sf_strerror(file.get()));
        for (const float value : std::span(block).first(count))
            sound.samples.push_back(ToSample(value));
    }
    LN_TRY(ValidateSound(sound));
    // An Ogg stream without its last page has no known length.
    if (const auto frames = static_cast<sf_count_t>(sound.CountFrames());
        frames < info.frames && (info.frames != SF_COUNT_MAX || bytes.starts_with("OggS")))
        return BadInput("the sound is cut short or damaged: it ends after {} frames", frames);
    return sound;
}

Result<std::string> EncodeFlac(const Sound& sound)
{
    SoundStream stream;
    SF_INFO info{.samplerate = static_cast<int>(sound.sampleRate),
                 .channels = static_cast<int>(sound.channels),
                 .format = SF_FORMAT_FLAC | SF_FORMAT_PCM_16};
    SoundStream::File file = stream.Open(SFM_WRITE, info);
    if (!file ||
        sf_write_short(file.get(), sound.samples.data(), std::ssize(sound.samples)) != std::ssize(sound.samples))
        return BadInput("the sound cannot be compressed: {}", sf_strerror(file.get()));
    file.reset();
    return std::move(stream.written);
}
}

Result<Sound> ImportSound(std::string_view bytes)
{
    // Even what stays compressed is decoded once, so that damage is found here and not in play.
    Sound sound = LN_TRY(DecodeSound(bytes));
    if (sound.GetSeconds() <= LongestUnstreamedSeconds)
        return sound;
    const std::string stream = bytes.starts_with("OggS") ? std::string(bytes) : LN_TRY(EncodeFlac(sound));
    if (stream.size() > Sound::MaxSamples * sizeof(std::int16_t))
        return BadInput("compressed, it passes the limit of {} bytes", Sound::MaxSamples * sizeof(std::int16_t));
    return Sound{sound.sampleRate,
                 sound.channels,
                 {},
                 {stream.begin(), stream.end()},
                 static_cast<std::uint32_t>(sound.CountFrames())};
}
}

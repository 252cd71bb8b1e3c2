#include "src/ClipReader.h"

#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace lantern::audio
{
/// libsndfile over a file in memory, so that the device's thread never waits for a disk.
class StreamDecoder
{
public:
    explicit StreamDecoder(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

    Result<> Open(const Clip& clip)
    {
        SF_VIRTUAL_IO access{GetSize, SeekBytes, ReadBytes, nullptr, Tell};
        SF_INFO info{};
        file_.reset(sf_open_virtual(&access, SFM_READ, &info, this));
        if (!file_)
            return BadInput("its stream is damaged: {}", sf_strerror(nullptr));
        if (std::cmp_not_equal(info.channels, clip.channels) || std::cmp_not_equal(info.samplerate, clip.sampleRate))
            return BadInput("its stream has {} channels at {} Hz, and should have {} at {}", info.channels,
                            info.samplerate, clip.channels, clip.sampleRate);
        return {};
    }

    bool Seek(std::size_t frame) { return sf_seek(file_.get(), static_cast<sf_count_t>(frame), SEEK_SET) >= 0; }

    std::size_t Read(std::span<float> samples)
    {
        const sf_count_t count =
            std::max<sf_count_t>(sf_read_float(file_.get(), samples.data(), std::ssize(samples)), 0);
        // One sample that is no number would silence the device's filters for good.
        for (float& sample : samples.first(count))
            sample = std::isnan(sample) ? 0 : std::clamp(sample, -1.F, 1.F);
        return count;
    }

private:
    static StreamDecoder& Of(void* user) { return *static_cast<StreamDecoder*>(user); }
    static sf_count_t GetSize(void* user) { return std::ssize(Of(user).bytes_); }
    static sf_count_t Tell(void* user) { return Of(user).position_; }
    static sf_count_t SeekBytes(sf_count_t offset, int whence, void* user)
    {
        const sf_count_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? Tell(user) : GetSize(user);
        return Of(user).position_ = from + std::clamp(offset, -from, GetSize(user) - from);
    }
    static sf_count_t ReadBytes(void* destination, sf_count_t count, void* user)
    {
        count = std::clamp<sf_count_t>(count, 0, GetSize(user) - Tell(user));
        std::memcpy(destination, Of(user).bytes_.data() + Tell(user), count);
        Of(user).position_ += count;
        return count;
    }

    std::span<const std::uint8_t> bytes_;
    sf_count_t position_ = 0;
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file_{nullptr, sf_close};
};

namespace
{
constexpr std::size_t EaseInSamples = 512;
}

Result<> CheckClip(const Clip& clip)
{
    constexpr std::uint32_t MaxSampleRate = 384'000;
    if (clip.channels < 1 || clip.channels > 2 || clip.sampleRate == 0 || clip.sampleRate > MaxSampleRate)
        return BadInput("{} channels at {} Hz cannot be played", clip.channels, clip.sampleRate);
    if (clip.frames == 0 || (clip.stream.empty() && clip.frames > clip.samples.size() / clip.channels))
        return BadInput("it cannot have {} frames", clip.frames);
    return {};
}

Result<std::unique_ptr<ClipReader>> ClipReader::Open(std::shared_ptr<const Clip> clip, std::size_t frame)
{
    frame = std::min(frame, clip->frames - 1);
    std::unique_ptr<StreamDecoder> decoder;
    if (!clip->stream.empty())
    {
        decoder = std::make_unique<StreamDecoder>(clip->stream);
        LN_TRY(decoder->Open(*clip));
        if (frame > 0 && !decoder->Seek(frame))
            return BadInput("its stream is damaged: it has no frame {}", frame);
    }
    return std::make_unique<ClipReader>(std::move(clip), std::move(decoder), frame);
}

ClipReader::ClipReader(std::shared_ptr<const Clip> clip, std::unique_ptr<StreamDecoder> decoder, std::size_t frame)
    : clip_(std::move(clip)), decoder_(std::move(decoder)), easedSamples_(frame == 0 ? EaseInSamples : 0), frame_(frame)
{
}

ClipReader::~ClipReader() = default;

std::size_t ClipReader::Read(std::span<float> samples)
{
    std::size_t written = 0;
    while (samples.size() - written >= clip_->channels && !hasFailed_)
    {
        if (frame_ == clip_->frames)
        {
            if (!loops_)
                break;
            frame_ = 0;
            hasFailed_ = decoder_ && !decoder_->Seek(0);
            continue;
        }
        const std::size_t frames = ReadFrames(samples.subspan(written));
        hasFailed_ = frames == 0;
        frame_ += frames;
        written += frames * clip_->channels;
    }
    EaseIn(samples.first(written));
    return written;
}

std::size_t ClipReader::ReadFrames(std::span<float> samples)
{
    const std::size_t channels = clip_->channels;
    samples = samples.first(std::min(samples.size() / channels, clip_->frames - frame_) * channels);
    if (decoder_)
        return decoder_->Read(samples) / channels;
    std::ranges::transform(clip_->samples.subspan(frame_ * channels, samples.size()), samples.begin(),
                           [](std::int16_t sample) { return static_cast<float>(sample) / 32768; });
    return samples.size() / channels;
}

// A start in the middle of a wave would click.
void ClipReader::EaseIn(std::span<float> samples)
{
    for (std::size_t index = 0; index < samples.size() && easedSamples_ < EaseInSamples; ++index)
        samples[index] *= static_cast<float>(easedSamples_++) / EaseInSamples;
}
}

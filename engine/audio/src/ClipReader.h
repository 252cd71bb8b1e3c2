#pragma once

#include <lantern/audio/Voice.h>
#include <lantern/core/Result.h>

#include <atomic>

namespace lantern::audio
{
/// Bad input unless its numbers fit each other. A stream's content is checked only as it is read.
[[nodiscard]] Result<> CheckClip(const Clip& clip);

class StreamDecoder;

/// A place in a clip. The device's thread calls Read, and any other may call the rest.
class ClipReader
{
public:
    /// The clip must pass CheckClip.
    [[nodiscard]] static Result<std::unique_ptr<ClipReader>> Open(std::shared_ptr<const Clip> clip, std::size_t frame);

    ClipReader(std::shared_ptr<const Clip> clip, std::unique_ptr<StreamDecoder> decoder, std::size_t frame);
    ~ClipReader();
    ClipReader(const ClipReader&) = delete;
    ClipReader& operator=(const ClipReader&) = delete;

    /// Returns how many samples it wrote, which are fewer only at the end.
    std::size_t Read(std::span<float> samples);

    void SetLooping(bool loops) { loops_ = loops; }
    [[nodiscard]] const Clip& GetClip() const { return *clip_; }
    [[nodiscard]] std::size_t GetFrame() const { return frame_; }
    [[nodiscard]] bool HasFailed() const { return hasFailed_; }

private:
    std::size_t ReadFrames(std::span<float> samples);
    void EaseIn(std::span<float> samples);

    std::shared_ptr<const Clip> clip_;
    std::unique_ptr<StreamDecoder> decoder_;
    std::size_t easedSamples_;
    std::atomic<std::size_t> frame_;
    std::atomic<bool> loops_ = false;
    std::atomic<bool> hasFailed_ = false;
};
}

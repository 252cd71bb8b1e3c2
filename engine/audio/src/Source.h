#pragma once

#include "src/ClipReader.h"

namespace lantern::audio
{
/// An OpenAL source that pulls its samples from a reader. Make, use and destroy it within a Device::Scope.
class Source
{
public:
    explicit Source(std::unique_ptr<ClipReader> reader);
    ~Source();
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;

    /// The first call that is not paused starts it.
    void Apply(const VoiceSettings& settings, float gain, bool isPaused, const Listener& listener);
    [[nodiscard]] bool HasEnded() const;
    [[nodiscard]] const ClipReader& GetReader() const { return *reader_; }

private:
    std::unique_ptr<ClipReader> reader_;
    unsigned source_ = 0;
    unsigned buffer_ = 0;
    bool isRunning_ = false;
};
}

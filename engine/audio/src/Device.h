#pragma once

#include <lantern/audio/Mixer.h>
#include <lantern/core/Result.h>

struct ALCcontext;
struct ALCdevice;

namespace lantern::audio
{
/// An OpenAL device with its one context. It may be opened on another thread than the one that uses it.
class Device
{
public:
    /// OpenAL's calls go to this device while one lives, on this thread only, since each engine has its own.
    class Scope
    {
    public:
        /// Null is allowed, and selects none.
        explicit Scope(const Device* device);
        ~Scope();
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        bool hasDevice_;
    };

    /// Not for Output::None.
    [[nodiscard]] static Result<std::unique_ptr<Device>> Open(Output output);

    explicit Device(ALCdevice* device) : device_(device) {}
    /// Its sources must have gone.
    ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    [[nodiscard]] bool IsConnected() const;
    [[nodiscard]] const std::string& GetName() const { return name_; }
    /// For Output::Memory.
    void Render(std::span<Vec2> frames);
    /// Within a Scope.
    static void PlaceListener(const Listener& listener);

private:
    ALCdevice* device_;
    ALCcontext* context_ = nullptr;
    std::string name_ = "memory";
};
}

#include "src/Device.h"

#include <lantern/core/detail/Os.h>

#include <AL/alext.h>

namespace lantern::audio
{
namespace
{
/// ALSA prints a dozen lines where it finds no card. OpenAL opens the same library by name, and so gets this copy.
class AlsaSilencer
{
public:
    AlsaSilencer()
    {
        if (const Result<void*> library = os::LoadLibrary("libasound.so.2"))
            setHandler_ = reinterpret_cast<SetHandler>(os::FindSymbol(*library, "snd_lib_error_set_handler"));
        if (setHandler_)
            setHandler_(Ignore);
    }
    /// ALSA outlasts this module's code.
    ~AlsaSilencer()
    {
        if (setHandler_)
            setHandler_(nullptr);
    }
    AlsaSilencer(const AlsaSilencer&) = delete;
    AlsaSilencer& operator=(const AlsaSilencer&) = delete;

private:
    using Handler = void (*)(const char*, int, const char*, int, const char*, ...);
    using SetHandler = int (*)(Handler);

    static void Ignore(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...)
    {
    }

    SetHandler setHandler_ = nullptr;
};

ALCdevice* OpenDefaultDevice()
{
    static const AlsaSilencer Silencer;
    return alcOpenDevice(nullptr);
}
}

void Mixer::PrepareProcess()
{
    if (!os::GetEnvironment("ALSOFT_LOGLEVEL"))
        os::SetEnvironment("ALSOFT_LOGLEVEL", "0");
}

Device::Scope::Scope(const Device* device) : hasDevice_(device != nullptr)
{
    if (!device)
        return;
    alcSetThreadContext(device->context_);
    alDeferUpdatesSOFT();
}

Device::Scope::~Scope()
{
    if (!hasDevice_)
        return;
    alProcessUpdatesSOFT();
    alcSetThreadContext(nullptr);
}

Result<std::unique_ptr<Device>> Device::Open(Output output)
{
    ALCdevice* opened = output == Output::Memory ? alcLoopbackOpenDeviceSOFT(nullptr) : OpenDefaultDevice();
    if (!opened)
        return Failure("There is no audio device");
    auto device = std::make_unique<Device>(opened);

    // The limiter turns the mix down where many loud voices would clip.
    std::vector<ALCint> attributes{ALC_MONO_SOURCES, Mixer::MaxVoiceLimit, ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE};
    if (output == Output::Memory)
        attributes.insert(attributes.end(),
                          {ALC_FREQUENCY, Mixer::MemorySampleRate, ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT,
                           ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT, ALC_OUTPUT_MODE_SOFT, ALC_STEREO_BASIC_SOFT});
    else if (const ALCchar* name = alcGetString(opened, ALC_ALL_DEVICES_SPECIFIER))
        device->name_ = name;
    attributes.push_back(0);
    device->context_ = alcCreateContext(opened, attributes.data());
    if (!device->context_)
        return Failure("The audio device '{}' cannot be started", device->name_);

    const Scope scope(device.get());
    if (!alIsExtensionPresent("AL_SOFT_callback_buffer"))
        return Failure("The OpenAL library lacks AL_SOFT_callback_buffer");
    // The mixer works out distances itself, since it ranks voices by them.
    alDistanceModel(AL_NONE);
    return device;
}

Device::~Device()
{
    if (context_)
        alcDestroyContext(context_);
    alcCloseDevice(device_);
}

bool Device::IsConnected() const
{
    ALCint isConnected = ALC_TRUE;
    alcGetIntegerv(device_, ALC_CONNECTED, 1, &isConnected);
    return isConnected != ALC_FALSE;
}

void Device::Render(std::span<Vec2> frames)
{
    alcRenderSamplesSOFT(device_, frames.data(), static_cast<ALCsizei>(frames.size()));
}

void Device::PlaceListener(const Listener& listener)
{
    const Vec3 orientation[] = {listener.rotation * Forward, listener.rotation * Up};
    alListenerfv(AL_POSITION, &listener.location.x);
    alListenerfv(AL_VELOCITY, &listener.velocity.x);
    alListenerfv(AL_ORIENTATION, &orientation[0].x);
}
}

#include "src/JoltTypes.h"

#include <lantern/core/Log.h>
#include <lantern/core/detail/Memory.h>
#include <lantern/physics/detail/Runtime.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/RegisterTypes.h>

#include <atomic>
#include <cstdarg>
#include <cstdio>
#include <mutex>

namespace lantern::physics
{
namespace
{
constinit std::mutex runtimeMutex;
constinit std::atomic<int> runtimeCount = 0;

[[gnu::format(printf, 1, 2)]] void LogJoltMessage(const char* format, ...)
{
    char text[512];
    std::va_list arguments;
    va_start(arguments, format);
    std::vsnprintf(text, sizeof(text), format, arguments);
    va_end(arguments);
    LogWarning("Jolt: {}", text);
}
}

Result<std::unique_ptr<Runtime>> Runtime::Start()
{
    if (!JPH::VerifyJoltVersionID())
        return Failure("the Jolt library is not the build of version {}.{} that Lantern was compiled against",
                       JPH_VERSION_MAJOR, JPH_VERSION_MINOR);

    const std::scoped_lock lock(runtimeMutex);
    if (runtimeCount == 0)
    {
        // The hooks stay in place afterwards, since a shape may outlive the last Runtime.
        JPH::Allocate = [](std::size_t size) { return detail::Allocate(size); };
        JPH::Reallocate = [](void* memory, std::size_t, std::size_t size) { return detail::Reallocate(memory, size); };
        JPH::AlignedAllocate = detail::Allocate;
        JPH::Free = detail::Free;
        JPH::AlignedFree = detail::Free;
        JPH::Trace = LogJoltMessage;
        JPH::Factory::sInstance = new JPH::Factory;
        JPH::RegisterTypes();
    }
    ++runtimeCount;
    return std::unique_ptr<Runtime>(new Runtime);
}

Runtime::~Runtime()
{
    const std::scoped_lock lock(runtimeMutex);
    if (--runtimeCount > 0)
        return;
    JPH::UnregisterTypes();
    delete std::exchange(JPH::Factory::sInstance, nullptr);
}

bool Runtime::IsStarted()
{
    return runtimeCount > 0;
}
}

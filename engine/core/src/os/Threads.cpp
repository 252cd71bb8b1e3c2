#include <lantern/core/detail/Os.h>

#include <csignal>
#include <memory>

#include <dlfcn.h>
#include <pthread.h>
#include <unistd.h>

namespace lantern::os
{
namespace
{
/// A stack overflow can only be reported from another stack.
class SignalStack
{
public:
    SignalStack()
    {
        // A sanitizer or the host program may have set one already.
        stack_t current{};
        if (sigaltstack(nullptr, &current) != 0 || (current.ss_flags & SS_DISABLE) == 0)
            return;
        memory_ = std::make_unique_for_overwrite<std::byte[]>(Size);
        const stack_t stack{memory_.get(), 0, Size};
        sigaltstack(&stack, nullptr);
    }

    ~SignalStack()
    {
        const stack_t none{nullptr, SS_DISABLE, 0};
        if (memory_)
            sigaltstack(&none, nullptr);
    }

private:
    // The child that turns addresses into names runs on it too.
    static constexpr std::size_t Size = std::size_t{256} << 10U;
    std::unique_ptr<std::byte[]> memory_;
};

[[gnu::tls_model("initial-exec")]] thread_local constinit char threadName[16] = {};

void EnsureSignalStack()
{
    static thread_local const SignalStack Stack;
}
}

void SetUpThread(std::string_view name)
{
    threadName[name.copy(threadName, sizeof(threadName) - 1)] = '\0';
    // The first thread's name is the process's, which `ps` and `pkill` should keep seeing.
    if (gettid() != getpid())
        pthread_setname_np(pthread_self(), threadName);
    EnsureSignalStack();
}

std::string_view GetThreadName()
{
    return threadName;
}

}

#if !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer)
// Stands in front of the C library's, so that threads started by a game or a driver get a signal stack too.
// NOLINTNEXTLINE(readability-identifier-naming,readability-inconsistent-declaration-parameter-name)
extern "C" [[gnu::visibility("default")]] int pthread_create(pthread_t* thread, const pthread_attr_t* attributes,
                                                             void* (*run)(void*), void* argument) noexcept
{
    using Start = std::pair<void* (*)(void*), void*>;
    static const auto Create = reinterpret_cast<decltype(&pthread_create)>(dlsym(RTLD_NEXT, "pthread_create"));
    const auto begin = [](void* erased) {
        const Start start = *std::unique_ptr<Start>(static_cast<Start*>(erased));
        lantern::os::EnsureSignalStack();
        return start.first(start.second);
    };
    auto* start = new (std::nothrow) Start(run, argument);
    if (!start)
        return EAGAIN;
    const int error = Create(thread, attributes, begin, start);
    if (error != 0)
        delete start;
    return error;
}
#endif

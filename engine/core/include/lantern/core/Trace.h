#pragma once

#include <lantern/core/Result.h>

#include <atomic>
#include <cstdint>
#include <string>
#include <string_view>

namespace lantern
{
namespace detail
{
extern CORE_API std::atomic<bool> isTracing;

/// Counted: the first engine in a process names the file, and the last completes it.
CORE_API Result<> StartTrace(const std::string& path);
CORE_API Result<> StopTrace();
}

[[nodiscard]] inline bool IsTracing()
{
    return detail::isTracing.load(std::memory_order_relaxed);
}

/// Records the enclosing block in the --trace file, and costs one test without one. Any thread.
/// The texts must outlive it.
class CORE_API TraceScope
{
public:
    TraceScope(std::string_view category, std::string_view name)
    {
        if (IsTracing()) [[unlikely]]
            Begin(category, name);
    }
    ~TraceScope()
    {
        if (event_) [[unlikely]]
            End();
    }
    TraceScope(const TraceScope&) = delete;
    TraceScope& operator=(const TraceScope&) = delete;

    [[nodiscard]] bool IsRecording() const { return event_ != nullptr; }
    void AddArgument(std::string_view key, std::string_view value);

private:
    struct Event;
    void Begin(std::string_view category, std::string_view name);
    void End();

    Event* event_ = nullptr;
};
}

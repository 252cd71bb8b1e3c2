#pragma once

#include <lantern/core/Result.h>

#include <functional>
#include <string_view>

namespace lantern
{
enum class LogLevel
{
    Debug,
    Info,
    Warning,
    Error,
};

/// Writes one line to standard error and the log file. Any thread. Control characters are shown escaped.
CORE_API void Log(LogLevel level, std::string_view message);

template <class... Args>
[[gnu::noinline]] void LogDebug(fmt::format_string<Args...> format, const Args&... arguments)
{
    Log(LogLevel::Debug, Format<Args...>(format, arguments...));
}

template <class... Args>
[[gnu::noinline]] void LogInfo(fmt::format_string<Args...> format, const Args&... arguments)
{
    Log(LogLevel::Info, Format<Args...>(format, arguments...));
}

template <class... Args>
[[gnu::cold, gnu::noinline]] void LogWarning(fmt::format_string<Args...> format, const Args&... arguments)
{
    Log(LogLevel::Warning, Format<Args...>(format, arguments...));
}

template <class... Args>
[[gnu::cold, gnu::noinline]] void LogError(fmt::format_string<Args...> format, const Args&... arguments)
{
    Log(LogLevel::Error, Format<Args...>(format, arguments...));
}

/// Lines below this level stay off standard error. The file gets them all.
CORE_API void SetTerminalLogLevel(LogLevel level);

/// Hears every line while it exists. The callback runs on the logging thread, and must not log.
class CORE_API LogListener
{
public:
    using Callback = std::function<void(LogLevel, std::string_view)>;
    explicit LogListener(Callback callback);
    ~LogListener();
    LogListener(const LogListener&) = delete;
    LogListener& operator=(const LogListener&) = delete;

private:
    Callback callback_;
};

namespace detail
{
/// Counted: the first engine in a process names the file, and the last closes it.
CORE_API Result<> OpenLogFile(const std::string& path);
CORE_API void CloseLogFile();
}
}

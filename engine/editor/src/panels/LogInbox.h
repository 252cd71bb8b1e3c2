#pragma once

#include <lantern/core/Log.h>

#include <deque>
#include <mutex>
#include <utility>

namespace lantern::editor
{
struct LogLine
{
    LogLevel level = LogLevel::Info;
    std::string text;
};

/// Keeps what any thread logs, until the log's panel takes it.
class LogInbox
{
public:
    static constexpr std::size_t MaxLines = 10'000;

    [[nodiscard]] std::deque<LogLine> Take()
    {
        const std::scoped_lock lock(mutex_);
        return std::exchange(lines_, {});
    }

private:
    std::mutex mutex_;
    std::deque<LogLine> lines_;
    LogListener listener_{[this](LogLevel level, std::string_view text) {
        const std::scoped_lock lock(mutex_);
        if (level > LogLevel::Debug)
            lines_.push_back({level, std::string(text)});
        if (lines_.size() > MaxLines)
            lines_.pop_front();
    }};
};
}

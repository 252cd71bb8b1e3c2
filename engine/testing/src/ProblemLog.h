#pragma once

#include <lantern/core/Log.h>

#include <memory>
#include <mutex>
#include <string>
#include <vector>

namespace lantern::detail
{
/// Collects warnings and errors. The log belongs to the process, so the games that run together share one.
class ProblemLog
{
public:
    [[nodiscard]] static std::shared_ptr<ProblemLog> Share();

    /// Empties it, and returns the lines of at least that level.
    [[nodiscard]] std::string Take(LogLevel least);

private:
    void Add(LogLevel level, std::string_view line);

    std::mutex mutex_;
    std::vector<std::pair<LogLevel, std::string>> lines_;
    LogListener listener_{[this](LogLevel level, std::string_view line) { Add(level, line); }};
};
}

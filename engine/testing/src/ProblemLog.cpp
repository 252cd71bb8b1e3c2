#include "src/ProblemLog.h"

#include <utility>

namespace lantern::detail
{
std::shared_ptr<ProblemLog> ProblemLog::Share()
{
    static std::mutex mutex;
    static std::weak_ptr<ProblemLog> current;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<ProblemLog> log = current.lock();
    if (!log)
        current = log = std::make_shared<ProblemLog>();
    return log;
}

void ProblemLog::Add(LogLevel level, std::string_view line)
{
    const std::scoped_lock lock(mutex_);
    if (level >= LogLevel::Warning)
        lines_.emplace_back(level, line);
}

std::string ProblemLog::Take(LogLevel least)
{
    const std::scoped_lock lock(mutex_);
    std::string text;
    for (const auto& [level, line] : std::exchange(lines_, {}))
        if (level >= least)
            text.append(line).append("\n");
    return text;
}
}

#pragma once

#include <lantern/core/detail/Terminal.h>

#include <mutex>
#include <string_view>

namespace lantern
{
/// On standard error: a bar at a terminal, and otherwise a line for each job. Any thread.
class Progress
{
public:
    explicit Progress(std::size_t total);

    /// `messages` are whole lines, which stay above the bar.
    void Advance(std::string_view name, std::string_view messages);

private:
    [[nodiscard]] std::string DrawBar(std::string_view name) const;

    std::mutex mutex_;
    std::optional<int> width_ = os::GetErrorTerminalWidth();
    std::size_t total_;
    std::size_t finished_ = 0;
};
}

#pragma once

#include <optional>
#include <string>

namespace lantern::os
{
/// Standard input, read without waiting. At a terminal, keys arrive one by one and unechoed while it exists.
class CORE_API StandardInput
{
public:
    StandardInput();
    ~StandardInput();
    StandardInput(const StandardInput&) = delete;
    StandardInput& operator=(const StandardInput&) = delete;

    [[nodiscard]] bool IsTerminal() const { return isTerminal_; }
    /// Up to 4 KiB of what has arrived, which may be none. Nothing once the input has ended.
    [[nodiscard]] std::optional<std::string> Read();

private:
    bool isTerminal_;
    bool hasEnded_ = false;
};

/// In characters. None unless standard error is a terminal.
[[nodiscard]] CORE_API std::optional<int> GetErrorTerminalWidth();

/// Gives the terminal its echo back. Safe in a signal handler.
void RestoreTerminal();
}

#include <lantern/core/detail/Terminal.h>

#include <atomic>
#include <cerrno>

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace lantern::os
{
namespace
{
constinit termios terminalBefore{};
constinit std::atomic<bool> isTerminalChanged = false;

// The system stops a background job that touches its terminal.
bool IsInForeground()
{
    return tcgetpgrp(STDIN_FILENO) == getpgrp();
}

// Checked on every read, since the shell resets the terminal when it suspends and resumes the job.
void TakeKeysOneByOne()
{
    termios modes{};
    if (tcgetattr(STDIN_FILENO, &modes) != 0 || (modes.c_lflag & ICANON) == 0)
        return;
    terminalBefore = modes;
    isTerminalChanged = true;
    modes.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}
}

void RestoreTerminal()
{
    if (isTerminalChanged.exchange(false) && IsInForeground())
        tcsetattr(STDIN_FILENO, TCSANOW, &terminalBefore);
}

std::optional<int> GetErrorTerminalWidth()
{
    constexpr int UsualWidth = 80;
    winsize size{};
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0)
        return std::nullopt;
    return size.ws_col > 0 ? size.ws_col : UsualWidth;
}

StandardInput::StandardInput() : isTerminal_(isatty(STDIN_FILENO) != 0) {}

StandardInput::~StandardInput()
{
    RestoreTerminal();
}

std::optional<std::string> StandardInput::Read()
{
    if (hasEnded_)
        return std::nullopt;
    if (isTerminal_ && !IsInForeground())
        return "";
    if (isTerminal_)
        TakeKeysOneByOne();
    pollfd input{STDIN_FILENO, POLLIN, 0};
    if (poll(&input, 1, 0) <= 0)
        return "";
    std::string bytes(4096, '\0');
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    hasEnded_ = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    bytes.resize(count > 0 ? count : 0);
    return hasEnded_ ? std::nullopt : std::optional(std::move(bytes));
}
}

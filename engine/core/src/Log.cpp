#include "src/JsonText.h"
#include "src/LogTail.h"

#include <lantern/core/Files.h>
#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/LogFormat.h>

#include <spdlog/sinks/ansicolor_sink.h>
#include <spdlog/sinks/rotating_file_sink.h>

#include <atomic>
#include <chrono>
#include <cstdio>
#include <mutex>
#include <vector>

namespace lantern
{
namespace
{
constexpr std::size_t MaxLogFileSize = std::size_t{64} << 20U;
constexpr std::size_t OldLogFilesKept = 4;

// Atomic, since a report reads them while other threads go on logging.
constinit std::array<std::atomic<char>, 8192> tail{};
constinit std::atomic<std::size_t> tailBytesWritten = 0;

constinit std::atomic<bool> writesJson = false;
thread_local constinit int loggingMatch = 0;

struct Logger
{
    Logger() { terminal.set_pattern("%^%l%$: %v"); }

    std::mutex mutex;
    spdlog::sinks::ansicolor_stderr_sink_st terminal;
    std::unique_ptr<spdlog::sinks::rotating_file_sink_st> file;
    int fileUsers = 0;
    LogLevel terminalLevel = LogLevel::Info;
    std::vector<const LogListener::Callback*> listeners;
};

Logger& GetLogger()
{
    // Never destroyed: other threads and static destructors may log while the process exits.
    static auto* const Instance = new Logger;
    return *Instance;
}

// Text from a file or a player must not be able to drive the terminal, or pass for a line of its own.
std::string EscapeControls(std::string_view message)
{
    std::string text;
    for (const char letter : message)
    {
        const auto byte = static_cast<unsigned char>(letter);
        if (letter == '\n')
            text += "\n    ";
        else if ((byte < 0x20 && letter != '\t') || byte == 0x7F)
            text += Format("\\x{:02x}", byte);
        else
            text += letter;
    }
    return text;
}

std::string FormatUtc(std::chrono::system_clock::time_point time)
{
    using namespace std::chrono;
    const auto midnight = floor<days>(time);
    const year_month_day date(midnight);
    const hh_mm_ss clock(floor<milliseconds>(time - midnight));
    return Format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}Z", static_cast<int>(date.year()),
                  static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()), clock.hours().count(),
                  clock.minutes().count(), clock.seconds().count(), clock.subseconds().count());
}

void WriteJsonLine(const spdlog::details::log_msg& entry, std::string_view message)
{
    // JSON must be valid UTF-8, which a message need not be.
    std::vector<std::string> lines;
    for (const std::string_view line : Split(message, '\n'))
        lines.push_back(ToPlainLine(line, line.size()));
    const spdlog::string_view_t level = spdlog::level::to_string_view(entry.level);
    std::string text =
        Format(R"({{"time":"{}","level":"{}",)", FormatUtc(entry.time), std::string_view(level.data(), level.size()));
    if (loggingMatch != 0)
        text += Format(R"("match":{},)", loggingMatch);
    text += R"("message":)";
    detail::AppendQuoted(text, Join(lines, "\n"));
    text += "}\n";
    std::fwrite(text.data(), 1, text.size(), stderr);
}

void WriteToTerminal(Logger& logger, const spdlog::details::log_msg& entry, std::string_view message)
{
    writesJson ? WriteJsonLine(entry, message) : logger.terminal.log(entry);
}

void AppendToTail(std::string_view text)
{
    std::size_t written = tailBytesWritten;
    for (const char letter : text)
        tail[written++ % tail.size()].store(letter, std::memory_order_relaxed);
    tailBytesWritten = written;
}
}

void Log(LogLevel level, std::string_view message)
{
    static constexpr std::array Levels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn,
                                       spdlog::level::err};
    const std::string text = (loggingMatch != 0 ? Format("[match {}] ", loggingMatch) : "") + EscapeControls(message);
    const spdlog::details::log_msg entry("", Levels[static_cast<std::size_t>(level)], text);

    Logger& logger = GetLogger();
    const std::scoped_lock lock(logger.mutex);
    AppendToTail(text);
    AppendToTail("\n");
    if (level >= logger.terminalLevel)
        WriteToTerminal(logger, entry, message);
    for (const LogListener::Callback* listener : logger.listeners)
        (*listener)(level, message);
    if (!logger.file)
        return;
    try
    {
        logger.file->log(entry);
        logger.file->flush();
    }
    catch (const spdlog::spdlog_ex& error)
    {
        // A full disk costs the log file, not the game.
        logger.file.reset();
        WriteToTerminal(logger, {"", spdlog::level::warn, error.what()}, error.what());
    }
}

void SetTerminalLogLevel(LogLevel level)
{
    const std::scoped_lock lock(GetLogger().mutex);
    GetLogger().terminalLevel = level;
}

void detail::SetLogJson(bool isJson)
{
    writesJson = isJson;
}

detail::LogMatchScope::LogMatchScope(int match) : outer_(std::exchange(loggingMatch, match)) {}

detail::LogMatchScope::~LogMatchScope()
{
    loggingMatch = outer_;
}

LogListener::LogListener(Callback callback) : callback_(std::move(callback))
{
    const std::scoped_lock lock(GetLogger().mutex);
    GetLogger().listeners.push_back(&callback_);
}

LogListener::~LogListener()
{
    const std::scoped_lock lock(GetLogger().mutex);
    std::erase(GetLogger().listeners, &callback_);
}

Result<> detail::OpenLogFile(const std::string& path)
{
    Logger& logger = GetLogger();
    const std::scoped_lock lock(logger.mutex);
    if (logger.fileUsers == 0)
    {
        LN_TRY(CreateFolders(GetParentPath(path)));
        try
        {
            logger.file =
                std::make_unique<spdlog::sinks::rotating_file_sink_st>(path, MaxLogFileSize, OldLogFilesKept, true);
        }
        catch (const spdlog::spdlog_ex& error)
        {
            return Failure("{}: cannot write the log: {}", path, error.what());
        }
        logger.file->set_pattern("%Y-%m-%d %H:%M:%S.%e %l: %v");
    }
    ++logger.fileUsers;
    return {};
}

void detail::CloseLogFile()
{
    Logger& logger = GetLogger();
    const std::scoped_lock lock(logger.mutex);
    if (--logger.fileUsers == 0)
        logger.file.reset();
}

void detail::ReadLogTail(FunctionRef<void(std::string_view)> take)
{
    const std::size_t written = tailBytesWritten;
    std::array<char, 256> part{};
    for (std::size_t next = written - std::min(written, tail.size()); next < written;)
    {
        std::size_t size = 0;
        while (size < part.size() && next < written)
            part[size++] = tail[next++ % tail.size()].load(std::memory_order_relaxed);
        take({part.data(), size});
    }
}
}

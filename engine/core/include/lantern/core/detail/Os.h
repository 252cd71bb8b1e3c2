#pragma once

#include <lantern/core/Result.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The engine's only door to the operating system. A port rewrites src/os.
namespace lantern::os
{
inline constexpr std::string_view PlatformName = "Linux";

/// From a clock that never jumps.
[[nodiscard]] CORE_API std::int64_t NowNanoseconds();
[[nodiscard]] inline double NowSeconds()
{
    return static_cast<double>(NowNanoseconds()) * 1e-9;
}
CORE_API void SleepSeconds(double seconds);
/// Makes the calling thread's sleeps end on time, or undoes that.
CORE_API void SetFineTimerResolution(bool fine);

[[nodiscard]] CORE_API int CountUsableCores();
[[nodiscard]] CORE_API std::uint32_t GetThreadId();
/// Every thread that the engine starts calls this first. It names the thread for traces, debuggers and reports.
CORE_API void SetUpThread(std::string_view name);
[[nodiscard]] CORE_API std::string_view GetThreadName();

[[nodiscard]] CORE_API std::optional<std::string> GetEnvironment(const char* name);
/// Not safe while another thread reads the environment.
CORE_API void SetEnvironment(const char* name, const std::optional<std::string>& value);
[[nodiscard]] CORE_API std::string GetExecutablePath();
/// The folder that the engine's libraries were loaded from.
[[nodiscard]] CORE_API std::string GetEngineBinaryFolder();
[[nodiscard]] CORE_API bool IsDebuggerAttached();

/// Makes the changes to a folder's names outlast a power cut, where its file system can.
CORE_API void SyncFolder(const std::string& path);

/// Puts `fresh`, with its files safely on disk, in the place of the folder `path`, in one step where the file system
/// can. What was there is then at `fresh`.
[[nodiscard]] CORE_API Result<> ExchangeFolders(const std::string& fresh, const std::string& path);
/// Gives a file a second name, or copies it where that cannot be. It makes the folders above.
[[nodiscard]] CORE_API Result<> ShareFile(const std::string& from, const std::string& to);
/// Where this user's programs keep their data. Nothing for a user without a home.
[[nodiscard]] CORE_API std::optional<std::string> GetUserDataFolder();

/// While on, SIGTERM and SIGINT are counted and not fatal; the third is fatal again. Calls nest.
CORE_API void CatchExitSignals(bool on);
[[nodiscard]] CORE_API int CountExitSignals();

/// The file name of a module's library.
[[nodiscard]] CORE_API std::string GetLibraryFileName(std::string_view module);
/// Reads a named section of a library's file, running none of its code. Empty if it has no such section.
[[nodiscard]] CORE_API Result<std::string> ReadLibrarySection(const std::string& path, std::string_view section);
/// The file names of the libraries that this one is linked to, read in the same way.
[[nodiscard]] CORE_API Result<std::vector<std::string>> ReadLibraryNeeds(const std::string& path);
[[nodiscard]] CORE_API Result<void*> LoadLibrary(const std::string& path);
[[nodiscard]] CORE_API void* FindSymbol(void* library, const std::string& name);
CORE_API void UnloadLibrary(void* library);
/// The paths of all the libraries in the process.
[[nodiscard]] CORE_API std::vector<std::string> ListLoadedLibraries();

struct ProcessOptions
{
    enum class Stream
    {
        Inherit,
        Capture,
        ToStandardError,
    };

    std::vector<std::string> arguments; ///< The first is the program, looked for on PATH. No shell is involved.
    std::vector<std::pair<std::string, std::optional<std::string>>> environment; ///< Changes; no value removes.
    std::string workingFolder;
    Stream output = Stream::Inherit;
    Stream errors = Stream::Inherit;
};

struct ProcessResult
{
    int exitStatus = 0; ///< 128 plus the signal, if one ended it.
    std::string output;
    std::string errors;
    double seconds = 0;
    std::size_t peakMemory = 0; ///< Resident bytes. Linux never reports less than the caller held at the start.
};

/// Runs a program to its end. Fails only if it could not be started.
[[nodiscard]] CORE_API Result<ProcessResult> RunProcess(const ProcessOptions& options);
/// Becomes that program. Returns only to say why it could not.
[[nodiscard]] CORE_API Error ReplaceProcess(const std::vector<std::string>& arguments);
}

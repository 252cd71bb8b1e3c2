#pragma once

#include <lantern/core/Result.h>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace lantern::detail
{
/// Writes a recording's bytes as they come, in checksummed chunks and with a fixed amount of memory. If the process
/// crashes, the first of these that it holds is ended, and copied beside the report. One thread.
class CORE_API RecordingFile
{
public:
    static constexpr int FormatVersion = 1;

    struct Contents
    {
        std::string bytes;
        bool hasCrashed = false; ///< Then the bytes may end anywhere.
    };

    /// Only its owner may read it.
    [[nodiscard]] static Result<std::unique_ptr<RecordingFile>> Create(const std::string& path);
    /// One that is only for a crash report. It has no name, and takes no room in `folder` before its first chunk is
    /// full.
    [[nodiscard]] static std::unique_ptr<RecordingFile> CreateUnnamed(std::string folder);
    virtual ~RecordingFile() = default;

    /// After a failure the file is of no use.
    [[nodiscard]] virtual Result<> Append(std::string_view bytes) = 0;
    /// Without it the file reads as cut off.
    [[nodiscard]] virtual Result<> Close() = 0;

    /// A file that is newer, damaged, cut off or something else is bad input, which names `path`.
    [[nodiscard]] static Result<Contents> Unpack(std::string_view file, std::string_view path);
    /// The reverse.
    [[nodiscard]] static std::string Pack(const Contents& contents);
};
}

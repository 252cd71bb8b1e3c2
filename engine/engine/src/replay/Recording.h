#pragma once

#include <lantern/core/Result.h>
#include <lantern/core/detail/Tape.h>
#include <lantern/replication/detail/Wire.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

/// What a RecordingFile's bytes mean. They are entries: first the Header and those of the boot, then each Frame with
/// its own, then Shutdown with its own.
namespace lantern::replay
{
using Lane = detail::Tape::Lane;
using NamedTexts = std::vector<std::pair<std::string, std::string>>;

/// A recording ends in order at the first frame beyond this, so that a replay can hold it in memory.
inline constexpr std::size_t MaxSize = std::size_t{1} << 30U;

struct Entry
{
    Lane lane = Lane::Header;
    std::uint64_t skipped = 0; ///< The questions since the lane's last entry in this frame, which had no answer.
    std::string_view answer;

    void Write(net::Writer& out) const;
    [[nodiscard]] static Entry Read(net::Reader& in);
};

/// How the run was started.
struct Header
{
    [[nodiscard]] std::string Write() const;
    [[nodiscard]] static std::optional<Header> Read(std::string_view bytes);

    std::string game;
    std::string build;
    bool isServer = false;
    bool hasClient = false;
    bool checksActors = false; ///< Whether each frame's Check has every actor's state, or only a summary.
    std::string url;
    std::string commands;
    NamedTexts variables;
    std::vector<std::string> gameArguments;
    std::optional<float> fixedDt;
    std::optional<std::pair<int, int>> size;
};

/// Files by their paths within the saved folder. Reading gives nothing if one would lie outside it.
[[nodiscard]] std::string WriteSavedFiles(const NamedTexts& files);
[[nodiscard]] std::optional<NamedTexts> ReadSavedFiles(std::string_view bytes);

struct Recording
{
    /// Checks every entry. `path` is for the error.
    [[nodiscard]] static Result<Recording> Parse(std::string_view file, std::string_view path);

    Header header;
    std::string entries; ///< All that follow the header's.
    std::uint64_t frameCount = 0;
    bool hasCrashed = false;
};
}

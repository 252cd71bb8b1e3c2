#pragma once

#include <lantern/core/CommandLine.h>

namespace lantern
{
/// The switches of a game's executable. The command-line tool reads them too, to learn what to build.
[[nodiscard]] MODULES_API std::span<const Switch> GetRunSwitches();

struct ProjectAndUrl
{
    std::optional<std::string> project;
    std::optional<std::string> url;
};

/// Reads `[PROJECT] [URL]` and --project. A lone argument that is no project is the URL.
[[nodiscard]] MODULES_API Result<ProjectAndUrl> FindProjectAndUrl(const CommandLine& line);
}

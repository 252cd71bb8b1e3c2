#pragma once

#include <lantern/core/CommandLine.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace lantern
{
namespace detail
{
struct ModuleRecord;
}
namespace net
{
class Network;
}

/// What to run, and how. A test may fill it in by hand.
struct ENGINE_API LaunchOptions
{
    /// From the arguments after the program's name: `[PROJECT] [URL]` and the run switches.
    [[nodiscard]] static Result<LaunchOptions> Parse(std::span<const std::string> arguments);

    [[nodiscard]] bool HasClient() const { return !isHeadless && !isServer; }

    std::string project = "."; ///< A .lproj file or its folder.
    std::string url;           ///< Empty for the default map.
    bool isHeadless = false;
    bool isServer = false;
    bool isEditor = false;             ///< Headless, that is only its subsystems, beside a game.
    std::optional<std::uint16_t> port; ///< Where a server listens; 0 is any free one.
    std::string bind;                  ///< Empty for every interface.
    net::Network* network = nullptr;   ///< Null for UDP. It must outlast the engine.
    std::optional<std::uint64_t> frames;
    std::optional<double> seconds;
    std::optional<float> fixedDt;
    std::optional<int> workers;
    std::vector<std::pair<std::string, std::string>> variables;
    std::string commands;
    std::string screenshot;
    std::optional<std::pair<int, int>> size;
    std::string trace;
    std::string record;
    std::string replay; ///< Its frames take the place of those that Application::RunFrame is given.
    std::string saved;  ///< Empty for the project's Saved folder.
    CommandLine commandLine;

    // For the engine only.

    bool recordsForCrashReport = false; ///< Parse sets it, except in Shipping.
    /// Modules that are part of this executable. Those that no descriptor lists start with the project's.
    std::vector<const detail::ModuleRecord*> linkedModules;
};
}

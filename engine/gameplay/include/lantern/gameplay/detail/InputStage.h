#pragma once

#include <lantern/gameplay/InputContext.h>

#include <span>

namespace lantern
{
class FileSystem;
class GameInstance;
}

namespace lantern::detail
{
/// An engine's service: the contexts as its content defines them.
struct GAMEPLAY_API InputDefinitions
{
    /// Reads the Input folder of each mount. A later mount's context replaces an earlier one's of that name.
    [[nodiscard]] static Result<std::vector<InputContext>> Read(const FileSystem& files,
                                                                std::span<const std::string> mounts);

    std::vector<InputContext> contexts;
    /// Where players' own bindings are kept.
    std::string savedFolder;
};

/// The part of FrameStart between travel and the first tick.
struct GAMEPLAY_API InputStage
{
    /// Turns the keys since the last frame into actions.
    static void Run(const GameInstance& game);
};
}

#pragma once

#include <lantern/core/Result.h>
#include <lantern/core/detail/Tape.h>
#include <lantern/engine/detail/Replay.h>

#include <memory>
#include <set>

namespace lantern
{
struct LaunchOptions;
}

namespace lantern::replay
{
/// A tape, as the Application drives it. It is a service beside that.
class RunTape : public detail::Tape
{
public:
    using Tape::Tape;

    /// The frame's length, or nothing once a replay is over.
    [[nodiscard]] virtual std::optional<float> BeginFrame(Engine& engine, float dt) = 0;
    /// Also after the boot.
    virtual void EndFrame(Engine& engine) = 0;
    /// After the last frame, while the worlds are still there.
    virtual void BeginShutdown(Engine& engine) = 0;
    /// After the shutdown. Fails where the recording is not whole, or the replay did not follow it.
    [[nodiscard]] virtual Result<> Close() = 0;

    /// Before a folder within the saved one is used, so that a replay finds there what the recorded run found.
    void CarrySavedFolder(const std::string& name)
    {
        if (carried_.insert(name).second)
            CarryFiles(name);
    }

    /// A replay's is temporary.
    std::string savedFolder;
    detail::ReplayScreen screen = detail::ReplayScreen::Same;

private:
    virtual void CarryFiles(const std::string& folderName) = 0;

    std::set<std::string> carried_;
};

/// Into `options.record`, or if that is empty only for a crash report.
[[nodiscard]] Result<std::unique_ptr<RunTape>> StartRecording(const LaunchOptions& options, std::string_view game,
                                                              const std::string& savedFolder);
/// Reads `options.replay`, and makes the options those of the recorded run.
[[nodiscard]] Result<std::unique_ptr<RunTape>> StartReplay(LaunchOptions& options, std::string_view game);
}

#pragma once

#include <lantern/engine/Engine.h>
#include <lantern/engine/LaunchOptions.h>

#include <memory>

namespace lantern
{
/// One engine, from boot to shutdown. Several may run in a process, and stop in any order.
class ENGINE_API Application
{
public:
    /// Runs the boot table. If a step fails, what was done is undone.
    [[nodiscard]] static Result<std::unique_ptr<Application>> Start(LaunchOptions options);
    /// Stops, unless that has been done.
    ~Application();
    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;

    /// Until Stop.
    [[nodiscard]] Engine& GetEngine() const;

    /// One frame of that length, with no clock and no limiter. False once the engine is to exit.
    bool RunFrame(float dt);
    /// Frames on the real clock, until an exit is granted or the options' limit is reached.
    void Run();

    /// Undoes the boot table. Returns the first failure of the run or of the shutdown.
    Result<> Stop();

private:
    class State;
    explicit Application(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

/// All of a game's main(): returns the exit status.
ENGINE_API int RunMain(std::span<const std::string> arguments);
}

#include "src/ApplicationState.h"
#include "src/Explain.h"
#include "src/FrameLimiter.h"
#include "src/ServerConsole.h"
#include "src/Variables.h"

#include <lantern/core/Log.h>
#include <lantern/core/detail/Os.h>
#include <lantern/modules/detail/RunArguments.h>

#include <cstdio>
#include <thread>

namespace lantern
{
namespace
{
// A sleep can end late, so a game spends the last millisecond yielding. A server would rather save the CPU.
void WaitUntil(double deadline, bool isExact)
{
    os::SleepSeconds(deadline - os::NowSeconds() - (isExact ? 0.001 : 0));
    while (isExact && os::NowSeconds() < deadline)
        std::this_thread::yield();
}

Result<> RunToEnd(std::span<const std::string> arguments)
{
    LaunchOptions options = LN_TRY(LaunchOptions::Parse(arguments));
    if (options.commandLine.Has("help"))
    {
        std::printf("Arguments: [PROJECT] [URL]\n%s", CommandLine::DescribeSwitches(GetRunSwitches()).c_str());
        return {};
    }
    const CommandLine line = options.commandLine;
    const std::unique_ptr<Application> application = LN_TRY(Application::Start(std::move(options)));
    if (const std::optional<std::string> topic = line.Find("explain"))
        std::fputs(LN_TRY(Explain(application->GetEngine(), *topic, line.Has("json"))).c_str(), stdout);
    else
        application->Run();
    return application->Stop();
}
}

Application::Application(std::unique_ptr<State> state) : state_(std::move(state)) {}

Application::~Application()
{
    if (const Result<> stopped = Stop(); !stopped)
        LogError("{}", stopped.error().message);
}

Result<std::unique_ptr<Application>> Application::Start(LaunchOptions options)
{
    auto state = std::make_unique<State>();
    state->options = std::move(options);
    if (Result<> booted = state->Boot(); !booted)
    {
        LogDebug("The boot failed: {}", booted.error().message);
        static_cast<void>(state->Shutdown());
        return std::unexpected(std::move(booted).error());
    }
    return std::unique_ptr<Application>(new Application(std::move(state)));
}

Result<> Application::Stop()
{
    const std::unique_ptr<State> state = std::move(state_);
    return state ? state->Shutdown() : Result<>();
}

Engine& Application::GetEngine() const
{
    LN_VERIFY(state_, "The application has stopped");
    return *state_->engine;
}

bool Application::RunFrame(float dt)
{
    Engine& engine = GetEngine();
    if (!engine.isExiting_)
        engine.RunFrame(dt);
    return !engine.isExiting_;
}

void Application::Run()
{
    const Engine& engine = GetEngine();
    const LaunchOptions& options = state_->options;
    const double start = os::NowSeconds();
    const auto isOver = [&] {
        return (options.frames && engine.GetFrameNumber() >= *options.frames) ||
               (options.seconds && os::NowSeconds() - start >= *options.seconds);
    };

    FrameLimiter limiter;
    std::optional<ServerConsole> operatorInput;
    if (options.isServer)
        operatorInput.emplace(engine.GetConsole());
    while (!isOver())
    {
        if (operatorInput)
            operatorInput->Poll();
        const float measured = limiter.BeginFrame(os::NowSeconds());
        if (!RunFrame(options.fixedDt.value_or(measured)) || isOver())
            break;
        if (options.fixedDt)
            continue;
        const int rate = engine.GetConsole().Get(options.isServer ? variables::ServerTickRate : variables::MaxFps);
        WaitUntil(limiter.GetNextDeadline(os::NowSeconds(), rate), !options.isServer);
    }
}

int RunMain(std::span<const std::string> arguments)
{
    const Result<> result = RunToEnd(arguments);
    if (result)
        return 0;
    LogError("{}", result.error().message);
    return static_cast<int>(result.error().kind);
}
}

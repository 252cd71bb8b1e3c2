#include "src/ApplicationState.h"
#include "src/Explain.h"
#include "src/FrameLimiter.h"
#include "src/ServerConsole.h"
#include "src/Variables.h"

#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/LogFormat.h>
#include <lantern/core/detail/Os.h>
#include <lantern/core/detail/UdpSocket.h>
#include <lantern/modules/detail/RunArguments.h>

#include <cmath>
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

// Read from the bare words, so that an error in the others, the project or its config is in that form too.
void ChooseLogFormatEarly(std::span<const std::string> arguments)
{
    for (const std::string& argument : arguments)
        if (const std::vector<std::string_view> parts = Split(argument, '=');
            parts.size() > 1 && EqualsIgnoringCase(Trim(parts[parts.size() - 2]), variables::LogJson.name))
            detail::SetLogJson(ParseBool(Trim(parts.back())).value_or(false));
}

Result<> RunToEnd(std::span<const std::string> arguments)
{
    ChooseLogFormatEarly(arguments);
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
        state_->RunFrame(dt);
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

    if (!options.replay.empty())
        return state_->RunReplay(isOver);
    FrameLimiter limiter;
    std::optional<ServerConsole> operatorInput;
    if (options.isServer)
        operatorInput.emplace(engine.GetConsole(), engine.GetServices().Find<detail::Tape>());
    double awakeUntil = 0;
    double slept = 0;
    while (!isOver())
    {
        constexpr double SecondsAwakeAfterTyping = 5;
        if (operatorInput && operatorInput->Poll())
            awakeUntil = os::NowSeconds() + SecondsAwakeAfterTyping;
        detail::SetLogJson(engine.GetConsole().Get(variables::LogJson));
        const double frameStart = os::NowSeconds();
        const float measured = limiter.BeginFrame(frameStart, std::exchange(slept, 0));
        if (!RunFrame(options.fixedDt.value_or(measured)) || isOver())
            break;
        if (options.fixedDt)
            continue;
        const int rate = engine.GetConsole().Get(options.isServer ? variables::ServerTickRate : variables::MaxFps);
        WaitUntil(limiter.GetNextDeadline(os::NowSeconds(), rate), !options.isServer);

        // After the usual wait, so that no flood of datagrams can raise the rate.
        slept = frameStart < awakeUntil ? 0 : state_->GetIdleSeconds();
        if (slept > 0 && os::CountExitSignals() == engine.exitSignalsSeen_)
            os::WaitForDatagram(std::min(frameStart + slept, start + options.seconds.value_or(INFINITY)) -
                                os::NowSeconds());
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

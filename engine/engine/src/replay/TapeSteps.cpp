// What a recording or a replay adds to the boot and to the loop.
#include "src/ApplicationState.h"
#include "src/replay/RunTape.h"
#include "src/replay/TapedNetwork.h"

#include <lantern/core/detail/Os.h>
#include <lantern/engine/detail/ClientInterface.h>

namespace lantern
{
detail::ReplayScreen detail::GetReplayScreen(const Engine& engine)
{
    const auto* tape = engine.GetServices().Find<replay::RunTape>();
    return tape ? tape->screen : ReplayScreen::Same;
}

Result<> Application::State::StartTape()
{
    if (!options.record.empty() && !options.replay.empty())
        return BadInput("a run takes --record or --replay, and not both");
    if (options.isEditor && !(options.record.empty() && options.replay.empty()))
        return BadInput("--record and --replay are for a game, and not for the editor");
    if (!options.replay.empty())
        tape_ = LN_TRY(replay::StartReplay(options, project_.name));
    else if (!options.record.empty() || (options.recordsForCrashReport && !options.isEditor))
        tape_ = LN_TRY(replay::StartRecording(options, project_.name, savedFolder_));
    else
        return {};
    services_.Set(tape_.get());
    services_.Set<detail::Tape>(tape_.get());
    savedFolder_ = tape_->savedFolder;
    for (const char* folder : {"Config", "Settings", "Input"})
        tape_->CarrySavedFolder(folder);
    return {};
}

void Application::State::ProvideNetwork()
{
    net::Network& real = options.network ? *options.network : net::GetUdpNetwork();
    network_ = std::make_unique<replay::TapedNetwork>(real, tape_.get());
    services_.Set(network_.get());
    // A MemorySession knows the engines of one test by the network that they share.
    services_.Set(tape_ ? network_.get() : &real);
}

void Application::State::RunReplay(FunctionRef<bool()> isOver)
{
    const auto* client = services_.Find<ClientInterface>();
    const bool isPaced = client && client->HasWindow() && !options.commandLine.Has("fixed-dt");
    for (double due = os::NowSeconds(); !isOver() && !engine->isExiting_;)
    {
        const float dt = RunFrame(0);
        due = std::max(due + dt, os::NowSeconds() - 0.1);
        if (isPaced)
            os::SleepSeconds(due - os::NowSeconds());
    }
}
}

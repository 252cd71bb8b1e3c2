#include "src/ApplicationState.h"
#include "src/Variables.h"
#include "src/WorldContext.h"
#include "src/server/ServerVariables.h"

#include <algorithm>
#include <lantern/engine/detail/EditorInterface.h>

// What a dedicated server adds to the boot and to the loop.
namespace lantern
{
Result<> Application::State::StartServerParts()
{
    Provide(matches_, *engine);
    LN_TRY(matches_->AddCommands());
    services_.Set<ServerMonitor>(&monitor_.emplace(*engine));
    return monitor_->Start();
}

void Application::State::StopServerParts()
{
    monitor_.reset();
    services_.Set<ServerMonitor>(nullptr);
    Withdraw(matches_);
}

Result<> Application::State::StartMatches()
{
    const WorldContext& first = *engine->contexts_.front();
    for (int number = 2; number <= first.GetMatch().count; ++number)
    {
        WorldContext& match = *engine->contexts_.emplace_back(
            std::make_unique<WorldContext>(*engine, first.GetGameInstance().GetClass(), false, true,
                                           WorldContext::Match{number, first.GetMatch().count}));
        const Result<> started = match.Init().and_then([&] { return match.Start(options.url); });
        if (!started)
            return InContext(Format("match {}", number), started.error());
        Beat();
    }
    return {};
}

double Application::State::GetIdleSeconds() const
{
    if (const auto* editor = services_.Find<EditorInterface>())
        return editor->GetIdleSeconds();
    const int rate = console_->Get(variables::ServerIdleTickRate);
    if (!options.isServer || options.frames || rate == 0 ||
        !std::ranges::all_of(engine->contexts_, &WorldContext::IsIdle))
        return 0;
    // A sleep must not pass for a hang.
    const double seconds = std::min(1.0 / rate, console_->Get(variables::ServerHealthSeconds) / 2.0);
    const double hang = console_->Get(variables::HangSeconds);
    return hang > 0 ? std::min(seconds, hang / 2) : seconds;
}
}

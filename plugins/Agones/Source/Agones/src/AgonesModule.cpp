#include "src/Reporter.h"

#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/Os.h>
#include <lantern/engine/LaunchOptions.h>
#include <lantern/engine/Matches.h>
#include <lantern/modules/ModuleInterface.h>

namespace lantern::agones
{
namespace
{
constexpr const char* PortInEnvironment = "AGONES_SDK_HTTP_PORT";
constexpr ConsoleVariable<int> Port{"Agones.Port", 0, "The sidecar's port; 0 takes AGONES_SDK_HTTP_PORT", 0, 65535};
constexpr ConsoleVariable<std::string_view> PlayerList{"Agones.PlayerList", "players",
                                                       "The manifest's list for the players; empty for none"};
constexpr ConsoleVariable<float> IntervalSeconds{"Agones.IntervalSeconds", 2,
                                                 "Between health reports, and at most between retries", 0.01F, 60};
constexpr ConsoleVariable<float> TimeoutSeconds{"Agones.TimeoutSeconds", 2, "For each call to the sidecar", 0.01F, 60};

// 0 if there is no sidecar.
Result<std::uint16_t> FindPort(const Console& console)
{
    const std::optional<std::string> text = os::GetEnvironment(PortInEnvironment);
    if (console.Get(Port) != 0 || !text)
        return console.Get(Port);
    const std::int64_t port = ParseInteger(*text).value_or(0);
    if (port < 1 || port > UINT16_MAX)
        return BadInput("{} must be a port from 1 to {}, not '{}'", PortInEnvironment, UINT16_MAX, *text);
    return port;
}

Result<std::string> ReadListName(const Console& console)
{
    std::string name(console.Get(PlayerList));
    if (ToLower(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_.") != std::string::npos)
        return BadInput("{} must be letters, digits, '-', '_' and '.', not '{}'", PlayerList.name, name);
    return name;
}

class AgonesModule final : public ModuleInterface
{
    Result<> StartupModule(Engine& engine) override
    {
        Console& console = engine.GetConsole();
        LN_TRY(console.Declare(Port));
        LN_TRY(console.Declare(PlayerList));
        LN_TRY(console.Declare(IntervalSeconds));
        LN_TRY(console.Declare(TimeoutSeconds));
        if (!engine.GetOptions().isServer || !engine.GetOptions().replay.empty() ||
            engine.GetOptions().commandLine.Has("explain"))
            return {};
        const std::uint16_t port = LN_TRY(FindPort(console));
        if (port == 0)
        {
            LogInfo("Agones is not used, since neither {} nor {} is set", PortInEnvironment, Port.name);
            return {};
        }
        std::string list = LN_TRY(ReadListName(console));
        engine_ = &engine;
        engine.SetService<Agones>(&reporter_.emplace(
            engine.GetServices().Get<ServerMonitor>(),
            Reporter::Settings{port, std::move(list), console.Get(IntervalSeconds), console.Get(TimeoutSeconds)}));
        engine.onCoreTicker.Add(*this, [this](float dt) { Report(dt); });
        return {};
    }

    void ShutdownModule() override
    {
        if (engine_)
            engine_->SetService<Agones>(nullptr);
        reporter_.reset();
    }

    void Report(float dt)
    {
        constexpr float SecondsBetweenLooks = 0.1F;
        secondsToLook_ -= dt;
        if (secondsToLook_ > 0)
            return;
        secondsToLook_ = SecondsBetweenLooks;
        Players players;
        for (const MatchStatus& match : GetMatches(*engine_))
            players.insert(match.players.begin(), match.players.end());
        reporter_->Update(engine_->GetServices().Get<ServerMonitor>().IsReady(), std::move(players));
    }

    Engine* engine_ = nullptr;
    std::optional<Reporter> reporter_;
    float secondsToLook_ = 0;
};
}
}

LN_MODULE(lantern::agones::AgonesModule)

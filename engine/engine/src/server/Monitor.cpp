#include "src/server/Monitor.h"

#include "src/server/MatchSet.h"
#include "src/server/ServerVariables.h"

#include <lantern/core/Log.h>
#include <lantern/core/detail/Os.h>
#include <lantern/core/detail/ProcessUsage.h>
#include <lantern/engine/LaunchOptions.h>
#include <lantern/engine/Matches.h>
#include <lantern/world/Level.h>

namespace lantern
{
namespace
{
void AddMatchMetrics(Metrics& metrics, const MatchStatus& match)
{
    const Metrics::Labels labels{{"match", Format("{}", match.number)}};
    const World* world = match.game->GetWorld();
    metrics.AddGauge("lantern_port", "The UDP port that the match listens on", match.game->GetPort(), labels);
    metrics.AddGauge("lantern_players", "Players who were let in, without bots", match.players.size(), labels);
    metrics.AddGauge("lantern_connections", "Clients, also those yet to log in", match.connections, labels);
    metrics.AddGauge("lantern_actors", "Actors in the world", world ? world->CountActors() : 0, labels);
    const std::size_t objects =
        match.game->GetHeap().CountObjects() + (world ? world->GetPersistentLevel().GetHeap().CountObjects() : 0);
    metrics.AddGauge("lantern_objects", "Objects of the game and its world, with garbage", objects, labels);
    metrics.AddCounter("lantern_sent_bytes_total", "UDP payload sent", match.sent.bytes, labels);
    metrics.AddCounter("lantern_sent_packets_total", "Datagrams sent", match.sent.packets, labels);
    metrics.AddCounter("lantern_received_bytes_total", "UDP payload received", match.received.bytes, labels);
    metrics.AddCounter("lantern_received_packets_total", "Datagrams received", match.received.packets, labels);
}
}

Result<> Monitor::Start()
{
    Console& console = engine_.GetConsole();
    LN_TRY(console.Declare(variables::ServerHealthSeconds));
    LN_TRY(console.Declare(variables::ServerHttpPort));
    LN_TRY(console.Declare(variables::ServerHttpBind));
    Beat();

    const int port = console.Get(variables::ServerHttpPort);
    if (port < 0 || !engine_.GetOptions().replay.empty() || !engine_.GetOptions().isServer ||
        engine_.GetOptions().commandLine.Has("explain"))
        return {};
    const std::string address(console.Get(variables::ServerHttpBind));
    auto server = http::Server::Listen(address, static_cast<std::uint16_t>(port),
                                       [this](const http::Request& request) { return Answer(request); });
    if (!server)
        return InContext("Server.HttpBind and Server.HttpPort", server.error());
    server_ = *std::move(server);
    LogInfo("Health and metrics are at http://{}:{}", address, server_->GetPort());
    return {};
}

void Monitor::Beat()
{
    healthyUntil_ = os::NowSeconds() + engine_.GetConsole().Get(variables::ServerHealthSeconds);
}

bool Monitor::IsHealthy() const
{
    return os::NowSeconds() < healthyUntil_;
}

void Monitor::NoteFrame(float dt, double workSeconds)
{
    Beat();
    areMatchesReady_ = engine_.GetServices().Get<MatchSet>().AreReady();
    if (!server_)
        return;
    frames_.Add(workSeconds);
    secondsToCollection_ -= dt;
    if (secondsToCollection_ > 0)
        return;
    secondsToCollection_ = 1;
    CollectMetrics();
}

void Monitor::CollectMetrics()
{
    constexpr std::size_t MaxProblemsLogged = 100;
    MetricsText metrics;
    const std::vector<MatchStatus> matches = GetMatches(engine_);
    metrics.AddHistogram("lantern_frame_seconds", "The work of a frame for all matches, without the wait", frames_);
    metrics.AddGauge("lantern_matches", "Matches that have not ended", matches.size());
    for (const MatchStatus& match : matches)
        AddMatchMetrics(metrics, match);
    onCollectMetrics.Broadcast(metrics);
    for (const std::string& problem : metrics.GetProblems())
        if (problemsLogged_.size() < MaxProblemsLogged && problemsLogged_.insert(problem).second)
            LogWarning("{}", problem);

    auto text = std::make_shared<const std::string>(metrics.ToText());
    const std::scoped_lock lock(mutex_);
    metrics_.swap(text);
}

http::Response Monitor::Answer(const http::Request& request) const
{
    if (request.path != "/health" && request.path != "/ready" && request.path != "/metrics")
        return {404, "There are /health, /ready and /metrics\n"};
    if (request.method != "GET")
        return {405, "Only GET is answered\n"};
    const bool isHealthy = IsHealthy();
    const bool isReady = isHealthy && areMatchesReady_;
    if (request.path != "/metrics")
        return {(request.path == "/ready" ? isReady : isHealthy) ? 200 : 503,
                Format("{{\"healthy\":{},\"ready\":{}}}\n", isHealthy, isReady), "application/json"};

    // These stay true while the game thread hangs.
    MetricsText live;
    const os::ProcessUsage usage = os::GetProcessUsage();
    live.AddGauge("lantern_healthy", "1 while frames are ending", isHealthy ? 1 : 0);
    live.AddGauge("lantern_ready", "1 while players can join", isReady ? 1 : 0);
    live.AddCounter("process_cpu_seconds_total", "User and system CPU time", usage.cpuSeconds);
    live.AddGauge("process_resident_memory_bytes", "Resident memory", usage.residentBytes);

    std::unique_lock lock(mutex_);
    const std::shared_ptr<const std::string> collected = metrics_;
    lock.unlock();
    return {200, live.ToText() + *collected, "text/plain; version=0.0.4; charset=utf-8"};
}
}

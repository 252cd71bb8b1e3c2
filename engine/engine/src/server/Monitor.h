#pragma once

#include "src/server/MetricsText.h"

#include <lantern/engine/Engine.h>
#include <lantern/http/detail/Http.h>

#include <atomic>
#include <mutex>
#include <set>

namespace lantern
{
/// The game thread leaves its heartbeat and its metrics here, and the HTTP threads read nothing else.
class Monitor final : public ServerMonitor
{
public:
    explicit Monitor(Engine& engine) : engine_(engine) {}

    /// Declares its variables, and opens the port if they ask for one.
    Result<> Start();
    /// Shows that the game thread moves, also between the steps of boot and shutdown.
    void Beat();
    void NoteFrame(float dt, double workSeconds);
    void NoteStopping() { areMatchesReady_ = false; }

    [[nodiscard]] bool IsHealthy() const override;
    [[nodiscard]] bool IsReady() const override { return areMatchesReady_ && IsHealthy(); }

private:
    void CollectMetrics();
    [[nodiscard]] http::Response Answer(const http::Request& request) const;

    Engine& engine_;
    FrameHistogram frames_;
    float secondsToCollection_ = 0;
    std::set<std::string> problemsLogged_;

    std::atomic<double> healthyUntil_ = 0;
    std::atomic<bool> areMatchesReady_ = false;
    mutable std::mutex mutex_; ///< Held only to copy or swap the pointer.
    std::shared_ptr<const std::string> metrics_ = std::make_shared<const std::string>();
    std::unique_ptr<http::Server> server_; ///< Last, so that its threads end first.
};
}

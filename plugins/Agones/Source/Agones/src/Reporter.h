#pragma once

#include "src/Sidecar.h"

#include <lantern/agones/Agones.h>
#include <lantern/core/FunctionRef.h>
#include <lantern/engine/ServerMonitor.h>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace lantern::agones
{
/// The game thread says how things are, and a thread of its own tells the sidecar until the two agree.
class Reporter final : public Agones
{
public:
    struct Settings
    {
        std::uint16_t port = 0;
        std::string playerList; ///< Empty for none.
        double intervalSeconds = 0;
        double timeoutSeconds = 0;
    };

    Reporter(const ServerMonitor& monitor, Settings settings);
    /// Waits for the call in progress, and for two tries of Shutdown at most.
    ~Reporter();
    Reporter(const Reporter&) = delete;
    Reporter& operator=(const Reporter&) = delete;

    void Update(bool isReady, Players players);
    void Allocate() override;
    [[nodiscard]] std::shared_ptr<const Json> GetGameServer() const override;

private:
    struct Wishes
    {
        bool isReady = false;
        Players players;
        int allocations = 0;
        bool isStopping = false;

        bool operator==(const Wishes&) const = default;
    };

    /// Each kind of call backs off alone, so that one which keeps failing holds up no other.
    struct Duty
    {
        std::string_view name;
        double due = 0;
        int failures = 0;
    };

    void Run();
    /// Makes each call that is due, and returns when the next is.
    double CallSidecar(const Wishes& wishes);
    /// Returns when it is next due. `pause` follows a success.
    double Attempt(Duty& duty, double pause, FunctionRef<Result<>()> call);
    [[nodiscard]] Result<> ReadGameServer();

    const ServerMonitor& monitor_;
    const Settings settings_;

    // Only the thread uses these.
    Sidecar sidecar_;
    Duty health_{"report health"};
    Duty ready_{"report that the server is ready"};
    Duty allocation_{"allocate the server"};
    Duty players_{"list the players"};
    Duty record_{"read the GameServer"};
    bool hasSentReady_ = false;
    int allocationsSent_ = 0;

    mutable std::mutex mutex_; ///< Never held during a call.
    std::condition_variable changed_;
    Wishes wishes_;
    std::shared_ptr<const Json> gameServer_;
    std::thread thread_;
};
}

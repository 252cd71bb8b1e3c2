#pragma once

#include <lantern/core/Delegate.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lantern
{
/// Takes the samples for Prometheus. One with a name that it would refuse, or given twice, is left out with a warning.
class ENGINE_API Metrics
{
public:
    using Labels = std::vector<std::pair<std::string_view, std::string>>;

    virtual void AddGauge(std::string_view name, std::string_view help, double value, const Labels& labels = {}) = 0;
    /// For a total that only grows.
    virtual void AddCounter(std::string_view name, std::string_view help, double value, const Labels& labels = {}) = 0;

protected:
    ~Metrics() = default;
};

/// How a dedicated server is doing. Every engine has it as a service, from the loading phase Core on.
class ENGINE_API ServerMonitor
{
public:
    /// Whether a frame has ended within Server.HealthSeconds. Any thread.
    [[nodiscard]] virtual bool IsHealthy() const = 0;
    /// Whether it is healthy, every match listens with its map loaded, and it is not stopping. Any thread.
    [[nodiscard]] virtual bool IsReady() const = 0;

    /// On the game thread, once a second while metrics are served.
    Delegate<Metrics&> onCollectMetrics;

protected:
    ~ServerMonitor() = default;
};
}

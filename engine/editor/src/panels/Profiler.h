#pragma once

#include "src/Session.h"

#include <lantern/core/detail/TraceListener.h>

namespace lantern::editor
{
/// Where a frame's time goes, as means over half a second. It measures only while it shows.
class Profiler
{
public:
    explicit Profiler(Session& session) : session_(session) {}
    void Draw();
    /// After the panels of each frame.
    void StopUnlessShown();

private:
    struct Cost
    {
        std::string name;
        double amount = 0;
    };
    using Sums = std::map<std::string, double, std::less<>>;

    void TakeMeans();
    static void DrawCosts(const char* title, std::span<const Cost> costs, std::string_view unit,
                          std::string_view whenEmpty);

    Session& session_;
    std::mutex mutex_;
    Sums stageSums_;
    Sums tickSums_;
    int frames_ = 0;
    std::optional<detail::TraceListener> listener_;
    double since_ = 0;
    PlaySession::Traffic trafficBefore_;
    std::vector<Cost> stages_;
    std::vector<Cost> ticks_;
    std::vector<Cost> passes_;
    std::vector<Cost> bandwidth_;
    bool isShown_ = false;
};
}

#pragma once

#include <lantern/engine/ServerMonitor.h>

#include <array>
#include <cstdint>
#include <map>

namespace lantern
{
/// How long frames took.
struct FrameHistogram
{
    static constexpr std::array Bounds{0.0005, 0.001, 0.002, 0.004, 0.008, 0.0167, 0.0334, 0.1, 0.25, 1.0};

    void Add(double seconds);

    std::array<std::uint64_t, Bounds.size()> countsWithin{};
    std::uint64_t count = 0;
    double sum = 0;
};

/// Writes Prometheus's text format, version 0.0.4.
class MetricsText final : public Metrics
{
public:
    void AddGauge(std::string_view name, std::string_view help, double value, const Labels& labels = {}) override;
    void AddCounter(std::string_view name, std::string_view help, double value, const Labels& labels = {}) override;
    void AddHistogram(std::string_view name, std::string_view help, const FrameHistogram& histogram);

    [[nodiscard]] std::string ToText() const;
    /// Why samples were left out.
    [[nodiscard]] const std::vector<std::string>& GetProblems() const { return problems_; }

private:
    struct Family
    {
        std::string_view type;
        std::string help;
        std::vector<std::pair<std::string, double>> samples; ///< By what follows the name: a suffix and labels.
    };

    void Add(std::string_view type, std::string_view name, std::string_view help, double value, Labels labels,
             std::string_view suffix = {});

    std::map<std::string, Family> families_;
    std::vector<std::string> problems_;
};
}

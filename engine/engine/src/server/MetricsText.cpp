#include "src/server/MetricsText.h"

#include <lantern/core/Text.h>

#include <algorithm>
#include <cmath>

namespace lantern
{
namespace
{
bool IsMetricName(std::string_view name)
{
    const auto isDigit = [](char each) { return each >= '0' && each <= '9'; };
    const auto isAllowed = [&](char each) {
        return isDigit(each) || each == '_' || (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z');
    };
    return !name.empty() && !isDigit(name[0]) && !name.starts_with("__") && std::ranges::all_of(name, isAllowed);
}

std::string EscapeMetricText(std::string_view text, bool isQuoted)
{
    std::vector<std::string> lines;
    for (const std::string_view line : Split(text, '\n'))
    {
        std::string& escaped = lines.emplace_back();
        for (const char letter : ToPlainLine(line, line.size()))
            escaped.append(letter == '\\' || (isQuoted && letter == '"') ? 1 : 0, '\\').push_back(letter);
    }
    return Join(lines, "\\n");
}

std::string FormatSample(double value)
{
    return std::isnan(value) ? "NaN" : std::isinf(value) ? (value > 0 ? "+Inf" : "-Inf") : Format("{}", value);
}
}

void FrameHistogram::Add(double seconds)
{
    for (std::size_t index = 0; index < Bounds.size(); ++index)
        countsWithin[index] += seconds <= Bounds[index] ? 1 : 0;
    ++count;
    sum += seconds;
}

void MetricsText::AddGauge(std::string_view name, std::string_view help, double value, const Labels& labels)
{
    Add("gauge", name, help, value, labels);
}

void MetricsText::AddCounter(std::string_view name, std::string_view help, double value, const Labels& labels)
{
    Add("counter", name, help, value, labels);
}

void MetricsText::AddHistogram(std::string_view name, std::string_view help, const FrameHistogram& histogram)
{
    for (std::size_t index = 0; index < FrameHistogram::Bounds.size(); ++index)
        Add("histogram", name, help, histogram.countsWithin[index],
            {{"le", FormatSample(FrameHistogram::Bounds[index])}}, "_bucket");
    Add("histogram", name, help, histogram.count, {{"le", "+Inf"}}, "_bucket");
    Add("histogram", name, help, histogram.sum, {}, "_sum");
    Add("histogram", name, help, histogram.count, {}, "_count");
}

void MetricsText::Add(std::string_view type, std::string_view name, std::string_view help, double value, Labels labels,
                      std::string_view suffix)
{
    const auto refuse = [&](std::string_view why) {
        problems_.push_back(Format("The metric '{}' is left out: {}", name, why));
    };
    constexpr auto LabelName = &Labels::value_type::first;
    if (!IsMetricName(name) || !std::ranges::all_of(labels, IsMetricName, LabelName))
        return refuse("its name and its labels' must be letters, digits and '_', and start with no digit or '__'");
    std::ranges::sort(labels);
    if (std::ranges::adjacent_find(labels, {}, LabelName) != labels.end())
        return refuse("it has a label twice");

    std::vector<std::string> pairs;
    pairs.reserve(labels.size());
    for (const auto& [label, text] : labels)
        pairs.push_back(Format("{}=\"{}\"", label, EscapeMetricText(text, true)));
    std::string series = pairs.empty() ? std::string(suffix) : Format("{}{{{}}}", suffix, Join(pairs, ","));

    Family& family = families_.try_emplace(std::string(name), type, std::string(help)).first->second;
    if (family.type != type)
        return refuse(Format("it is a {} already", family.type));
    if (std::ranges::any_of(family.samples, [&](const auto& sample) { return sample.first == series; }))
        return refuse("it was given twice with the same labels");
    family.samples.emplace_back(std::move(series), value);
}

std::string MetricsText::ToText() const
{
    std::string text;
    for (const auto& [name, family] : families_)
    {
        text += Format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, EscapeMetricText(family.help, false), family.type);
        for (const auto& [series, value] : family.samples)
            text += Format("{}{} {}\n", name, series, FormatSample(value));
    }
    return text;
}
}

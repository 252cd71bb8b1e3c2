#include "src/panels/Profiler.h"

#include "src/gui/Widgets.h"

#include <lantern/render/detail/Renderer.h>

namespace lantern::editor
{
void Profiler::StopUnlessShown()
{
    if (!std::exchange(isShown_, false))
        listener_.reset();
}

void Profiler::TakeMeans()
{
    const double seconds = session_.GetSeconds() - std::exchange(since_, session_.GetSeconds());
    const FrameStatistics drawn = session_.engine.GetServices().Get<Renderer>().GetLatestStatistics();
    const std::scoped_lock lock(mutex_);
    const double toMeanMs = 1000.0 / std::max(std::exchange(frames_, 0), 1);
    const auto take = [&](Sums& sums) {
        std::vector<Cost> costs;
        for (const auto& [name, sum] : std::exchange(sums, {}))
            costs.push_back({name, sum * toMeanMs});
        std::ranges::sort(costs, std::greater(), &Cost::amount);
        return costs;
    };
    stages_ = take(stageSums_);
    ticks_ = take(tickSums_);

    passes_.clear();
    for (const rhi::PassTime& pass : drawn.passes)
        passes_.push_back({std::string(pass.name), pass.seconds * 1000});
    std::ranges::sort(passes_, std::greater(), &Cost::amount);

    const PlaySession::Traffic& now = session_.play.GetTraffic();
    const PlaySession::Traffic before = std::exchange(trafficBefore_, now);
    bandwidth_.clear();
    if (session_.play.IsNetworked() && now.fromServer >= before.fromServer)
        bandwidth_ = {{"From the server", static_cast<double>(now.fromServer - before.fromServer) / 1000 / seconds},
                      {"To the server", static_cast<double>(now.toServer - before.toServer) / 1000 / seconds}};
}

void Profiler::DrawCosts(const char* title, std::span<const Cost> costs, std::string_view unit,
                         std::string_view whenEmpty)
{
    ImGui::TableNextColumn();
    ImGui::SeparatorText(title);
    ImGui::BeginChild(title);
    const double most = costs.empty() ? 0 : std::ranges::max(costs, {}, &Cost::amount).amount;
    for (const Cost& cost : costs)
    {
        const Rect free = GetFreeArea();
        const Vec2 bar(free.GetSize().x * cost.amount / std::max(most, 1e-9), ImGui::GetTextLineHeight());
        ImGui::GetWindowDrawList()->AddRectFilled(ToIm(free.min), ToIm(free.min + bar), theme::Control, Scaled(2));
        ImGui::PushID(cost.name.c_str());
        ListRow(cost.name, false, Format("{:.3f} {}", cost.amount, unit));
        NameControl("Cost." + cost.name);
        ImGui::PopID();
    }
    if (costs.empty())
        ShowWrapped(whenEmpty);
    ImGui::EndChild();
}

void Profiler::Draw()
{
    isShown_ = true;
    if (!listener_)
        listener_.emplace([this](std::string_view category, std::string_view name, double seconds) {
            if (category != "frame" && category != "tick" && category != "editor")
                return;
            const std::scoped_lock lock(mutex_);
            Sums& sums = category == "tick" ? tickSums_ : stageSums_;
            const auto known = sums.find(name);
            (known != sums.end() ? known->second : sums[std::string(name)]) += seconds;
            frames_ += name == "Frame" ? 1 : 0;
        });
    if (session_.GetSeconds() >= since_ + 0.5)
        TakeMeans();
    if (!ImGui::BeginTable("Costs", 4, ImGuiTableFlags_SizingStretchSame))
        return;
    DrawCosts("Stages", stages_, "ms", "Measuring");
    DrawCosts("Ticks, by class", ticks_, "ms", "Nothing ticks until you play.");
    DrawCosts("GPU passes", passes_, "ms", "Measuring");
    DrawCosts("Bandwidth", bandwidth_, "kB/s",
              "Play with a server to see it. The command net.stats then lists it by class.");
    ImGui::EndTable();
}
}

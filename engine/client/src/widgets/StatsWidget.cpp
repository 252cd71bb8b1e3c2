#include "src/widgets/StatsWidget.h"

#include "src/UiVariables.h"

#include <lantern/engine/Engine.h>
#include <lantern/gameplay/PlayerController.h>
#include <lantern/gameplay/PlayerState.h>
#include <lantern/render/detail/Renderer.h>

namespace lantern
{
StatsWidget::StatsWidget()
{
    document = "/Engine/UI/Stats.html";
    layer = 10'000;
    isVisible = false;
    scalesWithWindow = false;
}

bool StatsWidget::OnInput(const InputEvent& event)
{
    if (event.type != InputEvent::Type::KeyDown || event.key != Key::F3)
        return false;
    auto& console = GetServices().Get<Console>();
    return console.Set(variables::ShowStats.name, console.Get(variables::ShowStats) ? "0" : "1").has_value();
}

void StatsWidget::Update(float dt)
{
    // Figures that changed in every frame could not be read, and would need a layout in each.
    constexpr float SecondsBetweenMeasures = 0.5F;
    isVisible = GetServices().Get<Console>().Get(variables::ShowStats);
    if (!isVisible || dt <= 0)
        return;
    ++frames_;
    seconds_ += dt;
    longestFrame_ = std::max(longestFrame_, dt);
    if (seconds_ < SecondsBetweenMeasures && !rows.empty())
        return;
    Measure();
    frames_ = 0;
    seconds_ = longestFrame_ = 0;
}

void StatsWidget::Measure()
{
    const auto toMilliseconds = [](double seconds) { return Format("{:.2f} ms", seconds * 1000); };
    // A headless replay runs the UI with no renderer.
    const auto* renderer = GetServices().Find<Renderer>();
    const FrameStatistics drawn = renderer ? renderer->GetLatestStatistics() : FrameStatistics();
    const auto frames = static_cast<float>(frames_);
    rows = {{"Frames a second", Format("{:.0f}", frames / seconds_)},
            {"Frame", toMilliseconds(seconds_ / frames)},
            {"Longest frame", toMilliseconds(longestFrame_)},
            {"Render thread", toMilliseconds(drawn.cpuSeconds)},
            {"GPU", toMilliseconds(drawn.gpuSeconds)}};
    for (const rhi::PassTime& pass : drawn.passes)
        rows.push_back({Format("  {}", pass.name), toMilliseconds(pass.seconds)});
    rows.push_back({"GPU memory", Format("{} MiB", drawn.gpuMemory >> 20U)});
    rows.push_back({"Objects in view", Format("{} of {}", drawn.objectsInView, drawn.objects)});
    rows.push_back({"Triangles", Format("{}", drawn.solidTriangles)});
    rows.push_back({"Lights", Format("{}", drawn.lightsInView)});

    const GameInstance* game = GetEngine(*this).GetGameInstance();
    if (!game || !game->GetWorld())
        return;
    rows.push_back({"Actors", Format("{}", game->GetWorld()->CountActors())});
    if (game->GetNetMode() != NetMode::Client || game->GetLocalPlayers().empty())
        return;
    if (const PlayerController* own = game->GetLocalPlayers().front()->GetController(); own && own->GetPlayerState())
        rows.push_back({"Ping", Format("{} ms", own->GetPlayerState()->ping.Get())});
}
}

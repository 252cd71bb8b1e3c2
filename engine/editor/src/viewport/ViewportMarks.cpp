// What the viewport draws in and over the scene.
#include "src/gui/Widgets.h"
#include "src/viewport/Viewport.h"

#include <lantern/gameplay/PlayerStart.h>
#include <lantern/scene/AudioComponent.h>
#include <lantern/scene/BodyComponent.h>
#include <lantern/scene/LightComponents.h>
#include <lantern/scene/NavigationScene.h>
#include <lantern/scene/ParticleComponent.h>
#include <lantern/scene/Sun.h>

namespace lantern::editor
{
namespace
{
const char* ChooseSymbol(const Actor& actor)
{
    return IsStandIn(actor)                             ? "?"
           : actor.IsA<Sun>()                           ? "☀"
           : actor.IsA<PlayerStart>()                   ? "⚑"
           : actor.FindComponent<PointLightComponent>() ? "✺"
           : actor.FindComponent<CameraComponent>()     ? "◉"
           : actor.FindComponent<AudioComponent>()      ? "♪"
           : actor.FindComponent<ParticleComponent>()   ? "❉"
           : actor.FindComponent<BodyComponent>()       ? "□"
                                                        : "◆";
}
}

void Viewport::FindMarkers()
{
    constexpr std::size_t MostMarkers = 300;
    const std::tuple now(GetCamera(), area_, session_.stage.GetRevision());
    if (std::exchange(markersAreFor_, now) == now)
        return;
    const Lens lens = GetLens();
    std::vector<std::pair<float, Marker>> found;
    for (const std::string& name : session_.stage.GetMarkers())
        if (const Actor* actor = session_.stage.FindActor(name))
            if (const std::optional<Vec2> pixel = lens.Project(actor->GetLocation()); pixel && area_.Contains(*pixel))
                found.emplace_back(lens.GetDepth(actor->GetLocation()), Marker{name, *pixel});
    std::ranges::sort(found, {}, &std::pair<float, Marker>::first);
    markers_.assign_range(found | std::views::take(MostMarkers) | std::views::values);
}

void Viewport::PaintMarkers() const
{
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const Marker& marker : markers_ | std::views::reverse)
    {
        const Actor& actor = *session_.stage.FindActor(marker.name);
        const bool isSelected = session_.GetActive()->selection.contains(marker.name);
        const ImU32 color = isSelected ? theme::Accent : IsStandIn(actor) ? theme::Error : theme::Text;
        const char* symbol = ChooseSymbol(actor);
        list.AddCircleFilled(ToIm(marker.pixel), Scaled(11), theme::WithAlpha(theme::Frame, 170));
        list.AddText(ToIm(marker.pixel - ToVec(ImGui::CalcTextSize(symbol)) / 2.0F), color, symbol);
        if (isSelected)
            PaintWorldLine(GetLens(), actor.GetLocation(), actor.GetLocation() + actor.GetRotation() * Forward * 1.5F,
                           color, 1.5F);
    }
}

void Viewport::PaintSelection()
{
    constexpr std::size_t MostOutlines = 500;
    const OpenFile& file = *session_.GetActive();
    outline_.BeginFrame();
    if (file.GetKind() == DocumentKind::Map)
        for (const std::string& name : file.selection | std::views::take(MostOutlines))
            if (const Actor* actor = session_.stage.FindActor(name))
                outline_.Draw(GetLens(), *actor,
                              name == file.lastSelected ? theme::Accent : IM_COL32(225, 120, 40, 255));
}

void Viewport::PaintCompass() const
{
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Vec2 centre(area_.min.x + Scaled(44), area_.max.y - Scaled(44));
    list.AddCircleFilled(ToIm(centre), Scaled(38), theme::WithAlpha(theme::Frame, 110));
    for (int axis = 0; axis < 3; ++axis)
    {
        const Vec3 seen = glm::conjugate(GetCamera().GetRotation()) * Vec3(axis == 0, axis == 1, axis == 2);
        const Vec2 way(seen.x, -seen.y);
        const char* name = std::array{"X", "Y", "Z"}[axis];
        list.AddLine(ToIm(centre), ToIm(centre + way * Scaled(21)), theme::Axes[axis], Scaled(2));
        list.AddText(ToIm(centre + way * Scaled(29) - ToVec(ImGui::CalcTextSize(name)) / 2.0F), theme::Axes[axis],
                     name);
    }
}

// Its cells grow tenfold as the camera rises. It lies just above the ground, so that a floor does not swallow it.
void Viewport::MakeGrid()
{
    constexpr int HalfCount = 25;
    grid_.clear();
    if (!session_.preferences.showsGrid || session_.GetActive()->GetKind() == DocumentKind::Material)
        return;
    const Vec3 eye = GetCamera().location;
    const float cell = std::pow(10.0F, std::floor(std::log10(std::max(std::abs(eye.y) / 2.5F, 1.0F))));
    const Vec3 ahead = eye + GetCamera().GetRotation() * Forward * cell * 12.0F;
    const Vec3 middle(std::round(ahead.x / cell) * cell, 0.004F * cell, std::round(ahead.z / cell) * cell);
    for (const auto& [along, across] : {std::pair(Right, -Forward), {-Forward, Right}})
        for (int index = -HalfCount; index <= HalfCount; ++index)
        {
            const Vec3 centre = middle + across * cell * static_cast<float>(index);
            const auto number = std::lround(glm::dot(centre, across) / cell);
            const Color axisColor = along == Right ? Color{0.8F, 0.1F, 0.1F, 0.9F} : Color{0.1F, 0.3F, 0.9F, 0.9F};
            const float reach = cell * std::sqrt(static_cast<float>(HalfCount * HalfCount - index * index));
            grid_.push_back({centre - along * reach, centre + along * reach,
                             number == 0 ? axisColor : Color{0.5F, 0.5F, 0.5F, number % 10 == 0 ? 0.55F : 0.22F}});
        }
}

// The mesh is built in the background, and a resting editor would never show it.
void Viewport::FollowNavigation()
{
    if (!session_.engine.GetConsole().Get(ConsoleVariable<bool>{"Render.ShowNavigation"}))
        return;
    NavigationScene& navigation = NavigationScene::Of(*session_.stage.GetWorld());
    navigation.Start();
    if (std::exchange(navigationMark_.first, session_.stage.GetRevision()) != session_.stage.GetRevision())
        navigationMark_.second = navigation.GetMark();
    if (!navigation.HasCaughtUp(navigationMark_.second))
        session_.Wake();
}
}

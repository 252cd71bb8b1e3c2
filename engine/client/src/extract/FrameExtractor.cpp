#include "src/extract/FrameExtractor.h"

#include "src/RenderVariables.h"
#include "src/extract/Surroundings.h"

#include <lantern/core/Log.h>
#include <lantern/scene/NavigationScene.h>
#include <lantern/scene/SceneViewComponent.h>
#include <lantern/scene/detail/DebugViews.h>

namespace lantern
{
void FrameExtractor::AddWorld(World& world)
{
    world.AddService<VisualScene>();
    world.AddService<DebugDraw>();
    const auto unused = std::ranges::find_if(scenes_, [](const Scene& scene) { return !scene.world && !scene.meshes; });
    (unused == scenes_.end() ? scenes_.emplace_back() : *unused) = {world};
}

void FrameExtractor::NoteContentChanged()
{
    looks_.ForgetFailures();
    for (const Scene& scene : scenes_)
        if (auto* visuals = scene.world ? scene.world->GetWorldServices().Find<VisualScene>() : nullptr)
            visuals->NoteMaterialsChanged();
}

bool FrameExtractor::IsLoading() const
{
    return std::ranges::any_of(scenes_, [](const Scene& scene) { return scene.meshes && scene.meshes->IsLoading(); });
}

void FrameExtractor::Extract(std::span<const detail::WorldView> views, FramePacket& packet, bool waits)
{
    for (Scene& scene : scenes_)
        if (scene.world && !scene.world->GetWorldServices().Find<VisualScene>())
            scene.world = nullptr;
    // Textures come first, so that the players see this frame's.
    packet.views.clear();
    AddComponentViews(true, views, packet);
    for (const detail::WorldView& view : views)
        AddWorldView(view, packet);
    AddComponentViews(false, views, packet);
    for (SceneId id = 0; id < scenes_.size(); ++id)
        ExtractScene(id, packet, waits);
}

RenderView& FrameExtractor::AddView(SceneId id, const CameraView& camera, FramePacket& packet)
{
    RenderView& view = packet.views.emplace_back();
    view.camera = {camera.location, camera.rotation, glm::radians(camera.fieldOfView), camera.nearDistance,
                   camera.farDistance};
    view.exposure = camera.exposure;
    view.scene = id;
    ExtractSurroundings(*scenes_[id].world, looks_, view);
    return view;
}

void FrameExtractor::AddComponentViews(bool toTextures, std::span<const detail::WorldView> views, FramePacket& packet)
{
    // The players' views always have room.
    const std::size_t limit = FrameOptions::MaxViews - (toTextures ? GameInstance::MaxLocalPlayers : 0);
    for (SceneId id = 0; id < scenes_.size(); ++id)
    {
        const auto shown = std::ranges::find(views, scenes_[id].world.Get(), &detail::WorldView::world);
        const Rect screen = shown != views.end() ? shown->screen : Rect{Vec2(0), Vec2(packet.size)};
        if (!scenes_[id].world || (!toTextures && screen.IsEmpty()))
            continue;
        scenes_[id].world->ForEach<SceneViewComponent>([&](const SceneViewComponent& source) {
            if (!source.IsRegistered() || !source.IsActive() || (source.target != Name()) != toTextures)
                return;
            if (packet.views.size() >= limit)
            {
                if (!std::exchange(hasWarnedOfViews_, true))
                    LogWarning("{} is not drawn: a frame has room for {} views", source.GetOwner().GetName(), limit);
                return;
            }
            const Transform place = source.GetDrawnTransform();
            RenderView& view = AddView(id,
                                       {place.location, place.rotation, source.fieldOfView, source.nearDistance,
                                        source.farDistance, source.exposure},
                                       packet);
            const glm::uvec4 edges(
                glm::round(Vec4(screen.min, screen.min) +
                           glm::clamp(source.area, 0.0F, 1.0F) * Vec4(screen.GetSize(), screen.GetSize())));
            view.corner = {edges.x, edges.y};
            view.size = glm::max(glm::uvec2(edges.z, edges.w), view.corner) - view.corner;
            if (!toTextures)
                return;
            view.target = assets_.GetViewTarget(source.target.GetText());
            view.size = glm::clamp(glm::ivec2(source.width, source.height), 1, 4096);
        });
    }
}

void FrameExtractor::AddWorldView(const detail::WorldView& source, FramePacket& packet)
{
    const auto scene = std::ranges::find(scenes_, source.world, [](const Scene& each) { return each.world.Get(); });
    if (!source.world || scene == scenes_.end() || packet.views.size() == FrameOptions::MaxViews)
        return;
    RenderView& view = AddView(scene - scenes_.begin(), source.camera, packet);
    view.corner = source.area.min;
    view.size = source.area.GetSize();
    for (const DebugLine& line : source.lines)
        packet.GetScene(view.scene).lines.push_back({line.from, line.to, line.color});
    if (source.viewport)
        source.viewport->AdjustView(view);
}

void FrameExtractor::SkipFrame()
{
    for (const Scene& scene : scenes_)
    {
        if (!scene.world)
            continue;
        TakeLines(*scene.world);
        // As a drawn frame would, since a replay may skip other frames than its recording did.
        if (scene.world->GetServices().Get<Console>().Get(variables::ShowNavigation))
            NavigationScene::Of(*scene.world).Start();
    }
}

void FrameExtractor::TakeLines(const World& world)
{
    lines_.clear();
    if (auto* draw = world.GetWorldServices().Find<DebugDraw>())
        draw->TakeLines(world.GetDeltaTime(), lines_);
}

void FrameExtractor::ExtractLines(World& world, const Vec3& camera, ScenePacket& content)
{
    constexpr float CollisionRadius = 60;
    const auto& console = world.GetServices().Get<Console>();
    if (console.Get(variables::ShowCollision))
        detail::AddCollisionLines(world, camera, CollisionRadius, lines_);
    if (console.Get(variables::ShowNavigation))
    {
        NavigationScene::Of(world).Start();
        detail::AddNavigationLines(world, lines_);
    }
    for (const DebugLine& line : lines_)
        content.lines.push_back({line.from, line.to, line.color});
}

void FrameExtractor::ExtractScene(SceneId id, FramePacket& packet, bool waits)
{
    Scene& scene = scenes_[id];
    const bool isSeen = scene.world && std::ranges::contains(packet.views, id, &RenderView::scene);
    scene.unseenFrames = isSeen ? 0 : std::min(scene.unseenFrames + 1, MaxUnseenFrames);
    if (scene.meshes && (!scene.world || scene.unseenFrames == MaxUnseenFrames))
    {
        scene.meshes.reset();
        packet.GetScene(id).changes.RemoveAll();
    }
    if (scene.world)
        TakeLines(*scene.world);
    if (!isSeen)
        return;

    World& world = *scene.world;
    auto& visuals = world.GetWorldServices().Get<VisualScene>();
    if (!scene.meshes)
    {
        scene.meshes = std::make_unique<MeshExtractor>(looks_);
        visuals.NoteAll();
    }
    ScenePacket& content = packet.GetScene(id);
    scene.meshes->Extract(visuals, content.changes, waits);
    ExtractLights(world, content);
    ExtractLines(world, std::ranges::find(packet.views, id, &RenderView::scene)->camera.location, content);
    constexpr double LongestStep = 0.25;
    const double seconds = world.GetTime() - std::exchange(scene.time, world.GetTime());
    ExtractParticles(world, scene.particles, static_cast<float>(std::clamp(seconds, 0.0, LongestStep)), looks_,
                     content);
    // A float could no longer tell frames apart after some hours.
    constexpr double ShaderTimePeriod = 3600;
    content.time = static_cast<float>(std::fmod(world.GetTime(), ShaderTimePeriod));
}
}

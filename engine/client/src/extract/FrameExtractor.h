#pragma once

#include "src/extract/MeshExtractor.h"

#include <lantern/client/GameViewportClient.h>
#include <lantern/client/detail/Workspace.h>
#include <lantern/render/detail/FramePacket.h>
#include <lantern/scene/CameraComponent.h>
#include <lantern/scene/detail/DebugLines.h>
#include <lantern/scene/detail/ParticleSimulation.h>

namespace lantern
{
class SceneViewComponent;

/// Copies what an engine shows into a frame packet, so that the render thread never reads a world.
class FrameExtractor
{
public:
    /// A world that no view has shown for so many frames gives back all that the renderer held for it.
    static constexpr int MaxUnseenFrames = 120;

    explicit FrameExtractor(AssetManager& assets) : assets_(assets), looks_(assets) {}

    /// Before its components register.
    void AddWorld(World& world);
    /// Unless it `waits`, a model that is not loaded yet is loaded in the background, and shown once it is there.
    void Extract(std::span<const detail::WorldView> views, FramePacket& packet, bool waits);
    /// For a frame that is not drawn.
    void SkipFrame();
    void NoteContentChanged();
    [[nodiscard]] bool IsLoading() const;

private:
    /// Its index is its id.
    struct Scene
    {
        Handle<World> world;
        std::unique_ptr<MeshExtractor> meshes; ///< Only while the renderer holds it.
        detail::ParticleSimulation particles;
        double time = 0;
        int unseenFrames = 0;
    };

    RenderView& AddView(SceneId id, const CameraView& camera, FramePacket& packet);
    void AddComponentViews(bool toTextures, std::span<const detail::WorldView> views, FramePacket& packet);
    void AddWorldView(const detail::WorldView& source, FramePacket& packet);
    void ExtractScene(SceneId id, FramePacket& packet, bool waits);
    /// Moves the world's debug lines into `lines_`, which ages them.
    void TakeLines(const World& world);
    void ExtractLines(World& world, const Vec3& camera, ScenePacket& content);

    AssetManager& assets_;
    LookResolver looks_;
    std::vector<Scene> scenes_;
    std::vector<DebugLine> lines_;
    bool hasWarnedOfViews_ = false;
};
}

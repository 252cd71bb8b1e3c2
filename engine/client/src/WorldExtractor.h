#pragma once

#include <lantern/core/detail/BackgroundJob.h>
#include <lantern/gameplay/GameInstance.h>
#include <lantern/render/FramePacket.h>
#include <lantern/scene/detail/VisualScene.h>

#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace lantern
{
/// Copies what a game shows into a frame packet, so that the render thread never reads a world.
class WorldExtractor
{
public:
    /// Starts the renderer's scene afresh when the game's world is not the last call's.
    /// Unless it `waits`, a model that is not loaded yet is loaded in the background, and shown once it is there.
    void Extract(const GameInstance& game, FramePacket& packet, bool waits);
    [[nodiscard]] bool IsLoading() const { return !loads_.empty(); }
    /// Before the assets and the task pool go.
    void StopLoading() { loads_.clear(); }

private:
    struct ModelLoad
    {
        Result<std::shared_ptr<const Model>> model;
        std::optional<detail::BackgroundJob> job;
    };

    void FinishLoads(VisualScene& visuals, bool waits);
    void ExtractMesh(const VisualScene::Change& change, SceneChanges& changes, bool waits);
    /// Null while it is on its way.
    Result<std::shared_ptr<const Model>> FetchModel(const Services& services, AssetPath path, bool waits);

    Handle<World> world_;
    std::vector<AssetPath> shownModels_; ///< By instance.
    std::unordered_set<Name> failedModels_;
    std::unordered_map<Name, ModelLoad> loads_;
};
}

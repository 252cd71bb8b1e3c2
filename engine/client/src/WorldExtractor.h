#pragma once

#include <lantern/gameplay/GameInstance.h>
#include <lantern/render/FramePacket.h>
#include <lantern/scene/detail/VisualScene.h>

#include <unordered_set>
#include <vector>

namespace lantern
{
/// Copies what a game shows into a frame packet, so that the render thread never reads a world.
class WorldExtractor
{
public:
    /// Starts the renderer's scene afresh when the game's world is not the last call's.
    void Extract(const GameInstance& game, FramePacket& packet);

private:
    void ExtractMesh(const VisualScene::Change& change, SceneChanges& changes);

    Handle<World> world_;
    std::vector<AssetPath> shownModels_; ///< By instance.
    std::unordered_set<Name> failedModels_;
};
}

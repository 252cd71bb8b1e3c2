#pragma once

#include "src/extract/LookResolver.h"

#include <lantern/core/detail/BackgroundJob.h>
#include <lantern/render/detail/SceneChanges.h>
#include <lantern/scene/detail/VisualScene.h>

#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace lantern
{
/// Keeps one of the renderer's scenes in step with one world's meshes.
class MeshExtractor
{
public:
    explicit MeshExtractor(LookResolver& looks) : looks_(looks) {}

    /// Unless it `waits`, a model that is not loaded yet is loaded in the background, and shown once it is there.
    void Extract(VisualScene& visuals, SceneChanges& changes, bool waits);
    [[nodiscard]] bool IsLoading() const { return !loads_.empty(); }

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

    LookResolver& looks_;
    std::vector<AssetPath> shownModels_; ///< By instance.
    std::unordered_set<Name> failedModels_;
    std::unordered_map<Name, ModelLoad> loads_;
};
}

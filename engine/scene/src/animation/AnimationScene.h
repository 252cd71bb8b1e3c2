#pragma once

#include "src/animation/StateMachine.h"

#include <lantern/scene/SkeletalMeshComponent.h>

#include <map>
#include <mutex>
#include <set>

namespace lantern
{
/// The service of a world that has skeletal meshes. After PostPhysics it samples the poses that are needed, on the
/// task pool, and holds what its meshes share.
class AnimationScene
{
public:
    /// Adds it to a world that has none.
    [[nodiscard]] static AnimationScene& Of(World& world);
    explicit AnimationScene(World& world);
    [[nodiscard]] LifetimeId GetLifetime() const { return lifetime_.GetLifetime(); }

    void Add(SkeletalMeshComponent& mesh);
    void Remove(SkeletalMeshComponent& mesh);
    /// The meshes that use this model or .lanim file start afresh. A broken .lanim file is logged, and changes nothing.
    void NoteFileChanged(Name path);

    /// These two suit any thread, since a parallel tick may be the first to use its mesh.
    [[nodiscard]] Result<std::shared_ptr<const StateMachine>> LoadStateMachine(Name path, const Model& model);
    [[nodiscard]] bool IsNewProblem(const std::string& problem);

private:
    void UpdatePoses(float dt);

    World& world_;
    Lifetime lifetime_;
    std::vector<SkeletalMeshComponent*> meshes_;
    std::vector<SkeletalMeshComponent*> posed_;
    std::mutex mutex_;
    std::map<std::pair<Name, Name>, Result<std::shared_ptr<const StateMachine>>> machines_; ///< By file and model.
    std::set<std::string> problems_;
};
}

#pragma once

#include <lantern/scene/MeshComponent.h>

#include <vector>

namespace lantern
{
/// The service of a world that is drawn: it notes which meshes changed. Add it before components register.
class SCENE_API VisualScene
{
public:
    struct Change
    {
        std::uint32_t id;          ///< Small, and reused once its mesh has gone.
        const MeshComponent* mesh; ///< Null if it has gone.
        bool isOnlyMoved;
        bool isPosed;     ///< It is a SkeletalMeshComponent with a new pose.
        bool hasNewModel; ///< Its model's path now stands for other data, or its materials have changed.
    };

    /// Visits each mesh that came, went, changed or moved since the last call, once. Flush the world's moves first.
    void TakeChanges(FunctionRef<void(const Change&)> visit);
    /// For a model that has been reloaded, or has arrived late.
    void NoteModelChanged(Name path);
    /// Lists every mesh that names a material or has parameters, for when content has been reloaded.
    void NoteMaterialsChanged();
    /// Lists every mesh, for a renderer that starts afresh.
    void NoteAll();

private:
    friend class MeshComponent;
    friend class SkeletalMeshComponent;

    struct Slot
    {
        MeshComponent* mesh = nullptr;
        bool isListed = false;
        bool isOnlyMoved = true;
        bool isPosed = false;
        bool hasNewModel = false;
    };

    void Add(MeshComponent& mesh);
    void Remove(const MeshComponent& mesh);
    void Note(std::uint32_t id, bool isOnlyMoved);
    void NotePose(std::uint32_t id);
    void NoteRebuilt(std::uint32_t id);
    void NoteRebuiltIf(FunctionRef<bool(const MeshComponent&)> isAffected);

    std::vector<Slot> slots_;
    std::vector<std::uint32_t> freeIds_;
    std::vector<std::uint32_t> changed_;
};
}

#include <lantern/scene/detail/VisualScene.h>

namespace lantern
{
void VisualScene::Add(MeshComponent& mesh)
{
    if (freeIds_.empty())
    {
        freeIds_.push_back(static_cast<std::uint32_t>(slots_.size()));
        slots_.emplace_back();
    }
    mesh.visualId_ = freeIds_.back();
    freeIds_.pop_back();
    slots_[mesh.visualId_].mesh = &mesh;
    NoteRebuilt(mesh.visualId_);
}

void VisualScene::Remove(const MeshComponent& mesh)
{
    slots_[mesh.visualId_].mesh = nullptr;
    slots_[mesh.visualId_].isPosed = false;
    freeIds_.push_back(mesh.visualId_);
    Note(mesh.visualId_, false);
}

void VisualScene::Note(std::uint32_t id, bool isOnlyMoved)
{
    Slot& slot = slots_[id];
    slot.isOnlyMoved &= isOnlyMoved;
    if (!std::exchange(slot.isListed, true))
        changed_.push_back(id);
}

void VisualScene::NotePose(std::uint32_t id)
{
    slots_[id].isPosed = true;
    Note(id, true);
}

void VisualScene::NoteRebuilt(std::uint32_t id)
{
    slots_[id].hasNewModel = true;
    Note(id, false);
}

void VisualScene::NoteRebuiltIf(FunctionRef<bool(const MeshComponent&)> isAffected)
{
    for (std::uint32_t id = 0; id < slots_.size(); ++id)
        if (slots_[id].mesh && isAffected(*slots_[id].mesh))
            NoteRebuilt(id);
}

void VisualScene::NoteModelChanged(Name path)
{
    NoteRebuiltIf([path](const MeshComponent& mesh) { return mesh.GetModel() == path; });
}

void VisualScene::NoteMaterialsChanged()
{
    NoteRebuiltIf([](const MeshComponent& mesh) {
        return mesh.GetMaterial() != AssetPath() || !mesh.GetSlotMaterials().empty() ||
               !mesh.GetMaterialParameters().empty();
    });
}

void VisualScene::NoteAll()
{
    NoteRebuiltIf([](const MeshComponent&) { return true; });
}

void VisualScene::TakeChanges(FunctionRef<void(const Change&)> visit)
{
    // A mesh between two physics steps is somewhere new in every frame, so it stays listed.
    std::erase_if(changed_, [&](std::uint32_t id) {
        Slot& slot = slots_[id];
        visit({id, slot.mesh, std::exchange(slot.isOnlyMoved, true), std::exchange(slot.isPosed, false),
               std::exchange(slot.hasNewModel, false)});
        slot.isListed = slot.mesh && slot.mesh->IsInterpolated();
        return !slot.isListed;
    });
}
}

#include <lantern/scene/detail/VisualScene.h>
#include <lantern/world/World.h>

#include <algorithm>

namespace lantern
{
void MeshComponent::OnFrameworkRegister()
{
    scene_ = GetServices().Find<VisualScene>();
    if (!scene_)
        return;
    scene_->Add(*this);
    SetWantsMoves(true);
}

void MeshComponent::OnFrameworkUnregister()
{
    if (scene_)
        std::exchange(scene_, nullptr)->Remove(*this);
    SetWantsMoves(false);
}

void MeshComponent::OnMoved()
{
    scene_->Note(visualId_, true);
}

void MeshComponent::NoteChanged(bool changesMaterials)
{
    detail::CheckMayWrite(this);
    if (scene_)
        GetWorld().Defer([this, changesMaterials] {
            if (scene_)
                changesMaterials ? scene_->NoteRebuilt(visualId_) : scene_->Note(visualId_, false);
        });
}

void MeshComponent::ReplaceParameter(const MaterialParameter& parameter)
{
    NoteChanged(true);
    const auto known = std::ranges::find(parameters_, parameter.name, &MaterialParameter::name);
    (known == parameters_.end() ? parameters_.emplace_back() : *known) = parameter;
}
}

#include <lantern/scene/detail/VisualScene.h>
#include <lantern/world/World.h>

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

void MeshComponent::NoteChanged()
{
    detail::CheckMayWrite(this);
    if (scene_)
        GetWorld().Defer([this] {
            if (scene_)
                scene_->Note(visualId_, false);
        });
}
}

#include <lantern/scene/detail/AudioScene.h>
#include <lantern/world/World.h>

namespace lantern
{
void AudioComponent::FadeIn(float seconds)
{
    detail::CheckMayWrite(this);
    if (scene_)
        GetWorld().Defer([this, seconds] {
            if (scene_)
                scene_->Play(*this, seconds);
        });
}

void AudioComponent::FadeOut(float seconds)
{
    detail::CheckMayWrite(this);
    if (scene_)
        GetWorld().Defer([this, seconds] {
            if (scene_)
                scene_->Stop(*this, seconds);
        });
}

void AudioComponent::OnFrameworkRegister()
{
    scene_ = GetServices().Find<AudioScene>();
}

void AudioComponent::OnFrameworkSetActive(bool active)
{
    if (!active)
        Stop();
    else if (autoPlay)
        Play();
}

void AudioComponent::OnFrameworkUnregister()
{
    if (scene_)
        std::exchange(scene_, nullptr)->Remove(*this);
}
}

#include "src/animation/AnimationScene.h"

#include "src/animation/SkeletalState.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Log.h>
#include <lantern/core/TaskPool.h>
#include <lantern/world/World.h>

namespace lantern
{
AnimationScene& AnimationScene::Of(World& world)
{
    auto* found = world.GetWorldServices().Find<AnimationScene>();
    return found ? *found : world.AddService<AnimationScene>(world);
}

AnimationScene::AnimationScene(World& world) : world_(world)
{
    world.AddTickable(*this, &AnimationScene::UpdatePoses, {.name = "Poses", .runsWhilePaused = true});
}

void AnimationScene::Add(SkeletalMeshComponent& mesh)
{
    mesh.state_->scene = this;
    mesh.state_->placeInScene = meshes_.size();
    meshes_.push_back(&mesh);
}

void AnimationScene::Remove(SkeletalMeshComponent& mesh)
{
    const std::size_t place = mesh.state_->placeInScene;
    meshes_[place] = meshes_.back();
    meshes_[place]->state_->placeInScene = place;
    meshes_.pop_back();
    mesh.state_->scene = nullptr;
}

void AnimationScene::NoteFileChanged(Name path)
{
    const Services& services = world_.GetWorldServices();
    const auto restartUsers = [&](const auto& isUser) {
        for (SkeletalMeshComponent* mesh : meshes_)
            if (isUser(mesh->state_->source))
                mesh->state_->source = {};
    };
    // A machine holds its model's clips by number.
    std::erase_if(machines_, [&](const auto& entry) { return entry.first.second == path; });
    restartUsers([&](const auto& source) { return source.model == path; });

    std::set<std::string> problems;
    for (auto& [key, machine] : machines_)
    {
        if (key.first != path && Format("{}.lanim", key.first) != path.GetText())
            continue;
        const auto changed =
            services.Get<AssetManager>().LoadModel(key.second.GetText()).and_then([&](const auto& model) {
                return StateMachine::Read(services.Get<FileSystem>(), key.first.GetText(), *model);
            });
        if (changed)
        {
            machine = changed;
            restartUsers([&](const auto& source) { return std::pair(source.stateMachine, source.model) == key; });
        }
        else if (problems.insert(changed.error().message).second)
            LogError("{}", changed.error().message);
    }
}

void AnimationScene::UpdatePoses(float /*dt*/)
{
    posed_.clear();
    for (SkeletalMeshComponent* mesh : meshes_)
        if (mesh->NeedsPose() && mesh->Load())
            posed_.push_back(mesh);

    constexpr std::size_t PosesPerTask = 16;
    world_.GetWorldServices().Get<TaskPool>().ParallelFor(posed_.size(), PosesPerTask,
                                                          [this](std::size_t begin, std::size_t end) {
                                                              for (; begin < end; ++begin)
                                                                  posed_[begin]->state_->animator->UpdatePose();
                                                          });
    for (SkeletalMeshComponent* mesh : posed_)
        mesh->PublishPose();
}

Result<std::shared_ptr<const StateMachine>> AnimationScene::LoadStateMachine(Name path, const Model& model)
{
    const std::scoped_lock lock(mutex_);
    const auto [entry, isNew] = machines_.try_emplace({path, model.path});
    if (isNew)
        entry->second = StateMachine::Read(world_.GetWorldServices().Get<FileSystem>(), path.GetText(), model);
    return entry->second;
}

bool AnimationScene::IsNewProblem(const std::string& problem)
{
    const std::scoped_lock lock(mutex_);
    return problems_.insert(problem).second;
}
}

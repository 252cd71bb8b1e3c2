#include "src/GpuScene.h"

#include <lantern/core/Check.h>

#include <algorithm>

namespace lantern
{
namespace
{
constexpr float LargestHalf = 65504;

std::uint32_t TakeLast(std::vector<std::uint32_t>& list)
{
    const std::uint32_t last = list.back();
    list.pop_back();
    return last;
}
}

Result<> GpuScene::Apply(const SceneChanges& changes)
{
    for (const std::uint32_t index : changedObjects_)
        isObjectChanged_[index] = 0;
    changedObjects_.clear();

    auto model = changes.models_.begin();
    auto transform = changes.transforms_.begin();
    auto look = changes.looks_.begin();
    auto poseLength = changes.poseLengths_.begin();
    std::span<const Mat4> joints = changes.joints_;
    for (const auto& [kind, id] : changes.changes_)
    {
        switch (kind)
        {
        case SceneChanges::Kind::Add:
            Remove(id);
            Add(id, *LN_TRY(FindOrUpload(*model++)));
            Move(id, *transform++);
            SetLook(id, *look++);
            break;
        case SceneChanges::Kind::Remove: Remove(id); break;
        case SceneChanges::Kind::Move: Move(id, *transform++); break;
        case SceneChanges::Kind::SetLook: SetLook(id, *look++); break;
        case SceneChanges::Kind::SetPose:
            SetPose(id, joints.first(*poseLength));
            joints = joints.subspan(*poseLength++);
            break;
        case SceneChanges::Kind::RemoveAll: RemoveAll(); break;
        }
    }
    FreeAbandonedModels();
    return {};
}

Result<GpuModel*> GpuScene::FindOrUpload(const std::shared_ptr<const Model>& model)
{
    LN_VERIFY(model, "An instance needs a model");
    if (const auto found = models_.find(model); found != models_.end())
        return &found->second;

    Result<GpuModel> uploaded = GpuModel::Upload(device_, *model, settings_);
    if (!uploaded)
        return InContext(model->path, uploaded.error());
    GpuModel& added = models_.emplace(model, std::move(*uploaded)).first->second;
    for (GpuMesh& mesh : added.meshes)
    {
        mesh.batch = unusedBatchPairs_.empty() ? batches_.size() : TakeLast(unusedBatchPairs_);
        batches_.resize(std::max<std::size_t>(batches_.size(), mesh.batch + 2));
        batches_[mesh.batch] = {&mesh, 0, false};
        batches_[mesh.batch + 1] = {&mesh, 0, true};
    }
    return &added;
}

// A model with no instance stays while the game holds it, or each shot of a gun would upload its bullet again.
void GpuScene::FreeAbandonedModels()
{
    std::erase_if(models_, [this](const auto& entry) {
        if (entry.second.instanceCount > 0 || !entry.first.expired())
            return false;
        for (const GpuMesh& mesh : entry.second.meshes)
        {
            batches_[mesh.batch] = batches_[mesh.batch + 1] = {};
            unusedBatchPairs_.push_back(mesh.batch);
        }
        return true;
    });
}

template <class Function>
void GpuScene::ChangeObjects(InstanceId id, Function change)
{
    if (id >= instances_.size() || !instances_[id].model)
        return;
    std::uint32_t index = instances_[id].firstObject;
    for (const ModelPart& part : instances_[id].model->parts)
    {
        if (std::exchange(isObjectChanged_[index], 1) == 0)
            changedObjects_.push_back(index);
        change(index, part);
        index = nextObjects_[index];
    }
}

void GpuScene::Add(InstanceId id, GpuModel& model)
{
    if (id >= instances_.size())
        instances_.resize(std::size_t{id} + 1);
    Instance& instance = instances_[id];
    instance.model = &model;
    ++model.instanceCount;
    if (!model.restPose.empty())
        instance.pose = poses_.Add(model);
    for (auto part = model.parts.rbegin(); part != model.parts.rend(); ++part)
    {
        if (unusedObjects_.empty())
        {
            unusedObjects_.push_back(objects_.size());
            objects_.emplace_back();
            nextObjects_.emplace_back();
            isObjectChanged_.emplace_back();
        }
        const std::uint32_t index = TakeLast(unusedObjects_);
        nextObjects_[index] = std::exchange(instance.firstObject, index);
        const GpuMesh& mesh = model.meshes[part->mesh];
        objects_[index].batchAndFlags = mesh.batch;
        ++batches_[mesh.batch].objectCount;
        if (mesh.alphaMode == AlphaMode::Blend)
            blendedObjects_.insert(index);
        if (mesh.IsSkinned())
            poses_.Tie(index, instance.pose);
    }
}

void GpuScene::Remove(InstanceId id)
{
    ChangeObjects(id, [this](std::uint32_t index, const ModelPart&) {
        Batch& batch = batches_[objects_[index].GetBatch()];
        --batch.objectCount;
        if (batch.mesh->alphaMode == AlphaMode::Blend)
            blendedObjects_.erase(index);
        objects_[index] = {};
        unusedObjects_.push_back(index);
    });
    if (FindPose(id))
        poses_.Remove(instances_[id].pose, *instances_[id].model);
    if (id < instances_.size() && instances_[id].model)
        --std::exchange(instances_[id].model, nullptr)->instanceCount;
}

GpuPoses::Pose* GpuScene::FindPose(InstanceId id)
{
    const bool hasJoints = id < instances_.size() && instances_[id].model && !instances_[id].model->restPose.empty();
    return hasJoints ? &poses_.Get(instances_[id].pose) : nullptr;
}

void GpuScene::SetPose(InstanceId id, std::span<const Mat4> joints)
{
    const GpuPoses::Pose* pose = FindPose(id);
    if (!pose || joints.size() != instances_[id].model->restPose.size())
        return;
    poses_.Set(instances_[id].pose, *instances_[id].model, joints);
    Move(id, pose->placement);
}

void GpuScene::Move(InstanceId id, const Transform& transform)
{
    const Mat4* posedPart = nullptr;
    if (GpuPoses::Pose* pose = FindPose(id))
    {
        pose->placement = transform;
        posedPart = pose->parts.data();
    }
    const Mat4 matrix = transform.ToMatrix();
    ChangeObjects(id, [&](std::uint32_t index, const ModelPart& part) {
        gpu::Object& object = objects_[index];
        const Mat4 rows = glm::transpose(matrix * (posedPart ? *posedPart++ : part.transform));
        object.rows = {rows[0], rows[1], rows[2]};
        const bool isMirrored = glm::determinant(glm::mat3(rows)) < 0;
        if (Batch& batch = batches_[object.GetBatch()]; batch.isMirrored != isMirrored)
        {
            --batch.objectCount;
            object.batchAndFlags ^= 1U;
            ++batches_[object.GetBatch()].objectCount;
        }
    });
}

void GpuScene::SetLook(InstanceId id, const InstanceLook& look)
{
    const Vec3 color = glm::sqrt(glm::max(Vec3(look.tint.r, look.tint.g, look.tint.b), 0.0F));
    const Vec3 emissive = glm::clamp(look.emissive, 0.0F, LargestHalf);
    const std::uint32_t tint = glm::packUnorm4x8({color, look.tint.a});
    const std::uint32_t redAndGreen = glm::packHalf2x16({emissive.r, emissive.g});
    const std::uint32_t surface = glm::packHalf2x16({emissive.b, 0}) |
                                  glm::packUnorm4x8({0, 0, look.metallic.value_or(0), look.roughness.value_or(0)});
    const std::uint32_t flags = (look.isVisible ? gpu::Object::InCameraView : 0) |
                                (look.isVisible && look.castsShadow ? gpu::Object::InShadowViews : 0) |
                                (look.metallic ? gpu::Object::OverridesMetallic : 0) |
                                (look.roughness ? gpu::Object::OverridesRoughness : 0);
    ChangeObjects(id, [&](std::uint32_t index, const ModelPart&) {
        gpu::Object& object = objects_[index];
        object = {object.rows, tint, redAndGreen, surface, object.GetBatch() | flags};
    });
}

void GpuScene::RemoveAll()
{
    for (auto& [original, model] : models_)
        model.instanceCount = 0;
    for (Batch& batch : batches_)
        batch.objectCount = 0;
    instances_.clear();
    poses_.RemoveAll();
    objects_.clear();
    nextObjects_.clear();
    isObjectChanged_.clear();
    changedObjects_.clear();
    unusedObjects_.clear();
    blendedObjects_.clear();
}
}

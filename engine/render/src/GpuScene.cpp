#include "src/GpuScene.h"

#include <algorithm>
#include <ranges>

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

Result<> GpuScene::Apply(const SceneChanges& changes, GpuAssets& assets)
{
    for (const std::uint32_t index : changedObjects_)
        isObjectChanged_[index] = 0;
    changedObjects_.clear();

    auto appearance = changes.appearances_.begin();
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
            Add(id, *LN_TRY(FindOutfit(*appearance++, assets)));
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
        }
    }
    batches_.Tidy();
    return {};
}

Result<Outfit*> GpuScene::FindOutfit(const SceneChanges::Appearance& appearance, GpuAssets& assets)
{
    std::vector<std::shared_ptr<const GpuMaterial>> materials;
    materials.reserve(appearance.materials.size());
    for (const std::shared_ptr<const MaterialAsset>& material : appearance.materials)
        materials.push_back(material ? LN_TRY(assets.Get(material)) : nullptr);
    return &batches_.Find(LN_TRY(assets.Get(appearance.model)), materials);
}

const GpuModel* GpuScene::FindModel(InstanceId id) const
{
    return id < instances_.size() && instances_[id].outfit ? instances_[id].outfit->model.get() : nullptr;
}

template <class Function>
void GpuScene::ChangeObjects(InstanceId id, Function change)
{
    const GpuModel* model = FindModel(id);
    if (!model)
        return;
    std::uint32_t index = instances_[id].firstObject;
    for (const ModelPart& part : model->parts)
    {
        if (std::exchange(isObjectChanged_[index], 1) == 0)
            changedObjects_.push_back(index);
        change(index, part);
        index = nextObjects_[index];
    }
}

void GpuScene::Add(InstanceId id, Outfit& outfit)
{
    const GpuModel& model = *outfit.model;
    if (id >= instances_.size())
        instances_.resize(std::size_t{id} + 1);
    Instance& instance = instances_[id];
    instance.outfit = &outfit;
    ++outfit.instanceCount;
    if (!model.restPose.empty())
        instance.pose = poses.Add(model);
    for (const auto& part : model.parts | std::views::reverse)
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
        objects_[index].batchAndFlags = outfit.batches[part.mesh];
        Batch& batch = batches_[outfit.batches[part.mesh]];
        ++batch.objectCount;
        if (batch.material->alphaMode == AlphaMode::Blend)
            blendedObjects_.insert(index);
        if (batch.mesh->IsSkinned())
            poses.Tie(index, instance.pose);
    }
}

void GpuScene::Remove(InstanceId id)
{
    ChangeObjects(id, [this](std::uint32_t index, const ModelPart&) {
        Batch& batch = batches_[objects_[index].GetBatch()];
        --batch.objectCount;
        if (batch.material->alphaMode == AlphaMode::Blend)
            blendedObjects_.erase(index);
        objects_[index] = {};
        unusedObjects_.push_back(index);
    });
    if (FindPose(id))
        poses.Remove(instances_[id].pose, *FindModel(id));
    if (FindModel(id))
        --std::exchange(instances_[id].outfit, nullptr)->instanceCount;
}

GpuPoses::Pose* GpuScene::FindPose(InstanceId id)
{
    const GpuModel* model = FindModel(id);
    return model && !model->restPose.empty() ? &poses.Get(instances_[id].pose) : nullptr;
}

void GpuScene::SetPose(InstanceId id, std::span<const Mat4> joints)
{
    const GpuPoses::Pose* pose = FindPose(id);
    if (!pose || joints.size() != FindModel(id)->restPose.size())
        return;
    poses.Set(instances_[id].pose, *FindModel(id), joints);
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
}

#pragma once

#include "src/Batches.h"
#include "src/GpuAssets.h"
#include "src/GpuPoses.h"

#include <unordered_set>

namespace lantern
{
/// The render thread's account of a scene. Its work in a frame follows the changes, and not the scene's size.
class GpuScene
{
public:
    /// Uploads new content into the open frame.
    [[nodiscard]] Result<> Apply(const SceneChanges& changes, GpuAssets& assets);

    /// With holes, which are in no view.
    [[nodiscard]] std::span<const gpu::Object> GetObjects() const { return objects_; }
    [[nodiscard]] std::uint32_t CountObjects() const { return objects_.size() - unusedObjects_.size(); }
    /// Those that the last Apply touched, each once.
    [[nodiscard]] std::span<const std::uint32_t> GetChangedObjects() const { return changedObjects_; }
    [[nodiscard]] const std::unordered_set<std::uint32_t>& GetBlendedObjects() const { return blendedObjects_; }
    [[nodiscard]] const Batches& GetBatches() const { return batches_; }

    /// UpdatePass keeps the GPU's copies of these current.
    GrowingBuffer objectBuffer{"a scene's objects"};
    GpuPoses poses;

private:
    struct Instance
    {
        Outfit* outfit = nullptr;
        std::uint32_t firstObject = 0;
        std::uint32_t pose = 0; ///< If its model has joints.
    };

    Result<Outfit*> FindOutfit(const SceneChanges::Appearance& appearance, GpuAssets& assets);
    void Add(InstanceId id, Outfit& outfit);
    void Remove(InstanceId id);
    /// Null unless there is such an instance.
    [[nodiscard]] const GpuModel* FindModel(InstanceId id) const;
    /// Null unless its model has joints.
    GpuPoses::Pose* FindPose(InstanceId id);
    void Move(InstanceId id, const Transform& transform);
    void SetLook(InstanceId id, const InstanceLook& look);
    void SetPose(InstanceId id, std::span<const Mat4> joints);
    template <class Function>
    void ChangeObjects(InstanceId id, Function change);

    Batches batches_;
    std::vector<Instance> instances_;
    std::vector<gpu::Object> objects_;
    std::vector<std::uint32_t> nextObjects_; ///< Chains an instance's objects, in the order of its model's parts.
    std::vector<std::uint8_t> isObjectChanged_;
    std::vector<std::uint32_t> changedObjects_;
    std::vector<std::uint32_t> unusedObjects_;
    std::unordered_set<std::uint32_t> blendedObjects_;
};
}

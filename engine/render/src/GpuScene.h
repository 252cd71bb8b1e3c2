#pragma once

#include "src/GpuPoses.h"

#include <map>
#include <unordered_set>

namespace lantern
{
/// The objects that one indirect draw covers: those of one mesh and one handedness.
struct Batch
{
    const GpuMesh* mesh = nullptr;
    std::uint32_t objectCount = 0;
    bool isMirrored = false;
};

/// The render thread's account of the scene. Its work in a frame follows the changes, and not the scene's size.
class GpuScene
{
public:
    GpuScene(rhi::Device& device, const RenderSettings& settings) : device_(device), settings_(settings) {}

    /// Uploads new models into the open frame, and frees those that the game has let go.
    [[nodiscard]] Result<> Apply(const SceneChanges& changes);

    /// With holes, which are in no view.
    [[nodiscard]] std::span<const gpu::Object> GetObjects() const { return objects_; }
    [[nodiscard]] std::uint32_t CountObjects() const { return objects_.size() - unusedObjects_.size(); }
    /// Those that the last Apply touched, each once.
    [[nodiscard]] std::span<const std::uint32_t> GetChangedObjects() const { return changedObjects_; }
    [[nodiscard]] const std::unordered_set<std::uint32_t>& GetBlendedObjects() const { return blendedObjects_; }
    [[nodiscard]] std::span<const Batch> GetBatches() const { return batches_; }
    [[nodiscard]] GpuPoses& GetPoses() { return poses_; }

private:
    struct Instance
    {
        GpuModel* model = nullptr;
        std::uint32_t firstObject = 0;
        std::uint32_t pose = 0; ///< If its model has joints.
    };

    Result<GpuModel*> FindOrUpload(const std::shared_ptr<const Model>& model);
    void FreeAbandonedModels();
    void Add(InstanceId id, GpuModel& model);
    void Remove(InstanceId id);
    /// Null unless there is such an instance, and its model has joints.
    GpuPoses::Pose* FindPose(InstanceId id);
    void Move(InstanceId id, const Transform& transform);
    void SetLook(InstanceId id, const InstanceLook& look);
    void SetPose(InstanceId id, std::span<const Mat4> joints);
    void RemoveAll();
    template <class Function>
    void ChangeObjects(InstanceId id, Function change);

    rhi::Device& device_;
    RenderSettings settings_;
    std::map<std::weak_ptr<const Model>, GpuModel, std::owner_less<>> models_;
    std::vector<Batch> batches_;
    std::vector<std::uint32_t> unusedBatchPairs_;
    std::vector<Instance> instances_;
    GpuPoses poses_;

    std::vector<gpu::Object> objects_;
    std::vector<std::uint32_t> nextObjects_; ///< Chains an instance's objects, in the order of its model's parts.
    std::vector<std::uint8_t> isObjectChanged_;
    std::vector<std::uint32_t> changedObjects_;
    std::vector<std::uint32_t> unusedObjects_;
    std::unordered_set<std::uint32_t> blendedObjects_;
};
}

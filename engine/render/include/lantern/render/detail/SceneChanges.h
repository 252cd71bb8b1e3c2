#pragma once

#include <lantern/core/Math.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace lantern
{
struct MaterialAsset;
struct Model;

/// Chosen by the caller. The renderer indexes an array with it, so keep the ids dense and reuse them.
using InstanceId = std::uint32_t;

/// How one instance differs from its model's materials.
struct InstanceLook
{
    Color tint;       ///< Multiplies the base colour; 0 to 1. Its opacity counts only in masked and blended materials.
    Vec3 emissive{0}; ///< Added to the material's.
    std::optional<float> metallic;
    std::optional<float> roughness;
    bool isVisible = true;
    bool castsShadow = true;
};

/// What changed in a scene since the last frame. The changes apply in the order that they were made.
class SceneChanges
{
public:
    /// Replaces the instance that has this id, if any. `materials` go by the model's own, which a null one keeps.
    void Add(InstanceId id, std::shared_ptr<const Model> model, const Transform& transform,
             const InstanceLook& look = {}, std::vector<std::shared_ptr<const MaterialAsset>> materials = {})
    {
        changes_.push_back({Kind::Add, id});
        appearances_.push_back({std::move(model), std::move(materials)});
        transforms_.push_back(transform);
        looks_.push_back(look);
    }

    /// These four ignore an id that has no instance.
    void Remove(InstanceId id) { changes_.push_back({Kind::Remove, id}); }
    void Move(InstanceId id, const Transform& transform)
    {
        changes_.push_back({Kind::Move, id});
        transforms_.push_back(transform);
    }
    void SetLook(InstanceId id, const InstanceLook& look)
    {
        changes_.push_back({Kind::SetLook, id});
        looks_.push_back(look);
    }

    /// Each joint of the model's rig, in the model's space. Until then it rests. A pose of another length is ignored.
    void SetPose(InstanceId id, std::span<const Mat4> joints)
    {
        changes_.push_back({Kind::SetPose, id});
        poseLengths_.push_back(joints.size());
        joints_.insert(joints_.end(), joints.begin(), joints.end());
    }

    /// Also frees all that the renderer keeps for the scene.
    void RemoveAll()
    {
        Forget();
        startsAfresh_ = true;
    }

    /// Drops the changes, and keeps their memory for the next frame's.
    void Forget()
    {
        changes_.clear();
        startsAfresh_ = false;
        appearances_.clear();
        transforms_.clear();
        looks_.clear();
        poseLengths_.clear();
        joints_.clear();
    }

    [[nodiscard]] std::size_t Count() const { return changes_.size(); }
    [[nodiscard]] bool StartsAfresh() const { return startsAfresh_; }

private:
    friend class GpuScene;

    enum class Kind : std::uint8_t
    {
        Add,
        Remove,
        Move,
        SetLook,
        SetPose,
    };
    struct Change
    {
        Kind kind;
        InstanceId id = 0;
    };
    struct Appearance
    {
        std::shared_ptr<const Model> model;
        std::vector<std::shared_ptr<const MaterialAsset>> materials;
    };

    bool startsAfresh_ = false;
    // Each change takes the next entry of the lists that it needs.
    std::vector<Change> changes_;
    std::vector<Appearance> appearances_;
    std::vector<Transform> transforms_;
    std::vector<InstanceLook> looks_;
    std::vector<std::size_t> poseLengths_;
    std::vector<Mat4> joints_;
};
}

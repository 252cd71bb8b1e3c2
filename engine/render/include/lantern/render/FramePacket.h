#pragma once

#include <lantern/core/Math.h>
#include <lantern/render/Overlay.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace lantern
{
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

/// Looks along Forward.
struct RenderCamera
{
    Vec3 location{0};
    Quat rotation{1, 0, 0, 0};
    float verticalFieldOfView = Pi / 3;
    float nearDistance = 0.1F;
    float farDistance = 2000;
};

struct RenderSun
{
    Vec3 direction{-0.45F, -0.8F, -0.4F}; ///< The way that its light travels.
    Color color{1, 0.96F, 0.9F};
    float intensity = 2.6F;    ///< Pi shows a white surface that faces it as white; 0 is no sun.
    float shadowDistance = 60; ///< From the camera; 0 is no shadow.
};

/// Both the background and the light that comes from everywhere.
struct RenderSky
{
    Color zenith{0.16F, 0.34F, 0.72F};
    Color horizon{0.62F, 0.72F, 0.84F};
    Color ground{0.24F, 0.23F, 0.22F};
    float ambientIntensity = 0.8F; ///< Scales its light, and not its picture.
};

/// Everything about a frame but the instances.
struct RenderView
{
    glm::uvec2 size{1280, 720};
    RenderCamera camera;
    RenderSun sun;
    RenderSky sky;
    float exposure = 1;
    bool waitsForVerticalSync = true;
};

/// What changed in the scene since the last frame. The changes apply in the order that they were made.
class SceneChanges
{
public:
    /// Replaces the instance that has this id, if any.
    void Add(InstanceId id, std::shared_ptr<const Model> model, const Transform& transform,
             const InstanceLook& look = {})
    {
        changes_.push_back({Kind::Add, id});
        models_.push_back(std::move(model));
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

    void RemoveAll()
    {
        Forget();
        changes_.push_back({Kind::RemoveAll});
    }

    /// Drops the changes, and keeps their memory for the next frame's.
    void Forget()
    {
        changes_.clear();
        models_.clear();
        transforms_.clear();
        looks_.clear();
        poseLengths_.clear();
        joints_.clear();
    }

    [[nodiscard]] std::size_t Count() const { return changes_.size(); }

private:
    friend class GpuScene;

    enum class Kind : std::uint8_t
    {
        Add,
        Remove,
        Move,
        SetLook,
        SetPose,
        RemoveAll,
    };
    struct Change
    {
        Kind kind;
        InstanceId id = 0;
    };

    // Each change takes the next entry of the lists that it needs.
    std::vector<Change> changes_;
    std::vector<std::shared_ptr<const Model>> models_;
    std::vector<Transform> transforms_;
    std::vector<InstanceLook> looks_;
    std::vector<std::size_t> poseLengths_;
    std::vector<Mat4> joints_;
};

/// All that the game thread hands the render thread for one frame.
struct FramePacket
{
    RenderView view;
    SceneChanges changes;
    Overlay overlay;
};
}

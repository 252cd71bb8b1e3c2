#pragma once

#include <lantern/assets/Model.h>

#include <optional>
#include <span>

/// Pure functions of a valid model, for any thread. A pose has an entry for each joint of its rig.
namespace lantern
{
[[nodiscard]] ASSETS_API std::optional<int> FindClip(const Rig& rig, Name name);
[[nodiscard]] ASSETS_API std::optional<int> FindJoint(const Rig& rig, Name name);

/// Gives each joint's transform relative to its parent.
ASSETS_API void SampleClip(const Rig& rig, const Clip& clip, float seconds, std::span<Transform> pose);
/// One joint's transform in the model's space. Only it and its ancestors are sampled.
[[nodiscard]] ASSETS_API Transform SampleJoint(const Rig& rig, const Clip& clip, float seconds, int joint);

/// Turns a pose that is relative to the parents into one in the model's space.
ASSETS_API void ComposePose(const Rig& rig, std::span<const Transform> pose, std::span<Mat4> composed);
/// In the model's space.
[[nodiscard]] ASSETS_API std::vector<Mat4> GetRestPose(const Rig& rig);
/// Where a part's vertices lie in the model's space, in a composed pose.
[[nodiscard]] ASSETS_API std::vector<Vec3> PlaceVertices(const Model& model, const ModelPart& part,
                                                         std::span<const Mat4> pose);

/// Drops any shear. A mirror shows as a negative scale along X.
[[nodiscard]] ASSETS_API Transform DecomposeMatrix(const Mat4& matrix);

/// For whoever makes a model: sets its bounds and its bindings' from its meshes, their bounds and the rest pose.
ASSETS_API void FitBounds(Model& model);
/// Keeps the four largest of these shares, each with its binding, and scales them to a whole. One must be above 0.
[[nodiscard]] ASSETS_API VertexWeights PackWeights(std::span<std::pair<float, std::uint16_t>> shares);
}

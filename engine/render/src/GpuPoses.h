#pragma once

#include "src/GpuModel.h"
#include "src/SentArray.h"

#include <map>

namespace lantern
{
/// The poses of the instances whose models have joints.
///
/// A skin's matrices lead into a cube from -1 to 1, which its objects' transforms stretch over the posed vertices.
/// So culling and sorting follow the pose, with no box for each object.
class GpuPoses
{
public:
    struct Pose
    {
        Transform placement;
        std::vector<Mat4> parts; ///< In the model's space.
        std::uint32_t firstMatrix = 0;
    };

    [[nodiscard]] std::uint32_t Add(const GpuModel& model);
    void Remove(std::uint32_t pose, const GpuModel& model);
    [[nodiscard]] Pose& Get(std::uint32_t pose) { return poses_[pose]; }

    /// `joints` has a matrix for each of the model's.
    void Set(std::uint32_t pose, const GpuModel& model, std::span<const Mat4> joints);
    /// Tells a skinned object where its matrices are.
    void Tie(std::uint32_t object, std::uint32_t pose) { skins_.Change(object, 1)[0] = poses_[pose].firstMatrix; }
    /// Records the copies to the two buffers below.
    [[nodiscard]] Result<> Send(rhi::Device& device);
    [[nodiscard]] const GrowingBuffer& GetMatrices() const { return matrices_.GetBuffer(); }
    [[nodiscard]] const GrowingBuffer& GetSkins() const { return skins_.GetBuffer(); }

private:
    std::vector<Pose> poses_;
    std::map<std::size_t, std::vector<std::uint32_t>> unusedPoses_; ///< By the number of matrices that they hold.
    std::uint32_t matrixCount_ = 0;
    SentArray<glm::mat3x4> matrices_{"the skins' matrices"};
    SentArray<std::uint32_t> skins_{"the objects' skins"};
};
}

#pragma once

#include <lantern/assets/Rig.h>

#include <span>

namespace lantern
{
/// What a pose is made of: moments of clips, with weights that add up to 1.
struct PoseRecipe
{
    static constexpr std::size_t MaxParts = 16;
    static constexpr int Rest = -1;

    struct Part
    {
        int clip = Rest;
        float seconds = 0;
        float weight = 0;
        bool removesRootMotion = false;

        bool operator==(const Part&) const = default;
    };

    void Add(const Part& part)
    {
        if (part.weight > 0)
            parts[count++] = part;
    }
    bool operator==(const PoseRecipe&) const = default;

    std::array<Part, MaxParts> parts{};
    std::size_t count = 0;
};

/// Samples and mixes clips. Only its first pose takes memory.
class PoseMixer
{
public:
    /// False, having done nothing, if the recipe is the last one's.
    bool Mix(const Rig& rig, int root, const PoseRecipe& recipe);
    /// In the model's space.
    [[nodiscard]] std::span<const Mat4> GetPose() const { return composed_; }

private:
    PoseRecipe last_;
    std::vector<Transform> mixed_;
    std::vector<Transform> sampled_;
    std::vector<Mat4> composed_;
};
}

#pragma once

#include "src/GpuModel.h"

#include <map>

namespace lantern
{
/// The objects of one mesh, material and handedness. Each of the mesh's levels is one indirect draw in a view.
struct Batch
{
    const GpuMesh* mesh = nullptr;
    const GpuMaterial* material = nullptr;
    std::uint32_t objectCount = 0;
    bool isMirrored = false;
};

/// A model with the materials that some instances wear.
struct Outfit
{
    std::shared_ptr<const GpuModel> model;
    std::vector<std::shared_ptr<const GpuMaterial>> materials;
    std::vector<std::uint32_t> batches; ///< By mesh. Mirrored objects are in the next one.
    std::uint32_t instanceCount = 0;
};

/// One scene's batches, by id.
class Batches
{
public:
    /// `replacements` go by the model's materials, and a null one keeps the model's own.
    [[nodiscard]] Outfit& Find(const std::shared_ptr<const GpuModel>& model,
                               std::span<const std::shared_ptr<const GpuMaterial>> replacements);
    /// Drops the outfits that no instance wears, and brings the order up to date.
    void Tidy();

    [[nodiscard]] Batch& operator[](std::uint32_t id) { return batches_[id]; }
    [[nodiscard]] const Batch& operator[](std::uint32_t id) const { return batches_[id]; }
    [[nodiscard]] std::size_t CountIds() const { return batches_.size(); }
    /// Solid before masked, and with as few changes of pipeline as may be.
    [[nodiscard]] std::span<const std::uint32_t> GetOrder() const { return order_; }

private:
    using Key = std::pair<const GpuModel*, std::vector<const GpuMaterial*>>;

    std::map<Key, Outfit> outfits_;
    std::vector<Batch> batches_;
    std::vector<std::uint32_t> unusedPairs_;
    std::vector<std::uint32_t> order_;
    bool isOrderStale_ = false;
};
}

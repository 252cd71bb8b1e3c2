#include "src/Batches.h"

#include <algorithm>

namespace lantern
{
Outfit& Batches::Find(const std::shared_ptr<const GpuModel>& model,
                      std::span<const std::shared_ptr<const GpuMaterial>> replacements)
{
    Key key{model.get(), {}};
    for (const auto& material : replacements)
        key.second.push_back(material.get());
    Outfit& outfit = outfits_[std::move(key)];
    if (outfit.model)
        return outfit;

    outfit = {model, {std::from_range, replacements}};
    for (const GpuMesh& mesh : model->meshes)
    {
        if (unusedPairs_.empty())
        {
            unusedPairs_.push_back(batches_.size());
            batches_.resize(batches_.size() + 2);
        }
        const std::uint32_t id = outfit.batches.emplace_back(unusedPairs_.back());
        unusedPairs_.pop_back();
        const bool isReplaced = mesh.material < replacements.size() && replacements[mesh.material];
        const GpuMaterial* material =
            (isReplaced ? replacements[mesh.material] : model->materials[mesh.material]).get();
        batches_[id] = {&mesh, material, 0, false};
        batches_[id + 1] = {&mesh, material, 0, true};
    }
    isOrderStale_ = true;
    return outfit;
}

void Batches::Tidy()
{
    isOrderStale_ |= 0 < std::erase_if(outfits_, [this](const auto& entry) {
                         if (entry.second.instanceCount > 0)
                             return false;
                         for (const std::uint32_t id : entry.second.batches)
                         {
                             batches_[id] = batches_[id + 1] = {};
                             unusedPairs_.push_back(id);
                         }
                         return true;
                     });
    if (!std::exchange(isOrderStale_, false))
        return;
    order_.clear();
    for (std::uint32_t id = 0; id < batches_.size(); ++id)
        if (batches_[id].mesh)
            order_.push_back(id);
    // The costly come last, when the most of them is hidden.
    std::ranges::sort(order_, {}, [this](std::uint32_t id) {
        const GpuMaterial& material = *batches_[id].material;
        return std::tuple(material.alphaMode, material.isDetailed, std::string_view(material.program->GetName()), id);
    });
}
}

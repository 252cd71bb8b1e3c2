#pragma once

#include <lantern/assets/AssetManager.h>
#include <lantern/scene/MeshComponent.h>

#include <unordered_set>

namespace lantern
{
/// Turns the paths that components hold into materials and textures. What cannot be had becomes a placeholder, and is
/// logged once.
class LookResolver
{
public:
    explicit LookResolver(AssetManager& assets) : assets_(assets) {}

    /// By the model's materials, and empty where it keeps them all.
    [[nodiscard]] std::vector<std::shared_ptr<const MaterialAsset>> GetMaterials(const MeshComponent& mesh,
                                                                                 const Model& model);
    /// Null for no path.
    [[nodiscard]] std::shared_ptr<const Texture> GetTexture(AssetPath path);
    /// For when content has changed: what failed is tried, and logged, again.
    void ForgetFailures();

private:
    std::shared_ptr<const MaterialAsset> GetMaterial(AssetPath path);
    /// Sets the mesh's own parameters in those of the materials that have them.
    void Instantiate(const MeshComponent& mesh, std::span<std::shared_ptr<const MaterialAsset>> materials);
    void Report(const std::string& problem);

    AssetManager& assets_;
    std::unordered_set<std::string> reported_;
    std::unordered_set<Name> failedTextures_;
    std::unordered_set<Name> failedMaterials_;
    std::shared_ptr<const Texture> placeholderTexture_ = std::make_shared<const Texture>(MakePlaceholderTexture());
    std::shared_ptr<const MaterialAsset> placeholderMaterial_ =
        std::make_shared<const MaterialAsset>(MaterialAsset{.path = "A placeholder", .problems = {"missing"}});
};
}

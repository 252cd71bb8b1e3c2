#include "src/extract/LookResolver.h"

#include <lantern/core/Log.h>
#include <lantern/world/Actor.h>

namespace lantern
{
std::vector<std::shared_ptr<const MaterialAsset>> LookResolver::GetMaterials(const MeshComponent& mesh,
                                                                             const Model& model)
{
    const std::vector<AssetPath>& bySlot = mesh.GetSlotMaterials();
    if (mesh.GetMaterial() == AssetPath() && bySlot.empty() && mesh.GetMaterialParameters().empty())
        return {};
    std::vector materials(model.materials.size(), GetMaterial(mesh.GetMaterial()));
    for (std::size_t slot = 0; slot < std::min(bySlot.size(), materials.size()); ++slot)
        if (bySlot[slot] != AssetPath())
            materials[slot] = GetMaterial(bySlot[slot]);
    if (!mesh.GetMaterialParameters().empty())
        Instantiate(mesh, materials);
    return materials;
}

void LookResolver::Instantiate(const MeshComponent& mesh, std::span<std::shared_ptr<const MaterialAsset>> materials)
{
    const bool namesNone = std::ranges::none_of(materials, [](const auto& material) { return material != nullptr; });
    std::vector<MaterialAsset*> instances;
    for (std::shared_ptr<const MaterialAsset>& material : materials)
    {
        if (material ? !material->problems.empty() : !namesNone)
            continue;
        const auto instance = material ? std::make_shared<MaterialAsset>(*material) : std::make_shared<MaterialAsset>();
        instances.push_back(instance.get());
        material = instance;
    }
    for (const MaterialParameter& parameter : mesh.GetMaterialParameters())
    {
        const std::string_view name = parameter.name.GetText();
        const std::shared_ptr<const Texture> texture = GetTexture(parameter.texture);
        Result<> taken;
        bool isKnown = false;
        for (MaterialAsset* instance : instances)
        {
            taken = texture ? instance->SetTexture(name, texture).transform([](TextureSlot*) {})
                            : instance->SetValue(name, parameter.value);
            isKnown |= taken.has_value();
        }
        if (!taken && !isKnown && reported_.insert(taken.error().message).second)
            LogError("{}: {}", mesh.GetOwner().GetName(), taken.error().message);
    }
}

std::shared_ptr<const MaterialAsset> LookResolver::GetMaterial(AssetPath path)
{
    if (path == AssetPath())
        return nullptr;
    if (failedMaterials_.contains(path))
        return placeholderMaterial_;
    const Result<std::shared_ptr<const MaterialAsset>> material = assets_.LoadMaterial(path.GetText());
    if (!material)
    {
        failedMaterials_.insert(path);
        Report(material.error().message);
        return placeholderMaterial_;
    }
    for (const std::string& problem : (*material)->problems)
        Report(problem);
    return *material;
}

std::shared_ptr<const Texture> LookResolver::GetTexture(AssetPath path)
{
    if (path == AssetPath())
        return nullptr;
    if (failedTextures_.contains(path))
        return placeholderTexture_;
    const Result<std::shared_ptr<const Texture>> texture = assets_.LoadTexture(path.GetText());
    if (texture)
        return *texture;
    failedTextures_.insert(path);
    Report(texture.error().message);
    return placeholderTexture_;
}

void LookResolver::Report(const std::string& problem)
{
    if (reported_.insert(problem).second)
        LogError("A placeholder is drawn: {}", problem);
}

void LookResolver::ForgetFailures()
{
    failedTextures_.clear();
    failedMaterials_.clear();
    reported_.clear();
}
}

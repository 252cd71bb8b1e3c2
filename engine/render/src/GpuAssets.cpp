#include "src/GpuAssets.h"

#include "src/Staging.h"

#include <lantern/core/Check.h>

namespace lantern
{
namespace
{
rhi::PixelFormat GetPixelFormat(const Texture& texture)
{
    if (texture.isHdr)
        return rhi::PixelFormat::Rgb9E5;
    return texture.isSrgb ? rhi::PixelFormat::Rgba8Srgb : rhi::PixelFormat::Rgba8;
}

template <class Cache, class Original, class Make>
Result<typename Cache::mapped_type> FindOrMake(Cache& cache, const std::shared_ptr<const Original>& original, Make make)
{
    LN_VERIFY(original, "The renderer was handed a null asset");
    if (const auto found = cache.find(original); found != cache.end())
        return found->second;
    Result<typename Cache::mapped_type> made = make();
    if (made)
        cache.emplace(original, *made);
    else if constexpr (requires { original->path; })
        return InContext(original->path, made.error());
    return made;
}
}

Result<std::shared_ptr<const GpuModel>> GpuAssets::Get(const std::shared_ptr<const Model>& model)
{
    return FindOrMake(models_, model, [&] { return Upload(*model); });
}

Result<std::shared_ptr<const GpuMaterial>> GpuAssets::Get(const std::shared_ptr<const MaterialAsset>& material)
{
    return FindOrMake(materials_, material, [&] { return Upload(*material); });
}

Result<SharedTexture> GpuAssets::Get(const std::shared_ptr<const Texture>& texture)
{
    if (texture->pixels.empty() && !textures_.contains(texture))
    {
        LN_TRY(SizeTarget(texture, {1, 1}));
        ClearNewTargets();
    }
    return FindOrMake(textures_, texture, [&] { return Upload(*texture); });
}

Result<SharedTexture> GpuAssets::Upload(const Texture& source)
{
    rhi::Texture texture = LN_TRY(
        device_.CreateTexture({"a texture", {source.width, source.height}, GetPixelFormat(source), source.mipCount}));
    device_.GetCommands().FillTexture(LN_TRY(Stage(device_, source.pixels)).view, texture);
    return std::make_shared<const rhi::Texture>(std::move(texture));
}

Result<std::shared_ptr<const GpuModel>> GpuAssets::Upload(const Model& source)
{
    hasCopiedBuffers_ = true;
    std::vector<SharedTexture> textures;
    textures.reserve(source.textures.size());
    for (const Texture& texture : source.textures)
        textures.push_back(LN_TRY(Upload(texture)));
    GpuModel model = LN_TRY(GpuModel::Upload(device_, source));
    for (const Material& surface : source.materials)
        model.materials.push_back(std::make_shared<const GpuMaterial>(
            LN_TRY(GpuMaterial::Upload(device_, {.surface = surface}, textures, ownProgram_))));
    return std::make_shared<const GpuModel>(std::move(model));
}

Result<std::shared_ptr<const GpuMaterial>> GpuAssets::Upload(const MaterialAsset& source)
{
    hasCopiedBuffers_ = true;
    std::vector<SharedTexture> textures;
    textures.reserve(source.textures.size());
    for (const std::shared_ptr<const Texture>& texture : source.textures)
        textures.push_back(LN_TRY(Get(texture)));
    std::shared_ptr<SurfaceProgram> program = ownProgram_;
    if (source.shader && source.problems.empty())
        program = LN_TRY(
            FindOrMake(programs_, source.shader, [&] { return std::make_shared<SurfaceProgram>(*source.shader); }));
    return std::make_shared<const GpuMaterial>(
        LN_TRY(GpuMaterial::Upload(device_, source, std::move(textures), std::move(program))));
}

Result<> GpuAssets::SizeTarget(const std::shared_ptr<const Texture>& texture, glm::uvec2 size)
{
    if (!texture->pixels.empty())
        return Failure("A view's target must be a texture without pixels");
    auto found = textures_.find(texture);
    if (found == textures_.end())
    {
        rhi::Texture target = LN_TRY(device_.CreateTexture({"a view's target", size, ViewTargetFormat, 1, 1, true}));
        found = textures_.emplace(texture, std::make_shared<const rhi::Texture>(std::move(target))).first;
    }
    else if (device_.GetSize(*found->second) != size)
        LN_TRY(device_.Resize(*found->second, size));
    else
        return {};
    newTargets_.push_back(found->second);
    return {};
}

void GpuAssets::ClearNewTargets()
{
    rhi::CommandList commands = device_.GetCommands();
    for (const SharedTexture& target : newTargets_)
    {
        commands.BeginPass({.name = "Upload", .color = *target, .start = rhi::Start::Cleared});
        commands.EndPass();
        commands.Publish(*target);
    }
    newTargets_.clear();
}

void GpuAssets::FinishUploads()
{
    if (std::exchange(hasCopiedBuffers_, false))
        device_.GetCommands().Barrier(rhi::Access::Copy, rhi::Access::Draw);
    const auto isAbandoned = [](const auto& entry) { return entry.first.expired(); };
    std::erase_if(models_, isAbandoned);
    std::erase_if(materials_, isAbandoned);
    std::erase_if(textures_, isAbandoned);
    std::erase_if(programs_, isAbandoned);
}
}

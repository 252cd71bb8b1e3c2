#pragma once

#include "src/GpuModel.h"

#include <map>

namespace lantern
{
/// The GPU's copies of content, which all scenes share. Each is made when it is first asked for, in the open frame and
/// outside any pass. It stays while the game holds the original, or each shot of a gun would upload its bullet again.
class GpuAssets
{
public:
    explicit GpuAssets(rhi::Device& device) : device_(device) {}

    [[nodiscard]] Result<std::shared_ptr<const GpuModel>> Get(const std::shared_ptr<const Model>& model);
    [[nodiscard]] Result<std::shared_ptr<const GpuMaterial>> Get(const std::shared_ptr<const MaterialAsset>& material);
    /// One without pixels becomes a target, which is black until a view is drawn to it.
    [[nodiscard]] Result<SharedTexture> Get(const std::shared_ptr<const Texture>& texture);

    /// Between frames. The next frame must start with ClearNewTargets.
    [[nodiscard]] Result<> SizeTarget(const std::shared_ptr<const Texture>& texture, glm::uvec2 size);
    void ClearNewTargets();

    /// Makes what has been uploaded ready for drawing, and frees what the game has let go.
    void FinishUploads();

private:
    template <class Original, class Copy>
    using Copies = std::map<std::weak_ptr<const Original>, std::shared_ptr<Copy>, std::owner_less<>>;

    Result<SharedTexture> Upload(const Texture& source);
    Result<std::shared_ptr<const GpuModel>> Upload(const Model& source);
    Result<std::shared_ptr<const GpuMaterial>> Upload(const MaterialAsset& source);

    rhi::Device& device_;
    Copies<Model, const GpuModel> models_;
    Copies<MaterialAsset, const GpuMaterial> materials_;
    Copies<Texture, const rhi::Texture> textures_;
    Copies<SurfaceShader, SurfaceProgram> programs_;
    std::shared_ptr<SurfaceProgram> ownProgram_ = std::make_shared<SurfaceProgram>();
    std::vector<SharedTexture> newTargets_;
    bool hasCopiedBuffers_ = false;
};
}

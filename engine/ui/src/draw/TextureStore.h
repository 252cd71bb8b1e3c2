#pragma once

#include <lantern/render/detail/Overlay.h>

#include <memory>
#include <string>
#include <unordered_map>

namespace lantern::ui
{
struct StoredTexture
{
    OverlayTextureId id = 0;
    glm::uvec2 size{0};
};
/// The renderer keeps the texture for as long as one of these is held.
using TextureRef = std::shared_ptr<const StoredTexture>;

/// Gives out the overlay's texture ids, and collects what the renderer has yet to hear. It must outlive its textures.
class TextureStore
{
public:
    [[nodiscard]] TextureRef Add(glm::uvec2 size, std::vector<std::uint32_t> pixels, std::uint32_t mipCount = 1);
    void Update(const StoredTexture& texture, glm::uvec2 corner, glm::uvec2 size, std::vector<std::uint32_t> pixels);

    /// Lets all who need the same picture share it. Null once the last has let go.
    [[nodiscard]] TextureRef Find(const std::string& name) const;
    void SetName(const std::string& name, const TextureRef& texture);

    void MoveChangesTo(Overlay& overlay);

private:
    void Remove(OverlayTextureId id);

    std::vector<OverlayTextureChange> changes_;
    std::unordered_map<std::string, std::weak_ptr<const StoredTexture>> named_;
    OverlayTextureId lastId_ = 0;
};
}

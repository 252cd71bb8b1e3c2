#include "src/draw/TextureStore.h"

#include <ranges>

namespace lantern::ui
{
TextureRef TextureStore::Add(glm::uvec2 size, std::vector<std::uint32_t> pixels, std::uint32_t mipCount)
{
    changes_.push_back({OverlayTextureChange::Kind::Add, ++lastId_, size, std::move(pixels), mipCount});
    return {new StoredTexture{lastId_, size}, [this](const StoredTexture* texture) {
                Remove(texture->id);
                delete texture;
            }};
}

void TextureStore::Update(const StoredTexture& texture, glm::uvec2 corner, glm::uvec2 size,
                          std::vector<std::uint32_t> pixels)
{
    changes_.push_back({OverlayTextureChange::Kind::Update, texture.id, size, std::move(pixels), 1, corner});
}

// What was never sent needs no sending, so changes do not pile up while nothing is drawn.
void TextureStore::Remove(OverlayTextureId id)
{
    bool wasSent = true;
    std::erase_if(changes_, [&](const OverlayTextureChange& change) {
        wasSent &= change.id != id || change.kind != OverlayTextureChange::Kind::Add;
        return change.id == id;
    });
    if (wasSent)
        changes_.push_back({OverlayTextureChange::Kind::Remove, id});
    std::erase_if(named_, [](const auto& entry) { return entry.second.expired(); });
}

TextureRef TextureStore::Find(const std::string& name) const
{
    const auto found = named_.find(name);
    return found == named_.end() ? nullptr : found->second.lock();
}

void TextureStore::SetName(const std::string& name, const TextureRef& texture)
{
    named_[name] = texture;
}

void TextureStore::MoveChangesTo(Overlay& overlay)
{
    overlay.textureChanges.append_range(std::views::as_rvalue(changes_));
    changes_.clear();
}
}

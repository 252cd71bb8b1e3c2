#pragma once

#include "src/draw/TextureStore.h"

#include <unordered_set>

namespace lantern
{
class AssetManager;
}

namespace lantern::ui
{
/// Cooked textures as the overlay wants them.
class ImageCache
{
public:
    ImageCache(AssetManager& assets, TextureStore& textures) : assets_(assets), textures_(textures) {}

    /// One that cannot be loaded is logged once, with `user`, and is a magenta chequerboard.
    [[nodiscard]] TextureRef Load(const std::string& path, std::string_view user);
    /// The next Load reads it again.
    void Forget(const std::string& path);

private:
    AssetManager& assets_;
    TextureStore& textures_;
    std::unordered_set<std::string> reported_;
};
}

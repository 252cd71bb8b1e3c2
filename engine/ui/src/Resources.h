#pragma once

#include "src/draw/ImageCache.h"
#include "src/text/GlyphAtlas.h"

#include <lantern/ui/GameUi.h>
#include <lantern/ui/detail/FontManager.h>
#include <lantern/ui/detail/UiHost.h>

namespace lantern::ui
{
/// What all of an engine's pages share.
struct Resources
{
    const FileSystem& files;
    AssetManager& assets;
    FontManager& fonts;
    UiHost& host;
    Delegate<WidgetFeedback>& onFeedback;
    TextureStore textures;
    GlyphAtlas atlas{textures};
    ImageCache images{assets, textures};
    std::uint64_t layoutCount = 0;
};
}

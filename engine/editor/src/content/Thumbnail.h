#pragma once

#include <lantern/core/Services.h>

#include <cstdint>
#include <string>
#include <vector>

namespace lantern::editor
{
inline constexpr int ThumbnailSize = 128;

/// A square picture of a model, image, material or Blueprint, as an overlay's pixels. Empty for anything else, and for
/// what does not load. It is drawn on the processor, in base colours, so that a browser of them costs no views.
[[nodiscard]] EDITOR_API std::vector<std::uint32_t> DrawThumbnail(const Services& services, const std::string& path);
}

#pragma once

#include <lantern/core/Result.h>

#include <cstdint>
#include <string>
#include <vector>

namespace lantern
{
/// A picture as a screen shows it.
struct Image
{
    struct Pixel
    {
        std::uint8_t r = 0;
        std::uint8_t g = 0;
        std::uint8_t b = 0;

        bool operator==(const Pixel&) const = default;
    };

    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::vector<Pixel> pixels; ///< sRGB, in rows from the top.

    [[nodiscard]] Pixel At(std::uint32_t x, std::uint32_t y) const { return pixels[std::size_t{y} * width + x]; }
};

/// Any thread. Fails if the file cannot be written.
[[nodiscard]] RENDER_API Result<> WritePng(const std::string& path, const Image& image);
}

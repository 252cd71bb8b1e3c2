#pragma once

#include <lantern/core/Math.h>

#include <cstdint>
#include <vector>

namespace lantern
{
/// Chosen by the caller. Zero is plain white, and an id that has no texture draws magenta.
using OverlayTextureId = std::uint32_t;

struct OverlayVertex
{
    Vec2 position{0}; ///< In pixels from the top left corner.
    Vec2 uv{0};
    std::uint32_t color = 0xFFFFFFFF; ///< Multiplies the texture. Red is in the lowest byte.
};

/// Triangles that share a texture and a clip.
struct OverlayDraw
{
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
    OverlayTextureId texture = 0;
    glm::ivec2 clipMin{0};
    glm::ivec2 clipMax{1 << 20}; ///< The first pixel outside.
    bool repeatsTexture = false;
};

struct OverlayTextureChange
{
    enum class Kind : std::uint8_t
    {
        Add, ///< Replaces the texture that has this id, if any.
        Update,
        Remove,
    };

    Kind kind = Kind::Add;
    OverlayTextureId id = 0;
    glm::uvec2 size{0};                ///< Of the texture, or of the part to update.
    std::vector<std::uint32_t> pixels; ///< In rows from the top, each mip after the larger one.
    std::uint32_t mipCount = 1;        ///< Only a texture of one mip can be updated.
    glm::uvec2 corner{0};              ///< Of the part to update.
};

/// Flat triangles over the finished picture, in order. Every colour is sRGB with premultiplied alpha, and is blended
/// as such, as a browser does. Nothing is multisampled: a smooth edge is a strip one pixel wide that fades out.
/// The textures last from frame to frame, and the rest is given anew each time.
struct Overlay
{
    /// Keeps the memory for the next frame.
    void Clear()
    {
        textureChanges.clear();
        vertices.clear();
        indices.clear();
        draws.clear();
    }

    std::vector<OverlayTextureChange> textureChanges; ///< These apply first. One that does not fit fails the frame.
    std::vector<OverlayVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<OverlayDraw> draws;
};
}

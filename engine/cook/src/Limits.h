#pragma once

#include <cstddef>

/// What one model may hold. They bound the importer's memory and stack, and docs/content.md lists them.
namespace lantern::limits
{
inline constexpr std::size_t SourceBytes = std::size_t{1} << 30U; ///< The model and all the files that it names.
inline constexpr std::size_t TextureBytes = std::size_t{1} << 30U;
inline constexpr std::size_t JsonValues = 4'000'000;
inline constexpr std::size_t AccessorNumbers = 250'000'000;
inline constexpr std::size_t Triangles = 5'000'000;
inline constexpr std::size_t Vertices = 15'000'000;
inline constexpr std::size_t AnimationKeys = 20'000'000;
inline constexpr std::size_t Nodes = 250'000;
inline constexpr std::size_t NodeDepth = 256;
inline constexpr std::size_t Parts = 1'000'000;
inline constexpr std::size_t Materials = 10'000;
inline constexpr std::size_t BoundJoints = 250'000; ///< A skin's joints count once for each mesh that it moves.
inline constexpr std::size_t NameBytes = 200;       ///< A node or clip with a longer name counts as unnamed.
inline constexpr std::size_t FaceCorners = 1'000;
}

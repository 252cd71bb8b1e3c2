#pragma once

#include "Shape.h"

/// Indigo, amber and cream. Stone takes most of its colour from the game's materials, so that each map has its own.
namespace mason
{
inline constexpr Finish Ashlar{Substance::Masonry, Vec3(1)};
inline constexpr Finish Dressed{Substance::Stone, Vec3(1)};
inline constexpr Finish Slate{Substance::Tiles, Vec3(1)};
inline constexpr Finish Window{Substance::Pane, {1, 0.38F, 0.06F}};
inline constexpr Finish Fire{Substance::Pane, {1, 0.15F, 0.005F}};
inline constexpr Finish AmberPaper{Substance::Paper, {1, 0.3F, 0.02F}};
inline constexpr Finish CreamPaper{Substance::Paper, {1, 0.58F, 0.2F}};
inline constexpr Finish RedPaper{Substance::Paper, {0.85F, 0.07F, 0.01F}};
inline constexpr Finish Timber{Substance::Paint, {0.09F, 0.04F, 0.025F}};
inline constexpr Finish Lacquer{Substance::Paint, {0.36F, 0.07F, 0.03F}};
inline constexpr Finish Pine{Substance::Paint, {0.62F, 0.38F, 0.17F}};
inline constexpr Finish Plaster{Substance::Paint, {0.62F, 0.54F, 0.42F}};
inline constexpr Finish Indigo{Substance::Paint, {0.03F, 0.04F, 0.11F}};
inline constexpr Finish Iron{Substance::Paint, {0.025F, 0.024F, 0.03F}};
inline constexpr Finish Brass{Substance::Metal, {0.95F, 0.6F, 0.18F}};
}

#pragma once

#include "src/Graph.h"

namespace lantern::graphs
{
/// The nodes that could be added to a checked graph.
[[nodiscard]] std::vector<PaletteEntry> ListPaletteOf(Graph& graph, std::span<const std::string> blueprints);
}

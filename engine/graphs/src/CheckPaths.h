#pragma once

#include "src/Node.h"

namespace lantern::graphs
{
/// Marks the nodes that are loose. Then finds the mistakes that show only along several links: values that go in a
/// circle or too deep, and nodes that do not suit an event that reaches them.
void CheckPaths(std::span<Node> nodes);
}

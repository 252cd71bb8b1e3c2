#pragma once

#include "src/Graph.h"

namespace lantern::graphs
{
/// Adds the document's variables to the graph's members. One that is wrong is left out, with a problem.
void ReadVariables(const Json& document, Graph& graph);
/// One that a variable, or what an event takes or gives, may have.
[[nodiscard]] Result<const Type*> ReadType(Scope& scope, const Json& name);
/// Whether its objects can tick and replicate.
[[nodiscard]] bool IsActorOrComponent(const Class& type);
}

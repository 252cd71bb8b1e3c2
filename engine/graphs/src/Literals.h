#pragma once

#include "src/Graph.h"

namespace lantern::graphs
{
/// For "Self" and a component, and otherwise null.
[[nodiscard]] const Type* FindTypeOfNamedObject(Scope& scope, const Json& literal);
/// Gives an input that has no link its value.
[[nodiscard]] Result<> BindLiteral(Graph& graph, Input& input, const Graph::AssetNoter& noteAsset);
/// As Bind would take it: zero in the form of a literal.
[[nodiscard]] Json WriteZero(const Type& type);
/// The same of the value that an object or struct has.
[[nodiscard]] Json WriteHeld(const Property& member, const void* holder);
/// The reader's messages start with a file and a line, which a Problem holds apart. Give it no file.
[[nodiscard]] std::string DropLocation(const Error& error);
}

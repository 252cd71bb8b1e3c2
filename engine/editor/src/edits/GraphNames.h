#pragma once

#include "src/json/JsonEdit.h"

/// Where a Blueprint's graph and variables name things. Each takes the whole of its file, which need not compile.
namespace lantern::editor
{
[[nodiscard]] Json RenameComponentInGraph(const Json& blueprint, const std::string& from, const std::string& to);
/// The nodes and variables that name it.
[[nodiscard]] std::vector<std::string> ListUsersOfComponent(const Json& blueprint, const std::string& component);
[[nodiscard]] Json RenameClassInGraph(const Json& blueprint, const std::string& from, const std::string& to);
/// In the inputs of the nodes whose property or function is about a context.
[[nodiscard]] Json RenameContextInGraph(const Json& blueprint, const std::string& from, const std::string& to);
}

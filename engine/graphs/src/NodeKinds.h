#pragma once

#include "src/Graph.h"

/// The kinds of nodes. Each file in nodes/ holds some: how they are read, what code they write, and what that does.
namespace lantern::graphs
{
/// Gives a node its role, title, pins and code, by its kind.
[[nodiscard]] Result<> DescribeNode(Graph& graph, Node& node);
/// Whether it must be read before the class has its members, since it adds one.
[[nodiscard]] bool DeclaresMember(Graph& graph, const Node& node);
/// Whether some kind of node has a flow of that name.
[[nodiscard]] bool IsFlowName(std::string_view key);

// The kinds that have a key of their own. `subject` is its value.
Result<> DescribeEvent(Graph& graph, Node& node, std::string_view subject);
Result<> DescribeCustom(Graph& graph, Node& node, std::string_view subject);
Result<> DescribeAction(Graph& graph, Node& node, std::string_view subject);
Result<> DescribeOnChange(Graph& graph, Node& node, std::string_view subject);
Result<> DescribeListen(Graph& graph, Node& node, std::string_view subject);
Result<> DescribeReturn(Graph& graph, Node& node, std::string_view subject);
Result<> DescribeCall(Graph& graph, Node& node, std::string_view subject);
Result<> DescribeGet(Graph& graph, Node& node, std::string_view subject);
Result<> DescribeSet(Graph& graph, Node& node, std::string_view subject);
Result<> DescribeComponent(Graph& graph, Node& node, std::string_view subject);
Result<> DescribeCast(Graph& graph, Node& node, std::string_view subject);
Result<> DescribeSpawn(Graph& graph, Node& node, std::string_view subject);
Result<> DescribeMake(Graph& graph, Node& node, std::string_view subject);
Result<> DescribeFormat(Graph& graph, Node& node, std::string_view subject);

/// What "Do" can name. Its node is a value unless it says otherwise.
struct Verb
{
    std::string_view name;
    std::string_view category;
    std::string_view tooltip;
    std::function<void(Graph& graph, Node& node)> describe;
};

[[nodiscard]] std::span<const Verb> GetVerbs();
void AddFlowVerbs(std::vector<Verb>& verbs);
void AddLogicVerbs(std::vector<Verb>& verbs);
void AddMathVerbs(std::vector<Verb>& verbs);
void AddListVerbs(std::vector<Verb>& verbs);
void AddObjectVerbs(std::vector<Verb>& verbs);
void AddStructVerbs(std::vector<Verb>& verbs);
void AddTextVerbs(std::vector<Verb>& verbs);

/// Adds an input that takes the type of its link, which `fits` must accept; `what` is like "a list". Gives that type,
/// or null.
const Type* AddOpenInput(Graph& graph, Node& node, std::string_view name, std::string_view what,
                         bool (*fits)(const Type& type));
}

#include "src/NodeKinds.h"

#include "src/nodes/Members.h"

#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern::graphs
{
namespace
{
struct NodeKind
{
    std::string_view key;
    Node::Role role;
    Result<> (*describe)(Graph& graph, Node& node, std::string_view subject);
};

Result<> DescribeVerb(Graph& graph, Node& node, std::string_view subject)
{
    std::vector<std::string_view> known;
    for (const Verb& verb : GetVerbs())
    {
        if (!EqualsIgnoringCase(known.emplace_back(verb.name), subject))
            continue;
        node.role = Node::Role::Value;
        node.title = verb.name;
        node.tooltip = verb.tooltip;
        verb.describe(graph, node);
        return {};
    }
    return BadInput("there is nothing to 'Do' named '{:.60}'{}", subject, Suggest(subject, known));
}

constexpr NodeKind Kinds[] = {
    {"Event", Node::Role::Event, DescribeEvent},   {"Custom", Node::Role::Event, DescribeCustom},
    {"Action", Node::Role::Event, DescribeAction}, {"OnChange", Node::Role::Event, DescribeOnChange},
    {"Listen", Node::Role::Step, DescribeListen},  {"Return", Node::Role::Step, DescribeReturn},
    {"Call", Node::Role::Step, DescribeCall},      {"Get", Node::Role::Value, DescribeGet},
    {"Set", Node::Role::Step, DescribeSet},        {"Component", Node::Role::Value, DescribeComponent},
    {"Cast", Node::Role::Step, DescribeCast},      {"Spawn", Node::Role::Step, DescribeSpawn},
    {"Make", Node::Role::Value, DescribeMake},     {"Format", Node::Role::Value, DescribeFormat},
    {"Do", Node::Role::Step, DescribeVerb}};

Result<const NodeKind*> FindKind(const Node& node)
{
    if (node.json->GetKind() != Json::Kind::Object)
        return BadInput("a node must be an object in braces, not {}", node.json->Describe());
    const NodeKind* found = nullptr;
    std::vector<std::string> keys;
    for (const NodeKind& kind : Kinds)
    {
        if (!node.FindKey(keys.emplace_back(kind.key)))
            continue;
        if (found)
            return BadInput("it has both '{}' and '{}', and can be only one kind of node", found->key, kind.key);
        found = &kind;
    }
    if (!found)
        return BadInput("it needs one of the keys {}", Join(keys, ", "));
    return found;
}
}

Result<> DescribeNode(Graph& graph, Node& node)
{
    node.title = node.id;
    const Result<const NodeKind*> found = FindKind(node);
    node.isMalformed |= !found;
    const NodeKind& kind = *LN_TRY(Result<const NodeKind*>(found));
    node.role = kind.role;
    const std::string_view subject = LN_TRY(node.ReadText(kind.key));
    node.title = Format("{} {:.60}", kind.key, subject);
    return kind.describe(graph, node, subject);
}

bool DeclaresMember(Graph& graph, const Node& node)
{
    const Result<const NodeKind*> kind = FindKind(node);
    if (!kind || (*kind)->role != Node::Role::Event)
        return false;
    const Class& self = graph.scope.GetSelf();
    const Json* event = node.FindKey("Event");
    if (!event || (!node.FindKey("Of") && FindHook(self, event->AsString())))
        return true;
    // It is a delegate's, which may be that of a component that is yet to be made.
    if (FindHook(self, "BeginPlay"))
        graph.RequireHook("BeginPlay");
    return false;
}

bool IsFlowName(std::string_view key)
{
    constexpr std::string_view Names[] = {"Then",  "True",  "False",   "Body",    "Failed",
                                          "Empty", "Heard", "Pressed", "Released"};
    key = key.substr(0, key.find_last_not_of("0123456789") + 1);
    return std::ranges::any_of(Names, [&](std::string_view each) { return EqualsIgnoringCase(each, key); });
}

std::span<const Verb> GetVerbs()
{
    static const std::vector<Verb> All = [] {
        std::vector<Verb> verbs;
        for (const auto add :
             {AddFlowVerbs, AddLogicVerbs, AddMathVerbs, AddListVerbs, AddObjectVerbs, AddStructVerbs, AddTextVerbs})
            add(verbs);
        return verbs;
    }();
    return All;
}

const Type* AddOpenInput(Graph& graph, Node& node, std::string_view name, std::string_view what,
                         bool (*fits)(const Type& type))
{
    const Json* given = node.FindGiven(name);
    const Type* type = ParseLink(given) ? graph.FindGivenType(node, name) : nullptr;
    if (!ParseLink(given) || (type && !fits(*type)))
    {
        node.Complain(Format("'{}': it needs a link to {}{}", name, what, type ? ", not to " + NameType(type) : ""),
                      given, std::string(name));
        type = nullptr;
    }
    node.inputs.push_back({std::string(name), type});
    return type;
}
}

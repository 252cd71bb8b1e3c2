#include "src/Graph.h"

#include "src/CheckPaths.h"
#include "src/Literals.h"
#include "src/NodeKinds.h"
#include "src/Variables.h"

#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern::graphs
{
namespace
{
template <class Pin>
Pin* FindPin(std::vector<Pin>& pins, std::string_view name)
{
    const auto found = std::ranges::find_if(pins, [&](const Pin& each) { return EqualsIgnoringCase(each.name, name); });
    return found == pins.end() ? nullptr : &*found;
}

template <class Pin>
std::string ListPins(const std::vector<Pin>& pins)
{
    std::vector<std::string> names;
    for (const Pin& pin : pins)
        if (pin.type)
            names.push_back(pin.name);
    return names.empty() ? "" : "; it has " + Join(names, ", ");
}

bool HasOpenType(const Node& node)
{
    return std::ranges::contains(node.inputs, nullptr, &Input::type) ||
           std::ranges::contains(node.outputs, nullptr, &Output::type);
}
}

Graph::Graph(const Json& document, Scope& names, Program& compiled)
    : scope(names), program(compiled), document_(document)
{
    ListNodes();
}

void Graph::ListNodes()
{
    const Json* table = document_.Find("Graph");
    if (!table || table->GetKind() == Json::Kind::Null)
        return;
    if (table->GetKind() != Json::Kind::Object)
        return problems.push_back(
            {table->GetLine(), Format(R"('Graph' must be an object of named nodes, like {{"Begin": {{...}}}}, not {})",
                                      table->Describe())});
    if (table->GetItems().size() > MaxNodes)
        return problems.push_back(
            {table->GetLine(), Format("the graph has more than {} nodes; move some into a component", MaxNodes)});

    nodes.reserve(table->GetItems().size());
    for (const Json& json : table->GetItems())
    {
        Node& node = nodes.emplace_back(Node{.index = nodes.size(), .id = json.GetKey(), .json = &json});
        program.nodes.push_back({node.id, json.GetLine()});
        if (node.id.empty() || node.id.contains('.') || node.id.starts_with('@'))
            node.Complain("an id must not be empty, hold a '.' or start with '@'");
        if (const auto [known, isNew] = byLowerId_.emplace(ToLower(node.id), &node); !isNew)
            node.Complain(Format("the node on line {} has the same id", known->second->json->GetLine()));
        node.isMalformed = !node.problems.empty();
    }
}

Node* Graph::FindNode(std::string_view id) const
{
    const auto found = byLowerId_.find(ToLower(id));
    return found == byLowerId_.end() ? nullptr : found->second;
}

Result<Node*> Graph::RequireNode(std::string_view id) const
{
    if (Node* node = FindNode(id))
        return node;
    // Each suggestion looks at every id, and a large graph may be all mistakes.
    constexpr std::size_t MostToCompare = 512;
    std::vector<std::string_view> known;
    for (const Node& node : std::span(nodes).first(std::min(nodes.size(), MostToCompare)))
        known.push_back(node.id);
    return BadInput("there is no node '{:.60}'{}", id, Suggest(id, known));
}

HookPlan& Graph::RequireHook(std::string_view name)
{
    if (const auto known = std::ranges::find(hooks, name, &HookPlan::name); known != hooks.end())
        return *known;
    const auto id = static_cast<int>(hooks.size());
    if (detail::RuntimeClass::FindTick(detail::GetNativeClass(scope.GetSelf()), name))
        members.ticks.push_back({.name = std::string(name), .id = id});
    else
        members.overrides.emplace_back(name, id);
    return hooks.emplace_back(std::string(name));
}

void Graph::DeclareMembers()
{
    ReadVariables(document_, *this);
    for (Node& node : nodes)
        if (DeclaresMember(*this, node))
            Describe(node);
}

void Graph::Describe(Node& node)
{
    if (node.state != Node::State::Unread || describingDepth_ > MaxValueDepth)
        return;
    node.state = Node::State::Reading;
    ++describingDepth_;
    const Result<> described = DescribeNode(*this, node);
    --describingDepth_;
    node.state = described ? Node::State::Read : Node::State::Broken;
    if (described)
        return;
    node.Complain(described.error().message);
    node.inputs.clear();
    node.outputs.clear();
    node.flows.clear();
    for (const Json& member : node.json->GetItems())
        if (IsFlowName(member.GetKey()))
            node.flows.push_back({member.GetKey(), node.role == Node::Role::Event});
}

Result<std::pair<Node*, std::size_t>> Graph::FindSource(const Json& link)
{
    const auto [id, pin] = *ParseLink(&link);
    Node& source = *LN_TRY(RequireNode(id));
    Describe(source);
    if (source.state != Node::State::Read && source.state != Node::State::Broken)
        return BadInput("its type is not known yet");
    if (const Output* output =
            pin.empty() && !source.outputs.empty() ? source.outputs.data() : FindPin(source.outputs, pin))
        return std::pair(&source, static_cast<std::size_t>(output - source.outputs.data()));
    // Split, for one, learns its outputs from an input.
    if (source.state == Node::State::Read && !std::ranges::contains(source.inputs, nullptr, &Input::type))
        return BadInput("'{}' has no output{}{}", source.id, pin.empty() ? "" : Format(" '{:.60}'", pin),
                        ListPins(source.outputs));
    source.outputs.push_back({std::string(pin.empty() ? "Result" : pin)});
    return std::pair(&source, source.outputs.size() - 1);
}

const Type* Graph::FindGivenType(const Node& node, std::string_view input)
{
    const Json* given = node.FindGiven(input);
    if (!ParseLink(given))
        return given ? FindTypeOfNamedObject(scope, *given) : nullptr;
    const auto source = FindSource(*given);
    return source ? source->first->outputs[source->second].type : nullptr;
}

Result<> Graph::BindLink(Input& input)
{
    std::tie(input.source, input.sourcePin) = LN_TRY(FindSource(*input.given));
    Output& output = input.source->outputs[input.sourcePin];
    output.isUsed = true;
    if (!output.type || !input.type || GetConversionCost(*output.type, *input.type))
        return {};
    const bool areObjects = output.type->kind == Type::Kind::Handle && input.type->kind == Type::Kind::Handle;
    const char* advice = areObjects                                        ? "; put a Cast between them"
                         : IsNumber(*output.type) && IsNumber(*input.type) ? "; put a Round, Floor or Ceil between them"
                         : output.type->isOptional                         ? "; put an Unwrap between them"
                                                                           : "";
    return BadInput("it takes {}, but {}.{} gives {}{}", NameType(input.type), input.source->id, output.name,
                    NameType(output.type), advice);
}

void Graph::BindInputs(Node& node, const AssetNoter& noteAsset)
{
    for (const Json& given : node.GetGivenInputs())
    {
        Input* input = FindPin(node.inputs, given.GetKey());
        if (!input && node.state == Node::State::Read)
            node.Complain(Format("it has no input '{:.60}'{}", given.GetKey(), ListPins(node.inputs)), &given,
                          given.GetKey());
        if (input && input->given)
            node.Complain(Format("'{}' is given twice", input->name), &given);
        (input ? *input : node.inputs.emplace_back(given.GetKey())).given = &given;
    }
    for (Input& input : node.inputs)
        if (const Result<> bound = ParseLink(input.given) ? BindLink(input) : BindLiteral(*this, input, noteAsset);
            !bound)
            node.Complain(Format("'{}': {}", input.name, bound.error().message), input.given, input.name);
}

void Graph::BindFlows(Node& node)
{
    for (Flow& flow : node.flows)
    {
        const Json* given = node.FindKey(flow.name);
        if (!given)
            continue;
        // The mark of a link is not needed here, but is an easy habit.
        const auto link = ParseLink(given);
        Result<Node*> next = RequireNode(link && link->second.empty() ? link->first : given->AsString());
        if (given->GetKind() != Json::Kind::String)
            next = BadInput("it must be the id of one node, not {}; a Sequence leads to several", given->Describe());
        else if (next && (*next)->role != Node::Role::Step)
            next = BadInput("the flow cannot enter '{}', which is {}", (*next)->id,
                            (*next)->role == Node::Role::Event ? "an event; Call it" : "a value; link it to an input");
        if (!next)
            node.Complain(Format("'{}': {}", flow.name, next.error().message), given);
        flow.next = next.value_or(nullptr);
    }
}

void Graph::CheckKeys(Node& node)
{
    if (const Json* inputs = node.FindKey("Inputs"); inputs && inputs->GetKind() != Json::Kind::Object)
        node.Complain(Format(R"('Inputs' must be an object, like {{"A": 1}}, not {})", inputs->Describe()), inputs);
    if (const Json* at = node.FindKey("At");
        at && (at->GetItems().size() != 2 || !std::ranges::all_of(at->GetItems(), &Json::IsNumber)))
        node.Complain(Format("'At' must be a list of 2 numbers, not {}", at->Describe()), at);
    if (node.state != Node::State::Read)
        return;

    std::vector<std::string_view> known{"Inputs", "At", "Comment"};
    known.append_range(node.settings);
    for (const Flow& flow : node.flows)
        known.push_back(flow.name);
    for (const Json& member : node.json->GetItems())
    {
        const std::string& key = member.GetKey();
        // Whatever would silently change what the graph does is an error.
        if (std::ranges::any_of(known, [&](std::string_view each) { return EqualsIgnoringCase(each, key); }))
        {
            if (node.json->Find(key) != &member)
                node.Complain(Format("'{}' is given twice", key), &member);
        }
        else if (FindPin(node.inputs, key))
            node.Complain(Format("'{}' is an input, and belongs in 'Inputs'", key), &member);
        else if (IsFlowName(key) || FindNode(member.AsString()))
            node.Complain(Format("it has no flow '{:.60}'{}", key,
                                 node.role == Node::Role::Value ? ", since it is a value" : Suggest(key, known)),
                          &member);
        else
            warnings.push_back(
                {member.GetLine(), Format("node '{}': unknown key '{:.60}'{}", node.id, key, Suggest(key, known))});
    }
}

void Graph::Check(const AssetNoter& noteAsset)
{
    scope.FindComponents(document_);
    for (Node& node : nodes)
        Describe(node);
    std::vector<std::tuple<const Node*, AssetPath, int>> assets;
    for (Node& node : nodes)
    {
        CheckKeys(node);
        BindInputs(node, [&](AssetPath path, int line) { assets.emplace_back(&node, path, line); });
        BindFlows(node);
    }
    CheckPaths(nodes);
    for (const auto& [node, path, line] : assets)
        if (noteAsset && !node->isLoose)
            noteAsset(path, line);
    if (HasProblems())
        return;
    // One mistake leaves the types open in all the nodes after it, which are not to blame.
    const bool hasLooseCause = std::ranges::any_of(nodes, [](const Node& node) { return !node.problems.empty(); });
    for (Node& node : nodes)
        if (HasOpenType(node) && !(node.isLoose && hasLooseCause))
            node.Complain("the types of its pins depend on themselves");
}

bool Graph::HasProblems() const
{
    return !problems.empty() ||
           std::ranges::any_of(nodes, [](const Node& node) { return !node.isLoose && !node.problems.empty(); });
}

std::vector<std::string> Graph::ListLines(std::span<const Problem> general, bool ofLooseNodes) const
{
    constexpr std::size_t MostListed = 50;
    std::vector<std::string> lines;
    lines.reserve(general.size());
    for (const Problem& problem : general)
        lines.push_back(Format("{}:{}: {}", program.file, problem.line, problem.message));
    for (const Node& node : nodes)
        for (const Problem& problem : node.problems)
            if (node.isLoose == ofLooseNodes)
                lines.push_back(Format("{}:{}: node '{:.60}'{}: {}", program.file, problem.line, node.id,
                                       node.isLoose ? ", which never runs" : "", problem.message));
    if (const std::size_t count = lines.size(); count > MostListed)
    {
        lines.resize(MostListed);
        lines.push_back(Format("and {} more", count - MostListed));
    }
    return lines;
}

std::string Graph::ListProblems() const
{
    return Join(ListLines(problems, false), "\n");
}

std::vector<std::string> Graph::ListWarnings() const
{
    return ListLines(warnings, true);
}
}

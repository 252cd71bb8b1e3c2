#include "src/Literals.h"
#include "src/editing/Draft.h"
#include "src/editing/Palette.h"

#include <lantern/core/Text.h>
#include <lantern/object/detail/CanBeStored.h>

#include <algorithm>
#include <set>

namespace lantern::graphs
{
namespace
{
PinView ShowInput(const Input& input)
{
    PinView pin{input.name, false, input.type, NameType(input.type), ParseLink(input.given).has_value()};
    if (input.takesFraction && !pin.isLinked)
        pin.type = &GetType<double>();
    pin.hasLiteral = input.given && !pin.isLinked;
    if (pin.hasLiteral)
        pin.literal =
            input.given->AsString().starts_with("@@") ? Json(input.given->AsString().substr(1)) : *input.given;
    else if (input.unset == Input::Unset::Self)
        pin.literal = "Self";
    else if (input.showSkipped)
        pin.literal = input.showSkipped();
    else if (input.fallback.GetKind() != Json::Kind::Null || !input.type)
        pin.literal = input.fallback;
    else
        pin.literal = WriteZero(*input.type);
    return pin;
}

NodeView ShowNode(const Node& node, bool isEntered)
{
    NodeView view{node.id, node.title, node.tooltip, node.role};
    if (const Json* at = node.FindKey("At"); at && at->GetItems().size() == 2)
        view.at = Vec2(at->GetItems()[0].AsNumber(), at->GetItems()[1].AsNumber());
    if (const Json* comment = node.FindKey("Comment"); comment && !comment->AsString().empty())
        view.tooltip = comment->AsString();
    if (node.role == Node::Role::Step)
        view.inputs.push_back({"", true, nullptr, "flow", isEntered});
    for (const Input& input : node.inputs)
        view.inputs.push_back(ShowInput(input));
    for (const Flow& flow : node.flows)
        view.outputs.push_back({flow.name, true, nullptr, "flow", flow.next != nullptr});
    for (const Output& output : node.outputs)
        view.outputs.push_back({output.name, false, output.type, NameType(output.type), output.isUsed});
    for (const std::string_view key : node.settings)
        view.settings.push_back({std::string(key), node.FindKey(key) ? *node.FindKey(key) : Json()});
    for (const Problem& problem : node.problems)
        view.errors.push_back(problem.message);
    view.isLoose = node.isLoose;
    return view;
}

const PinView* FindPinView(std::span<const PinView> pins, std::string_view name)
{
    const auto found =
        std::ranges::find_if(pins, [&](const PinView& each) { return EqualsIgnoringCase(each.name, name); });
    return found == pins.end() ? nullptr : &*found;
}
}

struct GraphView::State
{
    State(const ClassRegistry& classes, std::string className, Json document)
        : draft(classes, std::move(className), std::move(document))
    {
        const Graph& graph = draft.GetGraph();
        std::set<const Node*> entered;
        for (const Node& node : graph.nodes)
        {
            for (const Flow& flow : node.flows)
                if (flow.next)
                {
                    entered.insert(flow.next);
                    wires.push_back({node.id, flow.name, flow.next->id, ""});
                }
            for (const Input& input : node.inputs)
                if (input.source && !input.name.empty())
                    wires.push_back(
                        {input.source->id, input.source->outputs[input.sourcePin].name, node.id, input.name});
        }
        for (const Node& node : graph.nodes)
            nodes.push_back(ShowNode(node, entered.contains(&node)));
        for (const Problem& problem : graph.problems)
            errors.push_back(problem.message);
    }

    Draft draft;
    std::vector<NodeView> nodes;
    std::vector<Wire> wires;
    std::vector<std::string> errors;
};

GraphView::GraphView(const ClassRegistry& classes, std::string className, Json document)
    : state_(std::make_unique<State>(classes, std::move(className), std::move(document)))
{
}

GraphView::~GraphView() = default;
GraphView::GraphView(GraphView&& other) noexcept = default;
GraphView& GraphView::operator=(GraphView&& other) noexcept = default;

std::span<const NodeView> GraphView::GetNodes() const
{
    return state_->nodes;
}

const NodeView* GraphView::FindNode(std::string_view id) const
{
    const Node* node = state_->draft.GetGraph().FindNode(id);
    return node ? &state_->nodes[node->index] : nullptr;
}

std::span<const Wire> GraphView::GetWires() const
{
    return state_->wires;
}

std::span<const std::string> GraphView::GetErrors() const
{
    return state_->errors;
}

bool GraphView::HasErrors() const
{
    return state_->draft.GetGraph().HasProblems();
}

Result<> GraphView::CheckLink(const Wire& wire) const
{
    const NodeView* from = FindNode(wire.fromNode);
    const NodeView* to = FindNode(wire.toNode);
    const PinView* output = from ? FindPinView(from->outputs, wire.fromPin) : nullptr;
    const PinView* input = to ? FindPinView(to->inputs, wire.toPin) : nullptr;
    if (!output || !input)
        return BadInput("a link goes from an output to an input");
    if (output->isFlow != input->isFlow)
        return BadInput("a flow and a value cannot be linked");
    if (from == to)
        return BadInput("a node cannot be linked to itself");
    if (input->isFlow)
        return {};

    // A link may change the types of its node's pins.
    const Draft& draft = state_->draft;
    const Draft linked(draft.classes, draft.name, Link(draft.document, wire));
    for (const Problem& problem : linked.GetGraph().FindNode(wire.toNode)->problems)
    {
        const PinView* pin = FindPinView(to->inputs, problem.pin);
        const bool breaksOtherLink =
            pin && !pin->isFlow && pin->isLinked && !std::ranges::contains(to->errors, problem.message);
        if (pin == input || breaksOtherLink)
            return BadInput("{}", problem.message);
    }
    return {};
}

std::vector<PaletteEntry> GraphView::ListPalette(std::span<const std::string> blueprints) const
{
    return ListPaletteOf(state_->draft.GetGraph(), blueprints);
}

const Type* GraphView::FindVariableType(std::string_view name) const
{
    const Property* variable = state_->draft.GetGraph().scope.GetSelf().FindProperty(name);
    return variable ? &variable->getType() : nullptr;
}

std::vector<std::string> GraphView::ListVariableTypes(std::span<const std::string> blueprints) const
{
    Scope& scope = state_->draft.GetGraph().scope;
    std::set<std::string> others(blueprints.begin(), blueprints.end());
    others.emplace(scope.GetSelf().GetName());
    for (const Class* type : scope.GetClasses().GetClasses())
        others.emplace(type->GetName());
    for (const auto& [lowerName, type] : scope.GetNamedTypes())
        if (detail::CanBeStored(*type) && !std::ranges::contains(Scope::ListBuiltInTypes(), type->name))
            others.emplace(type->name);
    std::vector<std::string> names(Scope::ListBuiltInTypes().begin(), Scope::ListBuiltInTypes().end());
    names.append_range(others);
    return names;
}
}

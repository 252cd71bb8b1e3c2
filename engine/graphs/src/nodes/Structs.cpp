// Nodes that put a vector, colour or struct together, and take one apart.
#include "src/Literals.h"
#include "src/NodeKinds.h"
#include "src/Values.h"
#include "src/nodes/Members.h"

namespace lantern::graphs
{
namespace
{
const Instruction* RunGetMember(const Instruction& op, Run& run)
{
    ReadMember(op.Get<Property>(), run.At(op.a), run.At(op.out));
    return op.Next();
}

const Instruction* RunSetMember(const Instruction& op, Run& run)
{
    WriteMember(op.Get<Property>(), run.At(op.out), run.At(op.a));
    return op.Next();
}

void EmitSplit(Emitter& out, const Node& node)
{
    const Operand whole = out.Read(node.inputs[0]);
    const std::span<const Property> members = GetMembers(*node.inputs[0].type);
    for (std::size_t pin = 0; pin < members.size(); ++pin)
    {
        if (!members[pin].getter)
            out.AliasOutput(node, pin, whole.Plus(members[pin].offset));
        else if (node.outputs[pin].isUsed)
            out.Add({.handler = RunGetMember, .out = out.GetOutput(node, pin), .a = whole, .data = &members[pin]});
    }
}

void DescribeSplit(Graph& graph, Node& node)
{
    const Type* whole = AddOpenInput(graph, node, "Value", "a vector, colour or struct",
                                     [](const Type& type) { return !GetMembers(type).empty(); });
    for (const Property& member : whole ? GetMembers(*whole) : std::span<const Property>())
        node.AddOutput(member.name, &member.getType());
    node.emit = EmitSplit;
}

// The members that are not given keep what the frame's constructor left.
void EmitMake(Emitter& out, const Node& node)
{
    const Operand whole = out.GetOutput(node, 0);
    for (const Input& input : node.inputs)
    {
        if (input.given && input.property->setter)
            out.Add({.handler = RunSetMember, .out = whole, .a = out.Read(input), .data = input.property});
        else if (input.given)
            out.AddCopy(*input.type, out.Read(input), *input.type, whole.Plus(input.property->offset));
    }
}
}

Result<> DescribeMake(Graph& graph, Node& node, std::string_view subject)
{
    const Type* type = LN_TRY(graph.scope.ParseType(subject));
    if (GetMembers(*type).empty())
        return BadInput("{} is no vector, colour or struct", NameType(type));
    node.title = "Make " + NameType(type);
    for (const Property& member : GetMembers(*type))
    {
        node.inputs.push_back({std::string(member.name), &member.getType(), Input::Unset::Skipped, &member});
        node.inputs.back().showSkipped = [type, &member] { return WriteHeld(member, BoxedValue(*type).Get()); };
    }
    node.AddOutput("Result", type);
    node.emit = EmitMake;
    return {};
}

void AddStructVerbs(std::vector<Verb>& verbs)
{
    verbs.push_back({"Split", "Structs", "The members of a vector, colour or struct", DescribeSplit});
}
}

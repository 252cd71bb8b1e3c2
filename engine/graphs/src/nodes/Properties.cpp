#include "src/NodeKinds.h"
#include "src/nodes/Members.h"

#include <lantern/core/Text.h>

namespace lantern::graphs
{
namespace
{
struct PropertyUse
{
    const Property* property = nullptr;
    Target target;
};

const Instruction* RunGetProperty(const Instruction& op, Run& run)
{
    const auto& use = op.Get<PropertyUse>();
    ReadMember(*use.property, &use.target.Get(run), run.At(op.out));
    return op.Next();
}

const Instruction* RunSetProperty(const Instruction& op, Run& run)
{
    const auto& use = op.Get<PropertyUse>();
    WriteMember(*use.property, &use.target.Get(run), run.At(op.a));
    return op.Next();
}

Result<const Property*> FindUsedProperty(Node& node, const MemberName& member)
{
    const Property* property = member.owner->FindProperty(member.name);
    if (property && !property->isPublic)
        return BadInput("the property {} of {} is private", property->name, member.owner->GetName());
    if (property && !property->getType().construct)
        return BadInput("only C++ can hold a {}", NameType(&property->getType()));
    if (property)
    {
        node.tooltip = property->comment;
        return property;
    }
    std::vector<std::string_view> known;
    for (const Property* each : member.owner->GetProperties())
        if (each->isPublic)
            known.push_back(each->name);
    return BadInput("{} has no variable or property '{:.60}'{}", member.owner->GetName(), member.name,
                    Suggest(member.name, known));
}
}

Result<> DescribeGet(Graph& graph, Node& node, std::string_view subject)
{
    const MemberName member = LN_TRY(MemberName::Read(graph, node, subject));
    const Property* property = LN_TRY(FindUsedProperty(node, member));
    node.title = property->name;
    member.AddTarget(graph, node);
    node.AddOutput("Value", &property->getType());
    node.emit = [property, hasTarget = member.hasTarget](Emitter& out, const Node& get) {
        const Target target = Target::Read(out, get, hasTarget);
        if (target.isSelf && !property->getter)
            out.AliasOutput(get, 0, {Operand::Self, property->offset});
        else
            out.Add({.handler = RunGetProperty,
                     .out = out.GetOutput(get, 0),
                     .data = out.Keep(PropertyUse{property, target})});
    };
    return {};
}

Result<> DescribeSet(Graph& graph, Node& node, std::string_view subject)
{
    const MemberName member = LN_TRY(MemberName::Read(graph, node, subject));
    const Property* property = LN_TRY(FindUsedProperty(node, member));
    node.SetRole(Node::Role::Step, {"Then"});
    node.title = Format("Set {}", property->name);
    member.AddTarget(graph, node);
    node.inputs.push_back({.name = "Value", .type = &property->getType(), .property = property});
    node.emit = [property, hasTarget = member.hasTarget](Emitter& out, const Node& set) {
        const Target target = Target::Read(out, set, hasTarget);
        const Input& input = set.inputs.back();
        const Operand value = out.Read(input);
        if (target.isSelf && !property->setter)
            out.AddCopy(*input.type, value, *input.type, {Operand::Self, property->offset});
        else
            out.Add({.handler = RunSetProperty, .a = value, .data = out.Keep(PropertyUse{property, target})});
        out.Follow(set.flows[0]);
    };
    return {};
}
}

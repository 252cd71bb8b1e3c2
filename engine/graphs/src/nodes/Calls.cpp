#include "src/NodeKinds.h"
#include "src/Values.h"
#include "src/nodes/Members.h"
#include "src/nodes/Signatures.h"

#include <lantern/core/Text.h>
#include <lantern/core/detail/Diagnostics.h>
#include <lantern/world/World.h>

#include <algorithm>

namespace lantern::graphs
{
namespace
{
struct CallPlan
{
    Callee callee;
    Target target;
    std::vector<Operand> arguments;
    bool catchesFailure = false;
};

bool IsMissing(const Parameter& parameter, const void* value)
{
    return parameter.getType().kind == Type::Kind::Class ? *static_cast<const Class* const*>(value) == nullptr
                                                         : ResolveHandle(value) == nullptr;
}

Result<> Invoke(const Callee& callee, Object* target, std::span<void* const> arguments, void* result)
{
    const detail::ForgivingActivity activity("a graph's call of", callee.name);
    if (callee.method)
        return callee.method->invoke(target, arguments.data(), result);
    callee.function->call(*target, arguments, result);
    return {};
}

// `out` is the result, and `a` the text of a failure.
const Instruction* RunCall(const Instruction& op, Run& run)
{
    const auto& plan = op.Get<CallPlan>();
    const Callee& callee = plan.callee;
    Object* target = callee.Is(detail::Method::Static) ? nullptr : &plan.target.Get(run);
    void* arguments[detail::CallValues::MaxParameters];
    for (std::size_t index = 0; index < plan.arguments.size(); ++index)
    {
        arguments[index] = run.At(plan.arguments[index]);
        if (callee.parameters[index].isRequired && IsMissing(callee.parameters[index], arguments[index]))
            throw Fault{Format("its {} is null, or has been destroyed", NameParameterPin(callee, index))};
    }
    Result<> outcome =
        Invoke(callee, target, {arguments, plan.arguments.size()}, callee.resultType ? run.At(op.out) : nullptr);
    Spend(1);
    if (outcome)
        return op.Next();
    if (!plan.catchesFailure)
        throw Fault{Format("{} failed: {}", callee.name, outcome.error().message)};
    run.At<std::string>(op.a) = std::move(outcome.error().message);
    return op.Jump();
}

/// The shortest form that takes every input that the node gives.
const Callee& ChooseForm(const Signature& signature, const Node& node)
{
    std::size_t needed = 0;
    for (std::size_t index = 0; index < signature.front().parameters.size(); ++index)
        if (node.FindGiven(NameParameterPin(signature.front(), index)))
            needed = index + 1;
    return *std::ranges::find_if(signature | std::views::reverse,
                                 [&](const Callee& each) { return each.parameters.size() >= needed; });
}

int RateSignature(Graph& graph, const Node& node, const Signature& signature)
{
    constexpr int Unknown = 10'000;
    constexpr int Mismatch = 1'000;
    const Callee& callee = ChooseForm(signature, node);
    int cost = Unknown * static_cast<int>(node.GetGivenInputs().size());
    for (std::size_t index = 0; index < callee.parameters.size(); ++index)
    {
        const std::string pin = NameParameterPin(callee, index);
        const Type* given = graph.FindGivenType(node, pin);
        cost += node.FindGiven(pin) ? -Unknown : 1;
        cost += given ? GetConversionCost(*given, callee.parameters[index].getType()).value_or(Mismatch) : 0;
    }
    return cost;
}

Result<Signature> ChooseSignature(Graph& graph, Node& node, std::span<const Signature> signatures)
{
    const Json* takes = signatures.size() > 1 || node.FindKey("Takes") ? node.ReadSetting("Takes") : nullptr;
    if (!takes && signatures.size() == 1)
        return signatures.front();
    if (!takes)
        return *std::ranges::min_element(signatures, {},
                                         [&](const Signature& each) { return RateSignature(graph, node, each); });
    std::vector<std::string> known;
    for (const Signature& signature : signatures)
    {
        const std::vector<std::string> types = ListParameterTypes(signature);
        if (takes->GetKind() == Json::Kind::Array &&
            std::ranges::equal(takes->GetItems(), types, EqualsIgnoringCase, &Json::AsString))
            return signature;
        known.push_back(Format("[{}]", Join(types, ", ")));
    }
    return BadInput("'Takes' must be a list of texts, one of {}", Join(known, " or "));
}

std::string SuggestFunction(std::string_view name, std::initializer_list<const Class*> classes)
{
    std::vector<std::string_view> known;
    for (const Class* type : classes)
        for (; type; type = type->GetParent())
            known.append_range(ListOwnFunctionNames(*type));
    return Suggest(name, known);
}

Input::Unset ChooseUnset(const Class& self, const Parameter& parameter)
{
    const Type& type = parameter.getType();
    if (!parameter.isRequired)
        return Input::Unset::Zero;
    if (type.kind == Type::Kind::Handle && &type.getBaseClass() == &ClassOf<World>())
        return Input::Unset::World;
    return type.kind == Type::Kind::Handle && IsKindOf(self, type.getBaseClass()) ? Input::Unset::Self
                                                                                  : Input::Unset::Refused;
}

/// What finds or makes an object of a class that it is given gives one of that class.
const Type* NarrowResult(Scope& scope, const Node& node, const Callee& callee)
{
    const Type& result = *callee.resultType;
    const Type& item = result.kind == Type::Kind::Array && !result.isOptional ? result.getItemType() : result;
    const Json* given = node.FindGiven("Type");
    const auto isClass = [](const Parameter& each) {
        return each.name == "type" && each.getType().kind == Type::Kind::Class;
    };
    if (item.kind != Type::Kind::Handle || !given || ParseLink(given) ||
        std::ranges::none_of(callee.parameters, isClass))
        return &result;
    const Result<const Class*> type = scope.FindClass(given->AsString());
    if (!type || !IsKindOf(**type, item.getBaseClass()))
        return &result;
    return &item == &result ? &scope.GetHandle(**type) : &scope.GetList(scope.GetHandle(**type));
}

void EmitCall(Emitter& out, const Node& node, const Callee& callee, bool hasTarget)
{
    CallPlan plan{callee, Target::Read(out, node, hasTarget)};
    std::size_t nextOutput = callee.resultType ? 1 : 0;
    for (std::size_t index = 0; index < callee.parameters.size(); ++index)
    {
        const Input& input = node.inputs[index + (hasTarget ? 1 : 0)];
        const Operand value = out.Read(input);
        // What it calls may change the variable meanwhile.
        const bool needsCopy =
            callee.parameters[index].isInOut || (value.base == Operand::Self && !IsPlain(*input.type));
        plan.arguments.push_back(callee.parameters[index].isInOut ? out.GetOutput(node, nextOutput++)
                                 : needsCopy                      ? out.AddTemporary(*input.type)
                                                                  : value);
        if (needsCopy)
            out.AddCopy(*input.type, value, *input.type, plan.arguments.back());
    }

    Instruction op{RunCall};
    const bool isNarrowed = callee.resultType && node.outputs[0].type != callee.resultType;
    if (callee.resultType)
        op.out = isNarrowed ? out.AddTemporary(*callee.resultType) : out.GetOutput(node, 0);
    const bool catchesFailure = plan.catchesFailure = callee.Is(detail::Method::CanFail) && node.flows[1].next;
    if (catchesFailure)
        op.a = out.GetOutput(node, node.outputs.size() - 1);
    op.data = out.Keep(std::move(plan));
    const std::size_t place = out.Add(op);
    if (isNarrowed)
        out.AddCopy(*callee.resultType, op.out, *node.outputs[0].type, out.GetOutput(node, 0));
    if (node.role == Node::Role::Step)
        out.Follow(node.flows[0]);
    if (!catchesFailure)
        return;
    out.AimHere(place);
    out.Follow(node.flows[1]);
}
}

Result<> DescribeCall(Graph& graph, Node& node, std::string_view subject)
{
    MemberName member = LN_TRY(MemberName::Read(graph, node, subject));
    const Class* library = member.hasTarget ? nullptr : graph.scope.GetClasses().Find("GameLibrary");
    std::vector<Signature> signatures = ListSignatures(*member.owner, member.name);
    if (signatures.empty() && library)
        signatures = ListSignatures(*library, member.name);
    if (signatures.empty())
        return BadInput("{} has no function '{:.60}'{}", member.owner->GetName(), member.name,
                        SuggestFunction(member.name, {member.owner, library}));

    const Signature signature = LN_TRY(ChooseSignature(graph, node, signatures));
    const Callee& whole = signature.front();
    const Callee callee = ChooseForm(signature, node);
    const Json* target = node.FindGiven("Target");
    if (callee.Is(detail::Method::Protected) && (!IsKindOf(graph.scope.GetSelf(), *member.owner) ||
                                                 (target && !EqualsIgnoringCase(target->AsString(), "Self"))))
        return BadInput("{} is protected, so a graph can call it only on its own object", callee.name);

    node.title = callee.name;
    node.tooltip = callee.comment;
    if (callee.IsQuery())
        node.SetRole(Node::Role::Value);
    else
        node.SetRole(Node::Role::Step, {"Then"});
    if (callee.Is(detail::Method::CanFail))
        node.flows.push_back({"Failed"});
    member.hasTarget &= !callee.Is(detail::Method::Static);
    member.AddTarget(graph, node);
    if (callee.resultType)
        node.AddOutput("Result", NarrowResult(graph.scope, node, callee));
    for (std::size_t index = 0; index < whole.parameters.size(); ++index)
    {
        const Parameter& parameter = whole.parameters[index];
        const bool isPassed = index < callee.parameters.size();
        node.inputs.push_back({NameParameterPin(whole, index), &parameter.getType(),
                               isPassed ? ChooseUnset(graph.scope.GetSelf(), parameter) : Input::Unset::Skipped});
        if (parameter.isInOut && isPassed)
            node.AddOutput(node.inputs.back().name, &parameter.getType());
    }
    if (callee.Is(detail::Method::CanFail))
        node.AddOutput("Error", &GetType<std::string>());
    node.emit = [callee, hasTarget = member.hasTarget](Emitter& out, const Node& call) {
        EmitCall(out, call, callee, hasTarget);
    };
    return {};
}
}

// Nodes that compare values of any type, and choose between them.
#include "src/Emitter.h"
#include "src/NodeKinds.h"
#include "src/Values.h"

namespace lantern::graphs
{
namespace
{
const Type* GuessType(const Json* literal)
{
    const std::size_t count = literal && literal->GetKind() == Json::Kind::Array ? literal->GetItems().size() : 0;
    if (count >= 2 && count <= 4)
        return count == 2 ? &GetType<Vec2>() : count == 3 ? &GetType<Vec3>() : &GetType<Vec4>();
    if (literal && literal->GetKind() == Json::Kind::Bool)
        return &GetType<bool>();
    if (literal && literal->GetKind() == Json::Kind::Integer)
        return &GetType<std::int32_t>();
    return literal && literal->GetKind() == Json::Kind::String ? &GetType<std::string>() : &GetType<float>();
}

const Type* JoinTypes(Scope& scope, const Type& first, const Type& second)
{
    if (first.getBaseClass && first.kind == second.kind)
    {
        const Class* base = &first.getBaseClass();
        while (!IsKindOf(second.getBaseClass(), *base))
            base = base->GetParent();
        return &scope.GetReference(first.kind, *base);
    }
    const int toFirst = GetConversionCost(second, first).value_or(CostOfText);
    const int toSecond = GetConversionCost(first, second).value_or(CostOfText);
    // Where only text would join them, the one that is no text is taken, for the other link to be refused.
    if (toFirst >= CostOfText && toSecond >= CostOfText)
        return first.kind == Type::Kind::String ? &second : &first;
    return toFirst <= toSecond ? &first : &second;
}

/// Adds the inputs A and B, of a type that suits both. Null where a mistake leaves it open.
const Type* AddPair(Graph& graph, Node& node)
{
    const Json* givenA = node.FindGiven("A");
    const Json* givenB = node.FindGiven("B");
    const Type* first = graph.FindGivenType(node, "A");
    const Type* second = graph.FindGivenType(node, "B");
    const Type* type = first && second ? JoinTypes(graph.scope, *first, *second) : first ? first : second;
    if ((ParseLink(givenA) && !first) || (ParseLink(givenB) && !second))
        type = nullptr;
    else if (!type)
        type = JoinTypes(graph.scope, *GuessType(givenA ? givenA : givenB), *GuessType(givenB ? givenB : givenA));
    else if (const Json* literal = first ? givenB : givenA;
             type->kind == Type::Kind::Integer && literal && literal->GetKind() == Json::Kind::Number)
        type = &GetType<double>();
    for (const char* name : {"A", "B"})
        node.inputs.push_back({.name = name, .type = type, .takesFraction = type && type->kind == Type::Kind::Integer});
    return type;
}

template <bool Wanted>
void DescribeEquality(Graph& graph, Node& node)
{
    AddPair(graph, node);
    node.AddOutput("Result", &GetType<bool>());
    node.emit = [](Emitter& out, const Node& test) {
        const auto compare = [](const Instruction& op, Run& run) {
            run.At<bool>(op.out) = AreEqual(op.Get<Type>(), run.At(op.a), run.At(op.b)) == Wanted;
            return op.Next();
        };
        out.Add({compare,
                 out.GetOutput(test, 0),
                 out.Read(test.inputs[0]),
                 out.Read(test.inputs[1]),
                 {},
                 test.inputs[0].type});
    };
}

/// Gives a node's output one of two inputs, and works out only that one.
void EmitChoice(Emitter& out, const Node& node, const Input& condition, const Input& ifTrue, const Input& ifFalse)
{
    const Type& type = *node.outputs[0].type;
    const auto give = [&](const Input& input) {
        out.Conditionally([&] { out.AddCopy(type, out.Read(input), type, out.GetOutput(node, 0)); });
    };
    const std::size_t otherwise = out.AddJumpUnless(out.Read(condition));
    give(ifTrue);
    const std::size_t done = out.AddJump();
    out.AimHere(otherwise);
    give(ifFalse);
    out.AimHere(done);
}

template <bool IsAnd>
void DescribeJunction(Graph&, Node& node)
{
    node.inputs = {{"A", &GetType<bool>()}, {"B", &GetType<bool>()}};
    node.AddOutput("Result", &GetType<bool>());
    node.emit = [](Emitter& out, const Node& junction) {
        EmitChoice(out, junction, junction.inputs[0], junction.inputs[IsAnd ? 1 : 0], junction.inputs[IsAnd ? 0 : 1]);
    };
}

void DescribeNot(Graph&, Node& node)
{
    node.inputs.push_back({"A", &GetType<bool>()});
    node.AddOutput("Result", &GetType<bool>());
    node.emit = [](Emitter& out, const Node& negation) {
        const auto negate = [](const Instruction& op, Run& run) {
            run.At<bool>(op.out) = !run.At<bool>(op.a);
            return op.Next();
        };
        out.Add({negate, out.GetOutput(negation, 0), out.Read(negation.inputs[0])});
    };
}

void DescribeSelect(Graph& graph, Node& node)
{
    node.inputs.push_back({"Condition", &GetType<bool>()});
    node.AddOutput("Result", AddPair(graph, node));
    node.emit = [](Emitter& out, const Node& select) {
        EmitChoice(out, select, select.inputs[0], select.inputs[1], select.inputs[2]);
    };
}
}

void AddLogicVerbs(std::vector<Verb>& verbs)
{
    verbs.insert(verbs.end(), {{"Equal", "Logic", "A == B, for any type", DescribeEquality<true>},
                               {"NotEqual", "Logic", "A != B, for any type", DescribeEquality<false>},
                               {"And", "Logic", "B is worked out only if A is true", DescribeJunction<true>},
                               {"Or", "Logic", "B is worked out only if A is false", DescribeJunction<false>},
                               {"Not", "Logic", "True if A is false", DescribeNot},
                               {"Select", "Logic", "A if the condition holds, and otherwise B", DescribeSelect}});
}
}

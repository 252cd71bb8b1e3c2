// Nodes that steer the flow.
#include "src/Emitter.h"
#include "src/NodeKinds.h"
#include "src/Values.h"

#include <lantern/core/Text.h>
#include <lantern/world/World.h>

namespace lantern::graphs
{
namespace
{
void DescribeBranch(Graph&, Node& node)
{
    node.SetRole(Node::Role::Step, {"True", "False"});
    node.inputs.push_back({"Condition", &GetType<bool>()});
    node.emit = [](Emitter& out, const Node& branch) {
        const std::size_t otherwise = out.AddJumpUnless(out.Read(branch.inputs[0]));
        out.Follow(branch.flows[0]);
        out.AimHere(otherwise);
        out.Follow(branch.flows[1]);
    };
}

const Instruction* RunComeBack(const Instruction& op, Run& run)
{
    run.Push(op.Jump(), nullptr);
    return op.Next();
}

void DescribeSequence(Graph&, Node& node)
{
    constexpr int MostFlows = 32;
    // There is always one more to link.
    int count = 2;
    for (int number = 2; number < MostFlows; ++number)
        count = node.FindKey(Format("Then{}", number)) ? number + 1 : count;
    node.SetRole(Node::Role::Step);
    for (int number = 1; number <= (node.FindKey(Format("Then{}", MostFlows)) ? MostFlows : count); ++number)
        node.flows.push_back({Format("Then{}", number)});
    node.emit = [](Emitter& out, const Node& sequence) {
        std::span<const Flow> flows = sequence.flows;
        while (flows.size() > 1 && !flows.back().next)
            flows = flows.first(flows.size() - 1);
        for (const Flow& flow : flows.first(flows.size() - 1))
        {
            const std::size_t next = out.Add({RunComeBack});
            out.Follow(flow);
            out.AimHere(next);
        }
        out.Follow(flows.back());
    };
}

// Its data is how far back the loop's test starts.
const Instruction* RunLoop(const Instruction& op, Run& run)
{
    if (!run.At<bool>(op.a))
        return op.Jump();
    run.Push(&op - op.Get<std::size_t>(), &op);
    return op.Next();
}

/// `emitTest` writes what runs before each turn, and gives whether there is one.
void EmitLoop(Emitter& out, const Node& loop, FunctionRef<Operand()> emitTest)
{
    const std::size_t start = out.GetPlace();
    const Operand goesOn = emitTest();
    const std::size_t exit = out.Add({.handler = RunLoop, .a = goesOn, .data = out.Keep(out.GetPlace() - start)});
    out.Follow(loop.flows[0]);
    out.AimHere(exit);
    out.Follow(loop.flows[1]);
}

void DescribeWhile(Graph&, Node& node)
{
    node.SetRole(Node::Role::Step, {"Body", "Then"});
    node.inputs.push_back({"Condition", &GetType<bool>()});
    node.emit = [](Emitter& out, const Node& loop) { EmitLoop(out, loop, [&] { return out.Read(loop.inputs[0]); }); };
}

const Instruction* RunCountOn(const Instruction& op, Run& run)
{
    auto& left = run.At<std::int32_t>(op.a);
    run.At<bool>(op.out) = left > 0;
    if (left <= 0)
        return op.Next();
    --left;
    run.At<std::uint32_t>(op.c) = run.At<std::uint32_t>(op.b)++;
    return op.Next();
}

void DescribeFor(Graph&, Node& node)
{
    node.SetRole(Node::Role::Step, {"Body", "Then"});
    node.inputs = {{"Count", &GetType<std::int32_t>()}, {"First", &GetType<std::int32_t>()}};
    node.AddOutput("Index", &GetType<std::int32_t>());
    node.emit = [](Emitter& out, const Node& loop) {
        const Instruction step{RunCountOn, out.AddTemporary(GetType<bool>()), out.ReadCopy(loop.inputs[0]),
                               out.ReadCopy(loop.inputs[1]), out.GetOutput(loop, 0)};
        EmitLoop(out, loop, [&] {
            out.Add(step);
            return step.out;
        });
    };
}

/// A container can only be visited whole, so the places of its items are noted first.
struct Cursor
{
    std::vector<std::pair<std::string, const void*>> items;
    std::size_t next = 0;
};

const Instruction* RunOpenCursor(const Instruction& op, Run& run)
{
    auto& cursor = run.At<Cursor>(op.out) = {};
    op.Get<Type>().container->forEach(
        run.At(op.a), [&](std::string_view key, const void* item) { cursor.items.emplace_back(key, item); });
    return op.Next();
}

struct ItemOutputs
{
    const Type* type = nullptr;
    Operand item;
    Operand index;
    std::optional<Operand> key;
};

const Instruction* RunNextItem(const Instruction& op, Run& run)
{
    auto& cursor = run.At<Cursor>(op.a);
    run.At<bool>(op.out) = cursor.next < cursor.items.size();
    if (cursor.next == cursor.items.size())
        return op.Next();
    const auto& outputs = op.Get<ItemOutputs>();
    Convert(*outputs.type, cursor.items[cursor.next].second, *outputs.type, run.At(outputs.item));
    if (outputs.key)
        run.At<std::string>(*outputs.key) = cursor.items[cursor.next].first;
    run.At<std::int32_t>(outputs.index) = static_cast<std::int32_t>(cursor.next++);
    return op.Next();
}

void EmitForEach(Emitter& out, const Node& loop)
{
    static constexpr Type CursorType = detail::WithLifecycle<Cursor>({Type::Kind::Struct, "Cursor", sizeof(Cursor)});
    const Type& list = *loop.inputs[0].type;
    const Operand cursor = out.AddTemporary(CursorType);
    out.Add({.handler = RunOpenCursor, .out = cursor, .a = out.ReadCopy(loop.inputs[0]), .data = &list});
    const ItemOutputs outputs{&list.getItemType(), out.GetOutput(loop, 0), out.GetOutput(loop, 1),
                              list.kind == Type::Kind::Map ? std::optional(out.GetOutput(loop, 2)) : std::nullopt};
    EmitLoop(out, loop, [&] {
        const Operand goesOn = out.AddTemporary(GetType<bool>());
        out.Add({.handler = RunNextItem, .out = goesOn, .a = cursor, .data = out.Keep(outputs)});
        return goesOn;
    });
}

void DescribeForEach(Graph& graph, Node& node)
{
    node.SetRole(Node::Role::Step, {"Body", "Then"});
    const Type* list = AddOpenInput(graph, node, "List", "a list or a map",
                                    [](const Type& type) { return type.container != nullptr; });
    node.AddOutput("Item", list ? &list->getItemType() : nullptr);
    node.AddOutput("Index", &GetType<std::int32_t>());
    if (list && list->kind == Type::Kind::Map)
        node.AddOutput("Key", &GetType<std::string>());
    node.emit = EmitForEach;
}

void DescribeBreak(Graph&, Node& node)
{
    node.SetRole(Node::Role::Step);
    node.emit = [](Emitter& out, const Node&) {
        out.Add({[](const Instruction&, Run& run) { return run.LeaveLoop(); }});
    };
}

const Instruction* RunDelay(const Instruction& op, Run& run)
{
    // What is in no world, as a GameInstance is, waits on the engine's clock.
    const Services& services = run.GetSelf().GetServices();
    auto* world = services.Find<World>();
    TimerManager* timers = world ? &world->GetTimers() : services.Find<TimerManager>();
    if (!timers)
        throw Fault{"this object is in no game, so it cannot wait"};
    const double seconds = run.At<double>(op.a);
    if (std::isnan(seconds))
        throw Fault{"its Seconds are not a number"};
    timers->SetTimer(run.GetSelf(), std::max(seconds, 0.0), run.Suspend(op.Next()));
    return nullptr;
}

void DescribeDelay(Graph&, Node& node)
{
    node.SetRole(Node::Role::Step, {"Then"});
    node.inputs.push_back({"Seconds", &GetType<double>()});
    node.waits = true;
    node.emit = [](Emitter& out, const Node& delay) {
        out.Add({.handler = RunDelay, .a = out.Read(delay.inputs[0])});
        out.Follow(delay.flows[0]);
    };
}

const Instruction* RunUnwrap(const Instruction& op, Run& run)
{
    const Type& item = op.Get<Type>().getItemType();
    const Instruction* next = op.Next();
    op.Get<Type>().container->forEach(run.At(op.a), [&](std::string_view, const void* value) {
        Convert(item, value, item, run.At(op.out));
        next = op.Jump();
    });
    return next;
}

void DescribeUnwrap(Graph& graph, Node& node)
{
    node.SetRole(Node::Role::Step, {"Then", "Empty"});
    const Type* optional = AddOpenInput(graph, node, "Optional", "a value that may be missing",
                                        [](const Type& type) { return type.isOptional; });
    node.AddOutput("Value", optional ? &optional->getItemType() : nullptr);
    node.emit = [optional](Emitter& out, const Node& unwrap) {
        const std::size_t found = out.Add(
            {.handler = RunUnwrap, .out = out.GetOutput(unwrap, 0), .a = out.Read(unwrap.inputs[0]), .data = optional});
        out.Follow(unwrap.flows[1]);
        out.AimHere(found);
        out.Follow(unwrap.flows[0]);
    };
}
}

void AddFlowVerbs(std::vector<Verb>& verbs)
{
    verbs.insert(
        verbs.end(),
        {{"Branch", "Flow", "Goes one way if the condition holds, and otherwise the other", DescribeBranch},
         {"Sequence", "Flow", "Runs each flow to its end, in order", DescribeSequence},
         {"For", "Flow", "Runs Body so many times, counting up from First", DescribeFor},
         {"ForEach", "Flow", "Runs Body for each item that a list has now", DescribeForEach},
         {"While", "Flow", "Runs Body for as long as the condition holds", DescribeWhile},
         {"Break", "Flow", "Leaves the innermost loop", DescribeBreak},
         {"Delay", "Flow", "Lets this run of the event wait for seconds of play", DescribeDelay},
         {"Unwrap", "Flow", "Goes on with a value that may be missing, such as the hit of a Raycast", DescribeUnwrap}});
}
}

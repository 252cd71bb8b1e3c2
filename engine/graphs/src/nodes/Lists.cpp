// A list can only be visited whole, so each of these takes time by its length.
#include "src/Emitter.h"
#include "src/NodeKinds.h"
#include "src/Values.h"

namespace lantern::graphs
{
namespace
{
/// Visits the list that is the instruction's first operand, and gives its length.
std::int32_t VisitItems(const Instruction& op, const Run& run,
                        FunctionRef<void(std::int32_t index, const void* item)> visit)
{
    std::int32_t count = 0;
    op.Get<Type>().container->forEach(run.At(op.a), [&](std::string_view, const void* item) { visit(count++, item); });
    SpendOnItems(count);
    return count;
}

void CheckIndex(std::int32_t index, std::int32_t count)
{
    if (index < 0 || index >= count)
        throw Fault{Format("there is no item {} in a list of {}", index, count)};
}

void AppendItem(const Type& list, void* items, const void* item)
{
    Convert(list.getItemType(), item, list.getItemType(), list.container->add(items, {}));
}

const Instruction* RunCount(const Instruction& op, Run& run)
{
    run.At<std::int32_t>(op.out) = VisitItems(op, run, [](std::int32_t, const void*) {});
    return op.Next();
}

const Instruction* RunItem(const Instruction& op, Run& run)
{
    const Type& type = op.Get<Type>().getItemType();
    const std::int32_t wanted = run.At<std::int32_t>(op.b);
    CheckIndex(wanted, VisitItems(op, run, [&](std::int32_t index, const void* item) {
                   if (index == wanted)
                       Convert(type, item, type, run.At(op.out));
               }));
    return op.Next();
}

const Instruction* RunIndexOf(const Instruction& op, Run& run)
{
    auto& found = run.At<std::int32_t>(op.out) = -1;
    VisitItems(op, run, [&](std::int32_t index, const void* item) {
        if (found < 0 && AreEqual(op.Get<Type>().getItemType(), item, run.At(op.b)))
            found = index;
    });
    return op.Next();
}

const Instruction* RunAppend(const Instruction& op, Run& run)
{
    const auto& list = op.Get<Type>();
    Convert(list, run.At(op.a), list, run.At(op.out));
    AppendItem(list, run.At(op.out), run.At(op.b));
    return op.Next();
}

const Instruction* RunRemoveAt(const Instruction& op, Run& run)
{
    const auto& list = op.Get<Type>();
    const std::int32_t unwanted = run.At<std::int32_t>(op.b);
    list.container->clear(run.At(op.out));
    CheckIndex(unwanted, VisitItems(op, run, [&](std::int32_t index, const void* item) {
                   if (index != unwanted)
                       AppendItem(list, run.At(op.out), item);
               }));
    return op.Next();
}

enum class ListPin : std::uint8_t
{
    None,
    Index,
    Item,
    List,
};

Verb MakeListVerb(std::string_view name, std::string_view tooltip, ListPin second, ListPin result,
                  Instruction::Handler handler)
{
    return {name, "Lists", tooltip, [=](Graph& graph, Node& node) {
                const Type* list = AddOpenInput(graph, node, "List", "a list", [](const Type& type) {
                    return type.kind == Type::Kind::Array && !type.isOptional;
                });
                const auto getType = [&](ListPin pin) {
                    return pin == ListPin::Index          ? &GetType<std::int32_t>()
                           : pin == ListPin::Item && list ? &list->getItemType()
                                                          : list;
                };
                if (second != ListPin::None)
                    node.inputs.push_back({second == ListPin::Index ? "Index" : "Item", getType(second)});
                node.AddOutput("Result", getType(result));
                node.emit = [=](Emitter& out, const Node& value) {
                    out.Add({handler,
                             out.GetOutput(value, 0),
                             out.Read(value.inputs[0]),
                             second == ListPin::None ? Operand() : out.Read(value.inputs[1]),
                             {},
                             list});
                };
            }};
}
}

void AddListVerbs(std::vector<Verb>& verbs)
{
    using enum ListPin;
    verbs.insert(verbs.end(),
                 {MakeListVerb("Count", "How many items a list has", None, Index, RunCount),
                  MakeListVerb("Item", "One item of a list, counting from 0", Index, Item, RunItem),
                  MakeListVerb("IndexOf", "Where an item first is in a list, or -1", Item, Index, RunIndexOf),
                  MakeListVerb("Append", "A new list, with one more item at its end", Item, List, RunAppend),
                  MakeListVerb("RemoveAt", "A new list, without one item", Index, List, RunRemoveAt)});
}
}

// Nodes that name, test and make objects.
#include "src/Literals.h"
#include "src/NodeKinds.h"
#include "src/Values.h"
#include "src/nodes/Members.h"

#include <lantern/core/Text.h>
#include <lantern/core/detail/Diagnostics.h>
#include <lantern/core/detail/JsonMember.h>
#include <lantern/world/Actor.h>
#include <lantern/world/World.h>

#include <algorithm>

namespace lantern::graphs
{
namespace
{
const Instruction* RunIsValid(const Instruction& op, Run& run)
{
    run.At<bool>(op.out) = ResolveHandle(run.At(op.a)) != nullptr;
    return op.Next();
}

const Instruction* RunCast(const Instruction& op, Run& run)
{
    const Object* object = ResolveHandle(run.At(op.a));
    const bool fits = object && object->GetClass().IsChildOf(op.Get<Class>());
    run.At<Handle<Object>>(op.out) = fits ? object : nullptr;
    return fits ? op.Jump() : op.Next();
}

/// An empty name is the object itself.
void DescribeOwnPart(Node& node, const Type& type, Name component)
{
    node.AddOutput("Object", &type);
    node.emit = [component](Emitter& out, const Node& value) {
        out.AliasOutput(
            value, 0, out.Read({.type = value.outputs[0].type, .component = component, .isSelf = component.IsEmpty()}));
    };
}

struct SpawnPlan
{
    Operand type;
    Operand location;
    Operand rotation;
    Operand scale;
    Operand owner;
    std::vector<std::pair<const Property*, Operand>> properties;
};

const Instruction* RunSpawn(const Instruction& op, Run& run)
{
    constexpr int Steps = 10;
    const auto& plan = op.Get<SpawnPlan>();
    const Class* type = run.At<const Class*>(plan.type);
    auto* world = run.GetSelf().GetServices().Find<World>();
    if (!type || type->IsAbstract())
        throw Fault{"its Class is null or abstract"};
    if (!world)
        throw Fault{"this object is in no world"};
    Actor* actor = nullptr;
    {
        const detail::ForgivingActivity activity("a graph's spawn of", type->GetName());
        const Transform place{run.At<Vec3>(plan.location), run.At<Quat>(plan.rotation), run.At<Vec3>(plan.scale)};
        actor = world->SpawnActorDeferred<Actor>(*type, place, run.At<Handle<Actor>>(plan.owner).Get());
        for (const auto& [property, value] : actor ? std::span(plan.properties) : std::span(plan.properties).first(0))
            WriteMember(*property, actor, run.At(value));
        if (actor)
            actor->FinishSpawning();
    }
    run.At<Handle<Actor>>(op.out) = actor;
    Spend(Steps);
    return op.Next();
}

void EmitSpawn(Emitter& out, const Node& node)
{
    const auto read = [&](std::size_t pin) { return out.Read(node.inputs[pin]); };
    SpawnPlan plan{read(0), read(1), read(2), read(3), read(4)};
    for (const Input& input : node.inputs)
        if (input.property && input.given)
            plan.properties.emplace_back(input.property, out.Read(input));
    out.Add({.handler = RunSpawn, .out = out.GetOutput(node, 0), .data = out.Keep(std::move(plan))});
    out.Follow(node.flows[0]);
}

Json ShowSpawnedValue(const Graph& graph, const Node& node, const Class& base, const Property& property)
{
    const Input& chosen = node.inputs[0];
    const Class* named = chosen.constant ? *static_cast<const Class* const*>(chosen.constant) : nullptr;
    const Class& type = named && named->IsChildOf(base) ? *named : base;
    // A class that is being edited is made without its file's defaults.
    const Json* edited = detail::GetMember(graph.GetDocument(), "Defaults").Find(property.name);
    if (edited && &type == &graph.scope.GetSelf())
        return *edited;
    return type.IsAbstract() ? WriteZero(property.getType()) : WriteHeld(property, &type.GetDefaults());
}
}

Result<> DescribeComponent(Graph& graph, Node& node, std::string_view subject)
{
    const Scope::Component component = LN_TRY(graph.scope.FindComponent(subject));
    node.title = component.name.GetText();
    DescribeOwnPart(node, graph.scope.GetHandle(*component.type), component.name);
    return {};
}

Result<> DescribeCast(Graph& graph, Node& node, std::string_view subject)
{
    const Class* type = LN_TRY(graph.scope.FindClass(subject));
    node.SetRole(Node::Role::Step, {"Then", "Failed"});
    node.title = Format("Cast to {}", type->GetName());
    node.inputs.push_back({"Object", &GetType<Handle<Object>>(), Input::Unset::Refused});
    node.AddOutput("Result", &graph.scope.GetHandle(*type));
    node.emit = [type](Emitter& out, const Node& cast) {
        const std::size_t fits =
            out.Add({.handler = RunCast, .out = out.GetOutput(cast, 0), .a = out.Read(cast.inputs[0]), .data = type});
        out.Follow(cast.flows[1]);
        out.AimHere(fits);
        out.Follow(cast.flows[0]);
    };
    return {};
}

Result<> DescribeSpawn(Graph& graph, Node& node, std::string_view subject)
{
    const Class& type = *LN_TRY(graph.scope.FindClass(subject));
    if (!type.IsChildOf(ClassOf<Actor>()))
        return BadInput("{} is not a kind of Actor", type.GetName());
    node.SetRole(Node::Role::Step, {"Then"});
    node.title = Format("Spawn {}", type.GetName());
    Json ones = Json::Array();
    for (int axis = 0; axis < 3; ++axis)
        ones.Add(1);
    node.inputs = {{.name = "Class",
                    .type = &graph.scope.GetReference(Type::Kind::Class, type),
                    .unset = type.IsAbstract() ? Input::Unset::Refused : Input::Unset::Zero,
                    .fallback = type.IsAbstract() ? Json() : Json(type.GetName())},
                   {"Location", &GetType<Vec3>()},
                   {"Rotation", &GetType<Quat>()},
                   {.name = "Scale", .type = &GetType<Vec3>(), .fallback = ones},
                   {"Owner", &GetType<Handle<Actor>>()}};
    for (const Property* property : type.GetProperties())
    {
        const auto isNamesake = [&](const Input& each) { return EqualsIgnoringCase(each.name, property->name); };
        if (!property->isEditable || !property->getType().construct || std::ranges::any_of(node.inputs, isNamesake))
            continue;
        node.inputs.push_back({std::string(property->name), &property->getType(), Input::Unset::Skipped, property});
        node.inputs.back().showSkipped = [&graph, &node, &type, property] {
            return ShowSpawnedValue(graph, node, type, *property);
        };
    }
    node.AddOutput("Result", &graph.scope.GetHandle(type));
    node.emit = EmitSpawn;
    return {};
}

void AddObjectVerbs(std::vector<Verb>& verbs)
{
    verbs.push_back({"Self", "Objects", "The object that runs this graph", [](Graph& graph, Node& node) {
                         DescribeOwnPart(node, graph.scope.GetHandle(graph.scope.GetSelf()), {});
                     }});
    verbs.push_back({"IsValid", "Objects", "False for null, and for what has been destroyed", [](Graph&, Node& node) {
                         node.inputs.push_back({"Object", &GetType<Handle<Object>>(), Input::Unset::Refused});
                         node.AddOutput("Result", &GetType<bool>());
                         node.emit = [](Emitter& out, const Node& test) {
                             out.Add({RunIsValid, out.GetOutput(test, 0), out.Read(test.inputs[0])});
                         };
                     }});
}
}

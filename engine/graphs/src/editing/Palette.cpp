#include "src/editing/Palette.h"

#include "src/NodeKinds.h"
#include "src/Variables.h"
#include "src/nodes/Members.h"
#include "src/nodes/Signatures.h"

#include <lantern/core/Text.h>
#include <lantern/world/Actor.h>

#include <algorithm>
#include <set>

namespace lantern::graphs
{
namespace
{
class Palette
{
public:
    explicit Palette(Graph& graph) : graph_(graph), self_(graph.scope.GetSelf()) {}

    void AddEvents()
    {
        for (const std::string_view name : detail::GetNativeClass(self_).GetDescription().methods->hooks)
        {
            const auto isTaken = [&](const HookPlan& plan) { return plan.name == name && plan.eventNode; };
            if (const detail::Method* hook = FindHook(self_, name); hook && std::ranges::none_of(graph_.hooks, isTaken))
                Add(name, "Events", hook->comment, "Event", name);
        }
        for (const detail::Event* event : ListDelegates(self_))
            if (FindHook(self_, "BeginPlay"))
                Add(event->name, "Events", event->comment, "Event", event->name);
        for (const Scope::Component& component : graph_.scope.GetComponents())
            for (const detail::Event* event : ListDelegates(*component.type))
                Add(Format("{} ({})", event->name, component.name), "Events", event->comment, "Event", event->name)
                    .Add("Of", component.name.GetText());
        if (FindHook(self_, "OnAction"))
            Add("Input action", "Events", "An action of an .linput file is pressed or released", "Action", "");
        for (const detail::RuntimeMembers::Value& variable : graph_.members.properties)
            if (variable.isReplicated && !variable.onChangeId)
                Add("OnChange " + variable.name, "Events", variable.comment, "OnChange", variable.name);

        std::string free = "NewEvent";
        for (int number = 2; self_.FindFunction(free); ++number)
            free = Format("NewEvent{}", number);
        Add("Custom event", "Events", "Runs when it is called", "Custom", free);
        for (const std::string_view target : {"Server", "Client", "Multicast"})
            if (IsActorOrComponent(self_))
                Add(Format("Custom event ({})", target), "Events", "Runs there when it is called", "Custom", free)
                    .Add("RunsOn", target);
        for (const Node& node : graph_.nodes)
            if (node.resultType || node.canRefuse)
                Add("Return from " + node.id, "Flow", "Ends the event, with its answer", "Return", node.id);
    }

    void AddBuiltIn()
    {
        for (const Verb& verb : GetVerbs())
            Add(verb.name, verb.category, verb.tooltip, "Do", verb.name);
        Add("Format", "Text", "Text with an input for each name in braces", "Format", "{A}");
        for (const std::string_view name : {"Vec2", "Vec3", "Vec4", "Color"})
            Add(Format("Make {}", name), "Structs", "", "Make", name);
        for (const auto& [lowerName, type] : graph_.scope.GetNamedTypes())
            if (type->kind == Type::Kind::Struct && !type->properties.empty() &&
                !graph_.scope.GetClasses().Find(type->name))
                Add(Format("Make {}", type->name), "Structs", "", "Make", type->name);
        for (const Scope::Component& component : graph_.scope.GetComponents())
            Add(component.name.GetText(), "Components", component.type->GetName(), "Component",
                component.name.GetText());
    }

    /// With its parents.
    void AddClass(const Class& type)
    {
        if (!classNames_.emplace(type.GetName()).second)
            return;
        if (type.GetParent())
            AddClass(*type.GetParent());
        AddCastAndSpawn(type.GetName(), type.GetComment(), type.IsChildOf(ClassOf<Actor>()));
        const bool isOwn = &type == &self_;
        const auto qualify = [&](std::string_view member) {
            return isOwn ? std::string(member) : Format("{}.{}", type.GetName(), member);
        };
        const detail::ClassDescription& own = type.GetDescription();
        for (const Property& property : own.properties)
            for (const std::string_view verb : {"Get", "Set"})
                if (property.isPublic && property.getType().construct)
                    Add(Format("{} {}", verb, property.name), isOwn ? "Variables" : type.GetName(), property.comment,
                        verb, qualify(property.name));
        for (const detail::Event& event : own.methods ? own.methods->events : std::span<const detail::Event>())
            Add(Format("Listen to {}", event.name), type.GetName(), event.comment, "Listen", qualify(event.name));
        for (const std::string_view name : ListOwnFunctionNames(type))
            AddCalls(type, name, qualify(name));
    }

    void AddBlueprint(const std::string& name)
    {
        if (classNames_.insert(name).second)
            AddCastAndSpawn(name, "", true);
    }

    std::vector<PaletteEntry> Take()
    {
        std::ranges::stable_sort(entries_, {},
                                 [](const PaletteEntry& each) { return std::tie(each.category, each.title); });
        return std::move(entries_);
    }

private:
    Json& Add(std::string_view title, std::string_view category, std::string_view tooltip, std::string_view key,
              std::string_view subject)
    {
        Json& node =
            entries_.emplace_back(std::string(title), std::string(category), std::string(tooltip), Json::Object()).node;
        node.Add(std::string(key), subject);
        return node;
    }

    void AddCastAndSpawn(std::string_view name, std::string_view comment, bool maySpawn)
    {
        Add(Format("Cast to {}", name), "Casts", comment, "Cast", name);
        if (maySpawn)
            Add(Format("Spawn {}", name), "Spawning", comment, "Spawn", name);
    }

    void AddCalls(const Class& type, std::string_view name, const std::string& subject)
    {
        const std::vector<Signature> signatures = ListSignatures(type, name);
        for (const Signature& signature : signatures)
        {
            const Callee& callee = signature.front();
            if (callee.Is(detail::Method::Protected) && !IsKindOf(self_, type))
                continue;
            const std::vector<std::string> types = ListParameterTypes(signature);
            const bool isOverloaded = signatures.size() > 1;
            Json& node = Add(isOverloaded ? Format("{} ({})", name, Join(types, ", ")) : std::string(name),
                             type.GetName(), callee.comment, "Call", subject);
            if (!isOverloaded)
                continue;
            Json& takes = node.Add("Takes", Json::Array());
            for (const std::string& each : types)
                takes.Add(each);
        }
    }

    Graph& graph_;
    const Class& self_;
    std::set<std::string> classNames_;
    std::vector<PaletteEntry> entries_;
};
}

std::vector<PaletteEntry> ListPaletteOf(Graph& graph, std::span<const std::string> blueprints)
{
    Palette palette(graph);
    palette.AddEvents();
    palette.AddBuiltIn();
    palette.AddClass(graph.scope.GetSelf());
    for (const Class* type : graph.scope.GetClasses().GetClasses())
        palette.AddClass(*type);
    // The members of another Blueprint are offered once the graph has one of its objects.
    for (const Node& node : graph.nodes)
        for (const Output& output : node.outputs)
            if (output.type && output.type->kind == Type::Kind::Handle)
                palette.AddClass(output.type->getBaseClass());
    for (const std::string& name : blueprints)
        palette.AddBlueprint(name);
    return palette.Take();
}
}

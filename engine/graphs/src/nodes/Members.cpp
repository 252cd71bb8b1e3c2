#include "src/nodes/Members.h"

#include "src/Values.h"

#include <lantern/core/Text.h>
#include <lantern/core/detail/Diagnostics.h>

namespace lantern::graphs
{
const detail::Method* FindHook(const Class& type, std::string_view name)
{
    for (const std::string_view hook : detail::GetNativeClass(type).GetDescription().methods->hooks)
        if (EqualsIgnoringCase(hook, name))
            return detail::RuntimeClass::FindHook(type, hook);
    return nullptr;
}

std::vector<const detail::Event*> ListDelegates(const Class& type)
{
    std::vector<const detail::Event*> all;
    for (const Class* each = &detail::GetNativeClass(type); each; each = each->GetParent())
        for (const detail::Event& event : each->GetDescription().methods->events)
            all.push_back(&event);
    return all;
}

Result<MemberName> MemberName::Read(Graph& graph, const Node& node, std::string_view subject)
{
    if (const std::size_t dot = subject.rfind('.'); dot != std::string_view::npos)
        return MemberName{LN_TRY(graph.scope.FindClass(subject.substr(0, dot))), subject.substr(dot + 1), true};
    if (!node.FindGiven("Target"))
        return MemberName{&graph.scope.GetSelf(), subject};
    const Type* target = graph.FindGivenType(node, "Target");
    if (!target || target->kind != Type::Kind::Handle)
        return BadInput(R"('Target' must be an object, for '{:.60}' to be looked for in its class)", subject);
    return MemberName{&graph.scope.GetClassOf(*target), subject, true};
}

void MemberName::AddTarget(Graph& graph, Node& node) const
{
    if (hasTarget)
        node.inputs.push_back({"Target", &graph.scope.GetHandle(*owner),
                               IsKindOf(graph.scope.GetSelf(), *owner) ? Input::Unset::Self : Input::Unset::Refused});
}

Target Target::Read(Emitter& out, const Node& node, bool hasTarget)
{
    return !hasTarget || node.inputs[0].isSelf ? Target() : Target{false, out.Read(node.inputs[0])};
}

Object& Target::Get(const Run& run) const
{
    // An object that has destroyed itself lasts to the end of the stage, as it does for C++.
    Object* object = isSelf ? &run.GetSelf() : ResolveHandle(run.At(handle));
    if (!object)
        throw Fault{"its Target is null, or has been destroyed"};
    detail::CheckMayRead(object);
    return *object;
}

void ReadMember(const Property& property, const void* holder, void* value)
{
    const detail::ForgivingActivity activity("a graph's use of", property.name);
    property.Inspect(holder, [&](const void* held) { Convert(property.getType(), held, property.getType(), value); });
}

void WriteMember(const Property& property, void* holder, const void* value)
{
    const detail::ForgivingActivity activity("a graph's use of", property.name);
    property.Change(holder, [&](void* held) { Convert(property.getType(), value, property.getType(), held); });
}
}

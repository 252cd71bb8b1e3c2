// Changes to a document. A Json cannot be altered, so each makes the objects on its way anew.
#include "src/NodeKinds.h"

#include <lantern/core/Text.h>
#include <lantern/core/detail/JsonMember.h>
#include <lantern/world/detail/Blueprints.h>

#include <cctype>
#include <cmath>

namespace lantern::graphs
{
namespace
{
using detail::GetMember;

/// A member keeps its place. Null takes it away.
Json WithMember(const Json& object, std::string_view key, const Json& value)
{
    Json changed = Json::Object();
    const Json* old = object.Find(key);
    const bool isKept = value.GetKind() != Json::Kind::Null;
    for (const Json& member : object.GetKind() == Json::Kind::Object ? object.GetItems() : std::span<const Json>())
        if (&member != old || isKept)
            changed.Add(member.GetKey(), &member == old ? value : member);
    if (!old && isKept)
        changed.Add(std::string(key), value);
    return changed;
}

/// The same within a table, which goes when it is empty.
Json WithEntry(const Json& object, std::string_view table, std::string_view key, const Json& value)
{
    const Json changed = WithMember(GetMember(object, table), key, value);
    return WithMember(object, table, changed.GetItems().empty() ? Json() : changed);
}

// An older Lantern would load the file without its graph.
Json WithCodeEntry(const Json& document, std::string_view table, std::string_view key, const Json& value)
{
    const Json changed = WithEntry(document, table, key, value);
    const bool isCurrent = GetMember(changed, "FormatVersion").AsInteger() >= detail::BlueprintFormatVersion;
    return isCurrent ? changed : WithMember(changed, "FormatVersion", detail::BlueprintFormatVersion);
}

Json ChangeNode(const Json& document, std::string_view id, FunctionRef<Json(const Json& node)> change)
{
    const Json* node = GetMember(document, "Graph").Find(id);
    return node ? WithCodeEntry(document, "Graph", id, change(*node)) : document;
}

Json WritePlace(Vec2 at)
{
    Json place = Json::Array();
    place.Add(std::lround(at.x));
    place.Add(std::lround(at.y));
    return place;
}

Json WritePinLiteral(const Json& value)
{
    // Every pin takes 2 for 2.0, which would turn a sum of whole numbers into a float.
    constexpr double LargestExact = 1e15;
    const double number = value.AsNumber();
    if (value.GetKind() == Json::Kind::Number && std::abs(number) <= LargestExact && number == std::trunc(number))
        return static_cast<std::int64_t>(number);
    return value.AsString().starts_with('@') ? Json("@" + value.AsString()) : value;
}

Json WithoutLinksTo(const Json& node, std::string_view id)
{
    Json changed = node;
    for (const Json& member : node.GetItems())
        if (const auto link = ParseLink(&member);
            IsFlowName(member.GetKey()) && EqualsIgnoringCase(link ? link->first : member.AsString(), id))
            changed = WithMember(changed, member.GetKey(), {});
    for (const Json& input : GetMember(node, "Inputs").GetItems())
        if (const auto link = ParseLink(&input); link && EqualsIgnoringCase(link->first, id))
            changed = WithEntry(changed, "Inputs", input.GetKey(), {});
    return changed;
}

std::string_view GetTypeOfVariable(const Json& declaration)
{
    return (declaration.GetKind() == Json::Kind::String ? declaration : GetMember(declaration, "Type")).AsString();
}
}

std::string MakeNodeId(const Json& document, std::string_view title)
{
    std::string stem;
    bool startsWord = true;
    for (const unsigned char letter : title.substr(0, title.find(" (")))
    {
        if (std::isalnum(letter) != 0)
            stem += static_cast<char>(startsWord ? std::toupper(letter) : letter);
        startsWord = std::isalnum(letter) == 0;
    }
    stem = stem.empty() ? "Node" : stem;
    std::string id = stem;
    for (int number = 2; GetMember(document, "Graph").Find(id); ++number)
        id = Format("{}{}", stem, number);
    return id;
}

Json AddNode(const Json& document, std::string_view id, const Json& node, Vec2 at)
{
    return WithCodeEntry(document, "Graph", id, WithMember(node, "At", WritePlace(at)));
}

Json MoveNode(const Json& document, std::string_view id, Vec2 at)
{
    return SetSetting(document, id, "At", WritePlace(at));
}

Json RemoveNode(const Json& document, std::string_view id)
{
    const Json& nodes = GetMember(document, "Graph");
    const Json* removed = nodes.Find(id);
    if (!removed)
        return document;
    Json kept = Json::Object();
    for (const Json& node : nodes.GetItems())
        if (&node != removed)
            kept.Add(node.GetKey(), WithoutLinksTo(node, id));
    return WithMember(document, "Graph", kept.GetItems().empty() ? Json() : kept);
}

Json Link(const Json& document, const Wire& wire)
{
    const Json& nodes = GetMember(document, "Graph");
    if (!nodes.Find(wire.fromNode) || !nodes.Find(wire.toNode))
        return document;
    if (wire.IsFlow())
        return SetSetting(document, wire.fromNode, wire.fromPin, wire.toNode);
    return ChangeNode(document, wire.toNode, [&](const Json& node) {
        return WithEntry(node, "Inputs", wire.toPin, Format("@{}.{}", wire.fromNode, wire.fromPin));
    });
}

Json Unlink(const Json& document, const Wire& wire)
{
    return wire.IsFlow() ? SetSetting(document, wire.fromNode, wire.fromPin, {})
                         : SetLiteral(document, wire.toNode, wire.toPin, {});
}

Json SetLiteral(const Json& document, std::string_view id, std::string_view pin, const Json& value)
{
    const Json written = WritePinLiteral(value);
    return ChangeNode(document, id, [&](const Json& node) { return WithEntry(node, "Inputs", pin, written); });
}

Json SetSetting(const Json& document, std::string_view id, std::string_view key, const Json& value)
{
    return ChangeNode(document, id, [&](const Json& node) { return WithMember(node, key, value); });
}

Json SetVariable(const Json& document, std::string_view name, const Json& declaration)
{
    const Json* old = GetMember(document, "Variables").Find(name);
    const Json changed = WithCodeEntry(document, "Variables", name, declaration);
    const bool keepsDefault = !old || EqualsIgnoringCase(GetTypeOfVariable(*old), GetTypeOfVariable(declaration));
    return keepsDefault ? changed : WithEntry(changed, "Defaults", name, {});
}
}

#include "src/forms/WrittenValues.h"

#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern::editor
{
namespace
{
const Property* FindStructMember(const Type& type, std::string_view key)
{
    const auto isKey = [&](std::string_view name) { return EqualsIgnoringCase(name, key); };
    for (const Property& member : type.properties)
        if (isKey(member.name) || std::ranges::any_of(member.formerNames, isKey))
            return &member;
    return nullptr;
}

/// The one with the same key, or in a list the one at `index`.
const Json* FindCounterpart(const Json& container, const Json& item, std::size_t index)
{
    if (container.GetKind() == Json::Kind::Object)
        return container.Find(item.GetKey());
    return index < container.GetItems().size() ? &container.GetItems()[index] : nullptr;
}
}

const Json* FindWrittenMember(const Json& object, const Property& property)
{
    const Json* written = object.Find(property.name);
    for (const std::string_view former : property.formerNames)
        written = written ? written : object.Find(former);
    return written;
}

Json LayOver(const Type& type, const Json& usual, const Json& written)
{
    if (type.kind != Type::Kind::Struct)
        return written;
    Json whole = usual;
    for (const Json& own : written.GetItems())
    {
        const Property* member = FindStructMember(type, own.GetKey());
        const JsonPath path{member ? std::string(member->name) : own.GetKey()};
        whole = With(whole, path, member ? LayOver(member->getType(), GetAt(usual, path), own) : own);
    }
    return whole;
}

std::optional<Json> KeepDifference(const Type& type, const Json& value, const Json& usual)
{
    if (AreEqual(value,
                 type.kind == Type::Kind::Rotation && value.GetItems().size() == 3 ? ToDegreesJson(usual) : usual))
        return std::nullopt;
    if (type.kind != Type::Kind::Struct)
        return value;
    Json members = Json::Object();
    for (const Json& own : value.GetItems())
    {
        const Property* member = FindStructMember(type, own.GetKey());
        if (const auto kept = member ? KeepDifference(member->getType(), own, GetAt(usual, {own.GetKey()})) : own)
            members.Add(own.GetKey(), *kept);
    }
    return members.GetItems().empty() ? std::nullopt : std::optional(members);
}

Json MergeChange(const Type& type, const Json& own, const Json& before, const Json& after)
{
    using enum Type::Kind;
    if (type.kind == Struct)
    {
        Json merged = own;
        for (const Property& member : type.properties)
            if (const JsonPath path{std::string(member.name)}; !AreEqual(GetAt(before, path), GetAt(after, path)))
                merged = With(merged, path,
                              MergeChange(member.getType(), GetAt(own, path), GetAt(before, path), GetAt(after, path)));
        return merged;
    }
    if (type.kind != Vector && type.kind != Rotation)
        return after;
    Json axes = type.kind == Rotation ? ToDegreesJson(own) : own;
    const Json old = type.kind == Rotation ? ToDegreesJson(before) : before;
    const std::size_t count = after.GetItems().size();
    if (axes.GetItems().size() != count || old.GetItems().size() != count)
        return after;
    for (std::size_t index = 0; index < count; ++index)
        if (!AreEqual(old.GetItems()[index], after.GetItems()[index]))
            axes = WithItem(axes, index, after.GetItems()[index]);
    return axes;
}

Json CompleteItems(const Type& type, const Json& own, const Json& live)
{
    if (type.container)
        return MapItems(own, [&](const Json& item) {
            const Json* other = FindCounterpart(live, item, &item - own.GetItems().data());
            return other ? CompleteItems(type.getItemType(), item, *other) : item;
        });
    Json whole = own;
    for (const Property& member : type.properties)
        if (const Json* other = live.Find(member.name))
        {
            const Json* written = FindWrittenMember(own, member);
            whole = With(whole, {std::string(member.name)},
                         written ? CompleteItems(member.getType(), *written, *other) : *other);
        }
    return whole;
}

Json StripItems(const Type& type, const Json& own, const Json& completed, const Json& edited)
{
    if (AreEqual(completed, edited))
        return own;
    if (type.container)
    {
        // One edit removes at most one item, and those after it move up.
        const std::span<const Json> items = edited.GetItems();
        const auto removed = items.size() < completed.GetItems().size()
                                 ? std::ranges::mismatch(items, completed.GetItems(), &AreEqual).in1
                                 : items.end();
        return MapItems(edited, [&](const Json& item) {
            const std::ptrdiff_t index = &item - items.data();
            const std::size_t oldIndex = index < removed - items.begin() ? index : index + 1;
            const Json* written = FindCounterpart(own, item, oldIndex);
            const Json* shown = FindCounterpart(completed, item, oldIndex);
            return written && shown ? StripItems(type.getItemType(), *written, *shown, item) : item;
        });
    }
    if (type.kind != Type::Kind::Struct)
        return edited;
    Json kept = own;
    for (const Property& member : type.properties)
        if (const JsonPath path{std::string(member.name)}; !AreEqual(GetAt(completed, path), GetAt(edited, path)))
            kept = With(kept, path,
                        StripItems(member.getType(), GetAt(own, path), GetAt(completed, path), GetAt(edited, path)));
    return kept;
}
}

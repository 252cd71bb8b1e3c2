#include "src/TargetWatch.h"

#include <lantern/object/Type.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace lantern
{
namespace
{
bool MayHoldHandles(const Type& type)
{
    if (type.kind == Type::Kind::Array || type.kind == Type::Kind::Map)
        return MayHoldHandles(type.getItemType());
    return type.kind == Type::Kind::Handle || type.kind == Type::Kind::Struct;
}
}

TargetWatch::Id TargetWatch::Involve(LifetimeId lifetime)
{
    isInvolved_.resize(std::max(isInvolved_.size(), std::size_t{lifetime.index} + 1));
    isInvolved_[lifetime.index] = true;
    return std::bit_cast<Id>(lifetime);
}

void TargetWatch::ListTargets(const Type& type, const void* value, std::vector<Id>& targets)
{
    if (type.kind == Type::Kind::Handle)
    {
        if (const auto& handle = *static_cast<const Handle<Object>*>(value))
            targets.push_back(Involve(handle.GetLifetime()));
    }
    else if (type.kind == Type::Kind::Struct)
    {
        for (const Property& member : type.properties)
            member.Inspect(value, [&](const void* each) { ListTargets(member.getType(), each, targets); });
    }
    else if (MayHoldHandles(type))
        type.container->forEach(
            value, [&](std::string_view, const void* item) { ListTargets(type.getItemType(), item, targets); });
}

void TargetWatch::Watch(Object& holder, std::size_t index)
{
    const Property& property = *holder.GetClass().GetReplicatedProperties()[index];
    if (!MayHoldHandles(property.getType()))
        return;
    const Key key{Involve(holder.GetLifetime()), index};
    Erase(key, {key.first, index + 1});
    std::vector<Id> targets;
    ListTargets(property.getType(), reinterpret_cast<const std::byte*>(&holder) + property.offset, targets);
    for (const Id target : targets)
        byTarget_.emplace(target, key);
    if (!targets.empty())
        entries_[key] = {holder, std::move(targets)};
}

void TargetWatch::Erase(Key first, Key end)
{
    for (auto each = entries_.lower_bound(first); each != entries_.end() && each->first < end;
         each = entries_.erase(each))
        for (const Id target : each->second.targets)
            byTarget_.erase({target, each->first});
}

void TargetWatch::Drop(const Object& object)
{
    const auto id = std::bit_cast<Id>(object.GetLifetime());
    isInvolved_[object.GetLifetime().index] = false;
    Erase({id, 0}, {id, SIZE_MAX});
    for (auto each = byTarget_.lower_bound({id, {}}); each != byTarget_.end() && each->first == id;
         each = byTarget_.erase(each))
        if (!std::exchange(entries_.at(each->second).hasLoss, true))
            losses_.push_back(each->second);
}

void TargetWatch::ReportLosses(FunctionRef<void(Object&, std::size_t)> report)
{
    for (const Key& key : std::exchange(losses_, {}))
        if (const auto found = entries_.find(key);
            found != entries_.end() && found->second.hasLoss && found->second.holder)
            report(*found->second.holder, key.second);
}
}

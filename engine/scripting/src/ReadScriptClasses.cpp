#include "src/ReadScriptClasses.h"

#include <lantern/core/detail/JsonMember.h>
#include <lantern/object/detail/CanBeStored.h>

#include <algorithm>

namespace lantern::scripting
{
namespace
{
using detail::GetMember;
using detail::RuntimeMembers;
using detail::RuntimeTypes;

template <class T>
std::optional<T> FindNumber(const Json& object, std::string_view key)
{
    const Json* found = object.Find(key);
    if constexpr (std::is_floating_point_v<T>)
        return found ? std::optional(static_cast<T>(found->AsNumber())) : std::nullopt;
    else
        return found ? std::optional(static_cast<T>(found->AsInteger())) : std::nullopt;
}

Result<RuntimeMembers::Tick> ReadTick(const Json& description)
{
    RuntimeMembers::Tick tick{GetMember(description, "Name").AsString(),
                              FindNumber<TickStage>(description, "Stage"),
                              FindNumber<std::uint8_t>(description, "Priority"),
                              FindNumber<float>(description, "Interval"),
                              MemberReader::ReadNames(GetMember(description, "After")),
                              GetMember(description, "WhilePaused").AsBool(),
                              GetMember(description, "StartDisabled").AsBool(),
                              *FindNumber<int>(description, "Id")};
    const auto isWithin = [&](std::string_view key, double highest) {
        return GetMember(description, key).AsNumber() >= 0 && GetMember(description, key).AsNumber() <= highest;
    };
    if (!isWithin("Priority", UINT8_MAX) || !isWithin("Interval", 86'400) || !isWithin("Stage", TickStageCount - 1))
        return BadInput("{} needs a TickStage, a priority from 0 to 255, and an interval from 0 to 86400 seconds",
                        tick.name);
    return tick;
}
}

std::vector<std::string> MemberReader::ReadNames(const Json& list)
{
    std::vector<std::string> names(list.GetItems().size());
    std::ranges::transform(list.GetItems(), names.begin(), &Json::AsString);
    return names;
}

Result<const Type*> MemberReader::FindType(const Json& description)
{
    const std::string key = description.ToText();
    if (const auto known = link_.typesByDescription.find(key); known != link_.typesByDescription.end())
        return known->second;
    const Type* made = LN_TRY(MakeType(description));
    return link_.typesByDescription[key] = made;
}

Result<const Type*> MemberReader::MakeType(const Json& description)
{
    const std::string& kind = GetMember(description, "Kind").AsString();
    const std::string& name = GetMember(description, "Name").AsString();
    RuntimeTypes& types = link_.types;
    if (kind == "BuiltIn")
        return RuntimeTypes::FindBuiltIn(name);
    if (kind == "List" || kind == "Map")
    {
        const Type& item = *LN_TRY(FindType(GetMember(description, "Item")));
        return kind == "List" ? &types.AddArray(item) : &types.AddMap(item);
    }
    if (kind == "Enum")
    {
        std::vector<std::pair<std::string, std::int64_t>> values;
        for (const Json& pair : GetMember(description, "Values").GetItems())
            values.emplace_back(pair.GetItems()[0].AsString(), pair.GetItems()[1].AsInteger());
        return &types.AddEnum(name, *RuntimeTypes::FindBuiltIn(GetMember(description, "Integer").AsString()),
                              GetMember(description, "IsFlags").AsBool(), values);
    }
    if (kind == "Struct")
    {
        std::vector<RuntimeTypes::Member> members;
        for (const Json& member : GetMember(description, "Members").GetItems())
            members.push_back({GetMember(member, "Name").AsString(), LN_TRY(FindType(GetMember(member, "Type")))});
        if (members.empty())
            return BadInput("the struct {} has no fields", name);
        return &types.AddStruct(name, members);
    }
    if (kind == "EngineStruct")
    {
        const Type* type = link_.catalog.FindType(name);
        if (!type || !detail::CanBeStored(*type))
            return BadInput("a {} is only for calls, and cannot be stored or sent", name);
        return type;
    }
    const Class* base = findClass_(name);
    if (!base)
        return BadInput("this game has no class named {}", name);
    using enum Type::Kind;
    return &types.AddReference(kind == "Handle" ? Handle : (kind == "Class" ? Class : SoftHandle), *base);
}

Result<RuntimeMembers::Value> MemberReader::ReadProperty(const Json& description)
{
    RuntimeMembers::Value value{
        GetMember(description, "Name").AsString(),        GetMember(description, "Comment").AsString(),
        LN_TRY(FindType(GetMember(description, "Type"))), GetMember(description, "Edit").AsBool(),
        GetMember(description, "Transient").AsBool(),     GetMember(description, "Weak").AsBool()};
    value.min = FindNumber<double>(description, "Min").value_or(value.min);
    value.max = FindNumber<double>(description, "Max").value_or(value.max);
    value.formerNames = ReadNames(GetMember(description, "Formerly"));
    value.isReplicated = description.Find("Condition") != nullptr;
    value.condition = FindNumber<NetCondition>(description, "Condition").value_or(NetCondition::Always);
    value.step = GetMember(description, "Step").AsNumber();
    value.onChangeId = FindNumber<int>(description, "OnChange");
    if (value.min > value.max || value.step < 0)
        return BadInput("{} has a Min above its Max, or a Step below 0", value.name);
    return value;
}

Result<RuntimeMembers::Callable> MemberReader::ReadFunction(const Json& description)
{
    RuntimeMembers::Callable function{.name = GetMember(description, "Name").AsString(),
                                      .target = *FindNumber<NetTarget>(description, "Target"),
                                      .isReliable = !GetMember(description, "Unreliable").AsBool(),
                                      .id = *FindNumber<int>(description, "Id")};
    for (const Json& parameter : GetMember(description, "Parameters").GetItems())
        function.parameters.emplace_back(GetMember(parameter, "Name").AsString(),
                                         LN_TRY(FindType(GetMember(parameter, "Type"))));
    if (const Json* result = description.Find("Result"))
        function.resultType = LN_TRY(FindType(*result));
    return function;
}

Result<RuntimeMembers> MemberReader::Read(const Json& description, const Class& parent)
{
    RuntimeMembers members;
    for (const Json& each : GetMember(description, "Properties").GetItems())
        members.properties.push_back(LN_TRY(ReadProperty(each)));
    for (const Json& each : GetMember(description, "Functions").GetItems())
        members.functions.push_back(LN_TRY(ReadFunction(each)));
    for (const Json& each : GetMember(description, "Overrides").GetItems())
        members.overrides.emplace_back(GetMember(each, "Name").AsString(), *FindNumber<int>(each, "Id"));
    for (const Json& each : GetMember(description, "Ticks").GetItems())
        if (GetMember(each, "IsDeclared").AsBool() ||
            detail::RuntimeClass::FindTick(detail::GetNativeClass(parent), GetMember(each, "Name").AsString()))
            members.ticks.push_back(LN_TRY(ReadTick(each)));
    return members;
}
}

#include "src/Protocol.h"

#include <lantern/replication/detail/Layout.h>

#include <algorithm>
#include <map>

namespace lantern::net
{
namespace
{
void DescribeType(std::string& text, const Type& type, std::vector<const Type*>& within)
{
    const bool isWhole = type.kind == Type::Kind::Integer || type.kind == Type::Kind::Enum;
    text += Format("({} {} {} {}", std::to_underlying(type.kind), type.name, isWhole ? type.size : 0, type.isSigned);
    if (!std::ranges::contains(within, &type))
    {
        within.push_back(&type);
        for (const Enumerator& each : type.enumerators)
            text += Format(" {}={}", each.name, each.value);
        for (const Property& member : type.properties)
            DescribeType(text.append(member.name), member.getType(), within);
        if (type.container)
            DescribeType(text, type.getItemType(), within);
        within.pop_back();
    }
    text += ')';
}

std::uint32_t HashLayout(const Class& type)
{
    std::string text;
    std::vector<const Type*> within;
    for (const Property* property : type.GetReplicatedProperties())
    {
        text += Format("{} {} {}", property->name, std::to_underlying(property->replication.condition),
                       property->replication.step);
        DescribeType(text, property->getType(), within);
    }
    for (const Property* property : type.GetProperties())
        if (property->prediction != Prediction::None)
        {
            text += Format("{} {}", property->name, std::to_underlying(property->prediction));
            DescribeType(text, property->getType(), within);
        }
    for (const Function* function : type.GetRemoteFunctions())
    {
        text += Format("{} {} {}", function->name, std::to_underlying(function->target), function->isReliable);
        for (const Parameter& parameter : function->parameters)
            DescribeType(text, parameter.getType(), within);
    }
    return static_cast<std::uint32_t>(HashText(text));
}
}

void WriteLayouts(Writer& writer, const ClassRegistry& classes)
{
    writer.Number(std::ranges::count_if(classes.GetClasses(), &Class::HasNetMembers));
    for (const Class* type : classes.GetClasses())
    {
        if (!type->HasNetMembers())
            continue;
        writer.Fixed(HashText(type->GetName()));
        writer.Fixed(HashLayout(*type));
    }
}

Result<> CheckLayouts(Reader& reader, const ClassRegistry& classes)
{
    std::map<std::uint64_t, std::uint32_t> theirs;
    for (std::size_t left = reader.Count(); left > 0 && reader.IsValid(); --left)
    {
        const auto name = reader.Fixed<std::uint64_t>();
        theirs[name] = reader.Fixed<std::uint32_t>();
    }
    for (const Class* type : classes.GetClasses())
    {
        const auto found = theirs.find(HashText(type->GetName()));
        if (type->HasNetMembers() && found == theirs.end())
            return BadInput("the server has the class {}, which the client lacks", type->GetName());
        if (found != theirs.end() && found->second != HashLayout(*type))
            return BadInput("the class {} replicates other members on the server than on the client", type->GetName());
    }
    return {};
}
}

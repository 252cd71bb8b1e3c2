#include "src/Variables.h"

#include "src/Literals.h"

#include <lantern/core/Text.h>
#include <lantern/object/detail/CanBeStored.h>
#include <lantern/world/Actor.h>

#include <algorithm>

namespace lantern::graphs
{
namespace
{
constexpr std::size_t MaxVariables = 256;

Result<> ReadBound(JsonFields& fields, std::string_view key, double& bound)
{
    const Json* value = fields.Find(key);
    if (value && !value->IsNumber())
        return BadInput("'{}' must be a number, not {}", key, value->Describe());
    bound = value ? value->AsNumber() : bound;
    return {};
}

Result<> ReadReplication(JsonFields& fields, detail::RuntimeMembers::Value& value)
{
    constexpr std::string_view Conditions[] = {"Always", "InitialOnly", "OwnerOnly", "SkipOwner"};
    std::string condition = "Always";
    LN_TRY(fields.Read("Replicated", value.isReplicated));
    LN_TRY(fields.Read("Condition", condition));
    LN_TRY(ReadBound(fields, "Step", value.step));
    const auto* found =
        std::ranges::find_if(Conditions, [&](auto each) { return EqualsIgnoringCase(each, condition); });
    if (found == std::end(Conditions))
        return BadInput("'Condition' must be Always, InitialOnly, OwnerOnly or SkipOwner, not '{:.60}'", condition);
    value.condition = static_cast<NetCondition>(found - Conditions);
    if (value.step < 0)
        return BadInput("'Step' must not be below 0");
    if (!value.isReplicated && (value.condition != NetCondition::Always || value.step != 0))
        return BadInput(R"('Condition' and 'Step' need "Replicated": true)");
    return {};
}

Result<> ReadVariableSettings(Graph& graph, const Json& declaration, detail::RuntimeMembers::Value& value)
{
    JsonFields fields = LN_TRY(JsonFields::Open(declaration, "", "it"));
    LN_TRY(fields.Require("Type"));
    value.type = LN_TRY(ReadType(graph.scope, *declaration.Find("Type")));
    LN_TRY(fields.Read("Comment", value.comment));
    LN_TRY(fields.Read("Edit", value.isEditable));
    LN_TRY(fields.Read("Transient", value.isTransient));
    LN_TRY(ReadBound(fields, "Min", value.min));
    LN_TRY(ReadBound(fields, "Max", value.max));
    if (value.min > value.max)
        return BadInput("its Min is above its Max");
    if (const Json* former = fields.Find("Formerly"); former && former->GetKind() == Json::Kind::String)
        value.formerNames.push_back(former->AsString());
    else
        LN_TRY(fields.Read("Formerly", value.formerNames));
    LN_TRY(ReadReplication(fields, value));

    constexpr std::string_view Known[] = {"Type", "Comment",  "Edit",       "Transient", "Min",
                                          "Max",  "Formerly", "Replicated", "Condition", "Step"};
    for (const Json& member : declaration.GetItems())
    {
        const std::string& key = member.GetKey();
        if (EqualsIgnoringCase(key, "Default") || EqualsIgnoringCase(key, "Value"))
            return BadInput("its first value belongs in the Blueprint's 'Defaults'");
        if (std::ranges::none_of(Known, [&](auto each) { return EqualsIgnoringCase(each, key); }))
            graph.warnings.push_back({member.GetLine(), Format("variable '{}': unknown key '{:.60}'{}", value.name, key,
                                                               Suggest(key, Known))});
    }
    return {};
}

Result<detail::RuntimeMembers::Value> ReadVariable(Graph& graph, const Json& declaration)
{
    detail::RuntimeMembers::Value value{.name = declaration.GetKey()};
    LN_TRY(CheckName(value.name));
    if (declaration.GetKind() == Json::Kind::String)
        value.type = LN_TRY(ReadType(graph.scope, declaration));
    else
        LN_TRY(ReadVariableSettings(graph, declaration, value));

    const Class& parent = *graph.scope.GetSelf().GetParent();
    if (parent.FindProperty(value.name))
        return BadInput("{} has a property of that name", parent.GetName());
    const auto isNamesake = [&](const auto& other) { return EqualsIgnoringCase(other.name, value.name); };
    if (std::ranges::any_of(graph.members.properties, isNamesake))
        return BadInput("another variable has that name, in other letter case");
    if (value.isReplicated && !IsActorOrComponent(parent))
        return BadInput("only an actor or a component can replicate");
    return value;
}
}

bool IsActorOrComponent(const Class& type)
{
    return type.IsChildOf(ClassOf<Actor>()) || type.IsChildOf(ClassOf<ActorComponent>());
}

Result<const Type*> ReadType(Scope& scope, const Json& name)
{
    if (name.GetKind() != Json::Kind::String)
        return BadInput(R"(a type is a name in quotes, like "float" or "List<Actor>", not {})", name.Describe());
    const Type* type = LN_TRY(scope.ParseType(name.AsString()));
    if (!detail::CanBeStored(*type))
        return BadInput("a {} is only for calls, and cannot be stored or sent", NameType(type));
    return type;
}

void ReadVariables(const Json& document, Graph& graph)
{
    const Json* table = document.Find("Variables");
    if (!table || table->GetKind() == Json::Kind::Null)
        return;
    if (table->GetKind() != Json::Kind::Object)
        return graph.problems.push_back(
            {table->GetLine(),
             Format(R"('Variables' must be an object, like {{"Speed": "float"}}, not {})", table->Describe())});
    if (table->GetItems().size() > MaxVariables)
        return graph.problems.push_back({table->GetLine(), Format("there are more than {} variables", MaxVariables)});
    for (const Json& declaration : table->GetItems())
    {
        if (auto value = ReadVariable(graph, declaration))
            graph.members.properties.push_back(std::move(*value));
        else
            graph.problems.push_back({declaration.GetLine(), Format("variable '{:.60}': {}", declaration.GetKey(),
                                                                    DropLocation(value.error()))});
    }
}
}

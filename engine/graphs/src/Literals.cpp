#include "src/Literals.h"

#include "src/Values.h"

#include <lantern/core/Text.h>
#include <lantern/object/detail/ReadLiteral.h>
#include <lantern/object/detail/WriteLiteral.h>

namespace lantern::graphs
{
namespace
{
Result<> BindObject(Scope& scope, Input& input, const Json& literal)
{
    const std::string_view name = literal.AsString();
    const Class* type = &scope.GetSelf();
    input.isSelf = EqualsIgnoringCase(name, "Self");
    if (Scope::NamesComponent(name))
    {
        const Scope::Component component = LN_TRY(scope.FindComponent(name));
        input.component = component.name;
        type = component.type;
    }
    else if (!input.isSelf)
        return BadInput(R"(it must be a link, "Self", a component like ".Mesh" or null, not {})", literal.Describe());
    if (!IsKindOf(*type, input.type->getBaseClass()))
        return BadInput("it takes {}, but '{}' is a {}", NameType(input.type), name, type->GetName());
    return {};
}

// Unlike a property, a search may name an abstract class.
Result<> ReadClassLiteral(const Scope& scope, const Type& type, std::string_view name, void* value)
{
    const Class* named = LN_TRY(scope.FindClass(name));
    if (!IsKindOf(*named, type.getBaseClass()))
        return BadInput("{} is not a kind of {}", named->GetName(), type.getBaseClass().GetName());
    *static_cast<const Class**>(value) = named;
    return {};
}

Result<> ReadConstant(const Scope& scope, const Input& input, const Type& type, const Json& literal, void* value,
                      const Graph::AssetNoter& noteAsset)
{
    if (type.isOptional)
        return ReadConstant(scope, input, type.getItemType(), literal, type.container->add(value, {}), noteAsset);
    if (type.kind == Type::Kind::Class && literal.GetKind() == Json::Kind::String)
        return ReadClassLiteral(scope, type, literal.AsString(), value);

    Property like = input.property ? *input.property : Property();
    like.name = "it";
    like.getType = detail::RuntimeTypes::MakeGetter(type);
    const Json unescaped = literal.AsString().starts_with("@@") ? Json(literal.AsString().substr(1)) : literal;
    const Result<> read =
        detail::ReadLiteral(like, unescaped, value, {.classes = scope.GetClasses(), .noteAsset = noteAsset});
    if (read)
        return {};
    std::string message = DropLocation(read.error());
    if (message.starts_with("'it'"))
        message.replace(0, 4, "it");
    return BadInput("{}", message);
}
}

std::string DropLocation(const Error& error)
{
    const std::size_t end = error.message.find(": ");
    return error.message.starts_with(':') && end != std::string::npos ? error.message.substr(end + 2) : error.message;
}

const Type* FindTypeOfNamedObject(Scope& scope, const Json& literal)
{
    const std::string_view name = literal.AsString();
    if (EqualsIgnoringCase(name, "Self"))
        return &scope.GetHandle(scope.GetSelf());
    if (!Scope::NamesComponent(name))
        return nullptr;
    const Result<Scope::Component> component = scope.FindComponent(name);
    return component ? &scope.GetHandle(*component->type) : nullptr;
}

Result<> BindLiteral(Graph& graph, Input& input, const Graph::AssetNoter& noteAsset)
{
    using enum Input::Unset;
    const bool isNull = input.given && input.given->GetKind() == Json::Kind::Null;
    if (isNull && (input.unset == Self || input.unset == World || input.unset == Refused))
        return BadInput("it must not be null");
    if (!input.given && input.unset == Refused)
        return BadInput("it needs a link{}", input.type ? Format(" or a value, of {}", NameType(input.type)) : "");
    input.isSelf = !input.given && input.unset == Self;
    if (!input.type || (!input.given && input.unset != Zero))
        return {};

    const Json& literal = input.given && !isNull ? *input.given : input.fallback;
    if (input.type->kind == Type::Kind::Handle && literal.GetKind() != Json::Kind::Null)
        return BindObject(graph.scope, input, literal);
    void* value = graph.program.Keep<BoxedValue>(*input.type).Get();
    input.constant = value;
    if (literal.GetKind() == Json::Kind::Null)
        return {};
    return ReadConstant(graph.scope, input, *input.type, literal, value, noteAsset);
}

Json WriteZero(const Type& type)
{
    if (type.isOptional || !type.construct)
        return {};
    return detail::WriteLiteral(type, BoxedValue(type).Get());
}

Json WriteHeld(const Property& member, const void* holder)
{
    Json written;
    member.Inspect(holder, [&](const void* value) { written = detail::WriteLiteral(member.getType(), value); });
    return member.getType().isOptional ? Json() : written;
}
}

#include "src/binding/Lookup.h"

#include <lantern/core/Text.h>

#include <algorithm>
#include <ranges>

namespace lantern::ui
{
namespace
{
constexpr std::size_t MaxArguments = 8;

Expression WithType(Expression expression, const Type* type)
{
    expression.type = type;
    expression.owner = type && type->kind == Type::Kind::Handle ? &type->getBaseClass() : nullptr;
    return expression;
}

std::string_view DescribeHolder(const Expression& holder)
{
    if (holder.owner)
        return holder.owner->GetName();
    return holder.type ? holder.type->name : "a computed value";
}
}

Result<Expression> FindName(std::string_view name, const Names& names)
{
    for (std::size_t loop = names.loops.size(); loop-- > 0;)
    {
        if (names.loops[loop]->item == name)
            return WithType({.kind = Expression::Kind::Item, .loop = loop},
                            &names.loops[loop]->list.type->getItemType());
        if (names.loops[loop]->index == name)
            return Expression{.kind = Expression::Kind::Index, .loop = loop};
    }
    return FindMember({.kind = Expression::Kind::Self, .owner = &names.self}, name);
}

Result<Expression> FindMember(Expression holder, std::string_view name)
{
    if (holder.type && holder.type->container && EqualsIgnoringCase(name, "Count"))
        return Expression{Expression::Kind::Count, {std::move(holder)}};
    std::vector<const Property*> properties;
    if (holder.owner)
        properties = holder.owner->GetProperties();
    else if (holder.type)
        for (const Property& property : holder.type->properties)
            properties.push_back(&property);
    std::vector<std::string_view> known;
    for (const Property* property : properties)
    {
        if (EqualsIgnoringCase(property->name, name))
            return WithType({.kind = Expression::Kind::Member, .operands = {std::move(holder)}, .property = property},
                            &property->getType());
        known.push_back(property->name);
    }
    if (holder.owner && holder.owner->FindFunction(name))
        return BadInput("{} is a function; write {}()", name, name);
    return BadInput("{} has no LN_PROPERTY named '{}'{}", DescribeHolder(holder), name, Suggest(name, known));
}

Result<Expression> FindCall(Expression holder, std::string_view name, std::vector<Expression> arguments)
{
    const Function* function = holder.owner ? holder.owner->FindFunction(name) : nullptr;
    if (!function && holder.kind == Expression::Kind::Self && (name == "round" || name == "fixed"))
    {
        if (arguments.size() != (name == "round" ? 1 : 2))
            return BadInput("write round(number) or fixed(number, decimals)");
        return Expression{name == "round" ? Expression::Kind::Round : Expression::Kind::Fixed, std::move(arguments)};
    }
    if (!function)
    {
        std::vector<std::string_view> known;
        for (const Class* type = holder.owner; type; type = type->GetParent())
            known.append_range(type->GetDescription().functions | std::views::transform(&Function::name));
        return BadInput("{} has no LN_FUNCTION named '{}'{}", DescribeHolder(holder), name, Suggest(name, known));
    }
    if (arguments.size() != function->parameters.size())
        return BadInput("{} takes {} arguments, and not {}", name, function->parameters.size(), arguments.size());
    if (arguments.size() > MaxArguments)
        return BadInput("a document can pass at most {} arguments", MaxArguments);
    for (const auto& [parameter, argument] : std::views::zip(function->parameters, arguments))
    {
        if (!CanWrite(parameter.getType()))
            return BadInput("a document cannot pass the {} that {} takes", parameter.getType().name, name);
        LN_TRY(CheckEnumName(&parameter.getType(), argument));
    }
    const Type* result = function->getResultType ? &function->getResultType() : nullptr;
    arguments.insert(arguments.begin(), std::move(holder));
    return WithType({.kind = Expression::Kind::Call, .operands = std::move(arguments), .function = function},
                    result && (CanWrite(*result) || result->kind == Type::Kind::Color) ? result : nullptr);
}

Result<Expression> RequireValue(Expression expression)
{
    if (expression.kind == Expression::Kind::Call && !expression.type)
        return BadInput("{} returns nothing that a document can use", expression.function->name);
    if (expression.type && !CanRead(*expression.type))
        return BadInput("a {} is not a value that a document can use{}", expression.type->name,
                        expression.type->properties.empty() ? "" : "; name one of its properties");
    return expression;
}

Result<Expression> RequirePlace(Expression expression)
{
    if (expression.kind != Expression::Kind::Member && expression.kind != Expression::Kind::Item)
        return BadInput("only a property or a list's item can be changed");
    if (!CanWrite(*expression.type))
        return BadInput("a document cannot change a {}", expression.type->name);
    return expression;
}

Result<> CheckEnumName(const Type* type, const Expression& other)
{
    const auto* name = std::get_if<std::string>(&other.literal);
    if (!type || type->kind != Type::Kind::Enum || !name)
        return {};
    const std::vector known(std::from_range, type->enumerators | std::views::transform(&Enumerator::name));
    if (!std::ranges::contains(known, *name))
        return BadInput("{} has no value named '{}'{}", type->name, *name, Suggest(*name, known));
    return {};
}
}

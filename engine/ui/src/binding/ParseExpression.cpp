#include "src/binding/Lookup.h"

#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern::ui
{
namespace
{
// It also bounds how deep an expression can be.
constexpr std::size_t MaxExpressionLength = 256;

struct BinaryOperator
{
    std::string_view symbol;
    int precedence;
    Expression::Kind kind;
};

class ExpressionParser
{
public:
    using Kind = Expression::Kind;

    ExpressionParser(std::string_view text, const Names& names) : rest_(Trim(text)), names_(names) {}

    template <class T>
    Result<T> ReadAll(Result<T> (ExpressionParser::*read)())
    {
        if (rest_.size() > MaxExpressionLength)
            return BadInput("a binding has at most {} characters", MaxExpressionLength);
        T result = LN_TRY((this->*read)());
        return rest_.empty() ? Result<T>(std::move(result)) : Unexpected("the end");
    }

    Result<Expression> ReadValue() { return RequireValue(LN_TRY(ReadChoice())); }
    Result<Expression> ReadPlace() { return RequirePlace(LN_TRY(ReadChoice())); }

    Result<Expression> ReadAction()
    {
        Expression first = LN_TRY(ReadChoice());
        if (!Take("="))
            return first.kind == Kind::Call
                       ? Result<Expression>(std::move(first))
                       : BadInput("write a call such as Play(), or an assignment such as Page = 2");
        Expression value = LN_TRY(ReadValue());
        LN_TRY(CheckEnumName(first.type, value));
        return Expression{Kind::Assign, {LN_TRY(RequirePlace(std::move(first))), std::move(value)}};
    }

    Result<Loop> ReadLoop()
    {
        Loop loop{std::string(TakeName())};
        if (Take(","))
            loop.index = TakeName();
        if (loop.item.empty() || TakeName() != "in")
            return BadInput("write 'item in List' or 'item, index in List'");
        loop.list = LN_TRY(ReadChoice());
        if (!loop.list.type || !loop.list.type->container)
            return BadInput("only a std::vector or std::map property can be repeated");
        return loop;
    }

private:
    bool Take(std::string_view symbol)
    {
        if (!rest_.starts_with(symbol))
            return false;
        rest_ = Trim(rest_.substr(symbol.size()));
        return true;
    }

    std::string_view TakeAnyOf(std::string_view characters)
    {
        const std::string_view taken = rest_.substr(0, rest_.find_first_not_of(characters));
        Take(taken);
        return taken;
    }

    std::string_view TakeName() { return TakeAnyOf("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"); }

    [[nodiscard]] std::unexpected<Error> Unexpected(std::string_view wanted) const
    {
        return rest_.empty() ? BadInput("{} is missing", wanted) : BadInput("expected {} at '{}'", wanted, rest_);
    }

    Result<Expression> ReadChoice()
    {
        Expression condition = LN_TRY(ReadBinary(0));
        if (!Take("?"))
            return condition;
        Expression first = LN_TRY(ReadValue());
        if (!Take(":"))
            return Unexpected("':'");
        Expression second = LN_TRY(ReadValue());
        return Expression{Kind::Choose,
                          {LN_TRY(RequireValue(std::move(condition))), std::move(first), std::move(second)}};
    }

    Result<Expression> ReadBinary(int above)
    {
        static constexpr BinaryOperator Operators[] = {
            {"||", 1, Kind::Or},      {"&&", 2, Kind::And},         {"==", 3, Kind::Equal},
            {"!=", 3, Kind::Unequal}, {"<=", 4, Kind::LessOrEqual}, {">=", 4, Kind::GreaterOrEqual},
            {"<", 4, Kind::Less},     {">", 4, Kind::Greater},      {"+", 5, Kind::Add},
            {"-", 5, Kind::Subtract}, {"*", 6, Kind::Multiply},     {"/", 6, Kind::Divide},
            {"%", 6, Kind::Remainder}};
        Expression left = LN_TRY(ReadUnary());
        while (true)
        {
            const auto* next = std::ranges::find_if(
                Operators, [&](const BinaryOperator& each) { return each.precedence > above && Take(each.symbol); });
            if (next == std::end(Operators))
                return left;
            Expression right = LN_TRY(RequireValue(LN_TRY(ReadBinary(next->precedence))));
            if (next->kind == Kind::Equal || next->kind == Kind::Unequal)
                LN_TRY(CheckEnumName(left.type, right));
            left = {next->kind, {LN_TRY(RequireValue(std::move(left))), std::move(right)}};
        }
    }

    Result<Expression> ReadUnary()
    {
        if (const bool isNot = Take("!"); isNot || Take("-"))
            return Expression{isNot ? Kind::Not : Kind::Negate, {LN_TRY(RequireValue(LN_TRY(ReadUnary())))}};
        Expression expression = LN_TRY(ReadPrimary());
        while (Take("."))
        {
            const std::string_view name = TakeName();
            if (name.empty())
                return Unexpected("a name");
            expression =
                LN_TRY(Take("(") ? ReadCall(std::move(expression), name) : FindMember(std::move(expression), name));
        }
        return expression;
    }

    Result<Expression> ReadPrimary()
    {
        if (Take("("))
        {
            Expression inner = LN_TRY(ReadChoice());
            return Take(")") ? Result<Expression>(std::move(inner)) : Unexpected("')'");
        }
        if (rest_.starts_with('\'') || rest_.starts_with('"'))
        {
            const std::size_t end = rest_.find(rest_[0], 1);
            if (end == std::string_view::npos)
                return BadInput("the text {} has no closing quote", rest_);
            Expression text{.literal = std::string(rest_.substr(1, end - 1))};
            Take(rest_.substr(0, end + 1));
            return text;
        }
        if (const std::string_view digits = TakeAnyOf("0123456789."); !digits.empty())
        {
            const std::optional<double> number = ParseNumber(digits);
            return number ? Result<Expression>(Expression{.literal = *number}) : BadInput("{} is not a number", digits);
        }
        const std::string_view name = TakeName();
        if (name.empty())
            return Unexpected("a value");
        if (name == "true" || name == "false")
            return Expression{.literal = name == "true"};
        return Take("(") ? ReadCall({.kind = Kind::Self, .owner = &names_.self}, name) : FindName(name, names_);
    }

    Result<Expression> ReadCall(Expression holder, std::string_view name)
    {
        std::vector<Expression> arguments;
        while (!Take(")"))
        {
            if (!arguments.empty() && !Take(","))
                return Unexpected("')'");
            arguments.push_back(LN_TRY(ReadValue()));
        }
        return FindCall(std::move(holder), name, std::move(arguments));
    }

    std::string_view rest_;
    const Names& names_;
};
}

Result<Expression> ParseValue(std::string_view text, const Names& names)
{
    return ExpressionParser(text, names).ReadAll(&ExpressionParser::ReadValue);
}

Result<Expression> ParsePlace(std::string_view text, const Names& names)
{
    return ExpressionParser(text, names).ReadAll(&ExpressionParser::ReadPlace);
}

Result<Expression> ParseAction(std::string_view text, const Names& names)
{
    return ExpressionParser(text, names).ReadAll(&ExpressionParser::ReadAction);
}

Result<Loop> ParseLoop(std::string_view text, const Names& names)
{
    return ExpressionParser(text, names).ReadAll(&ExpressionParser::ReadLoop);
}
}

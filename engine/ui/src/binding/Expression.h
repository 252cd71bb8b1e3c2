#pragma once

#include "src/binding/Value.h"

#include <lantern/core/Result.h>

#include <vector>

namespace lantern::ui
{
/// A binding, with its names already found in the reflection.
struct Expression
{
    enum class Kind : std::uint8_t
    {
        Literal,
        Self,
        Item,  ///< Of the loop `loop`.
        Index, ///< Its place from 0, or its key in a map.
        Member,
        Call, ///< On the first operand, with the others as arguments.
        Count,
        Assign,
        Not,
        Negate,
        Choose,
        Or,
        And,
        Equal,
        Unequal,
        LessOrEqual,
        GreaterOrEqual,
        Less,
        Greater,
        Add,
        Subtract,
        Multiply,
        Divide,
        Remainder,
        Round,
        Fixed,
    };

    Kind kind = Kind::Literal;
    std::vector<Expression> operands;
    const Type* type = nullptr;   ///< Of what lies in memory, or a function's result; null for what is computed.
    const Class* owner = nullptr; ///< Where it is an object.
    const Property* property = nullptr;
    const Function* function = nullptr;
    std::size_t loop = 0; ///< From the outermost.
    Value literal;
};

/// `item, index in list`.
struct Loop
{
    std::string item;
    std::string index;
    Expression list;
};

/// What the names of a binding may mean.
struct Names
{
    const Class& self;
    std::vector<const Loop*> loops;
};

/// Each is bad input that says what is wrong, but not where.
[[nodiscard]] Result<Expression> ParseValue(std::string_view text, const Names& names);
/// What a control changes.
[[nodiscard]] Result<Expression> ParsePlace(std::string_view text, const Names& names);
/// A call or an assignment.
[[nodiscard]] Result<Expression> ParseAction(std::string_view text, const Names& names);
[[nodiscard]] Result<Loop> ParseLoop(std::string_view text, const Names& names);
}

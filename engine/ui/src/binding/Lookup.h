#pragma once

#include "src/binding/Expression.h"

/// Finds a binding's names in the reflection, and says what is wrong with those that do not fit.
namespace lantern::ui
{
/// A loop's variable, or a property of the widget.
[[nodiscard]] Result<Expression> FindName(std::string_view name, const Names& names);
[[nodiscard]] Result<Expression> FindMember(Expression holder, std::string_view name);
[[nodiscard]] Result<Expression> FindCall(Expression holder, std::string_view name, std::vector<Expression> arguments);

[[nodiscard]] Result<Expression> RequireValue(Expression expression);
[[nodiscard]] Result<Expression> RequirePlace(Expression expression);
/// Catches a misspelt name of an enum's value.
[[nodiscard]] Result<> CheckEnumName(const Type* type, const Expression& other);
}

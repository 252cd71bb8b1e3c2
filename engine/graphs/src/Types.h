#pragma once

#include <lantern/object/Class.h>
#include <lantern/object/detail/Generated.h>

#include <optional>
#include <string>

/// Which values fit which pins.
namespace lantern::graphs
{
using detail::GetType;

/// As a variable's Type is written. Null is "any".
[[nodiscard]] std::string NameType(const Type* type);

/// A Blueprint that is being edited stands in for the saved one of its name.
[[nodiscard]] bool IsKindOf(const Class& type, const Class& base);

[[nodiscard]] bool IsNumber(const Type& type);
/// Whether its bytes are all there is to it.
[[nodiscard]] bool IsPlain(const Type& type);
/// Whether a value of one type is, as it lies, a value of the other.
[[nodiscard]] bool NeedsNoConversion(const Type& from, const Type& to);

/// What becomes text loses its meaning, so that is never a reason to choose a type.
inline constexpr int CostOfText = 50;
/// Lower is a better fit. Empty where no link may lead from one to the other.
[[nodiscard]] std::optional<int> GetConversionCost(const Type& from, const Type& to);

/// Of a struct, vector or colour.
[[nodiscard]] std::span<const Property> GetMembers(const Type& type);
}

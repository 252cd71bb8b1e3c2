#pragma once

#include <lantern/core/Math.h>
#include <lantern/object/Handle.h>
#include <lantern/object/Object.h>

#include <string>
#include <variant>

namespace lantern::ui
{
/// What an expression gives. An enum is its name, and a path through an empty handle gives nothing.
using Value = std::variant<std::monostate, bool, double, std::string, Color, Handle<Object>>;

[[nodiscard]] bool IsTrue(const Value& value);
/// Always finite.
[[nodiscard]] double ToNumber(const Value& value);
/// A number has at most three decimals, and a colour is written as in CSS.
[[nodiscard]] std::string ToText(const Value& value);

[[nodiscard]] bool CanRead(const Type& type);
/// A list or map reads as its length.
[[nodiscard]] Value ReadValue(const Type& type, const void* data);
[[nodiscard]] bool CanWrite(const Type& type);
/// Numbers are kept within the limits. What does not fit at all, such as an enum's unknown name, changes nothing.
void WriteValue(const Type& type, void* data, const Value& value, double min, double max);
}

#pragma once

#include <lantern/core/Json.h>
#include <lantern/gameplay/InputContext.h>

/// What .linput files and a player's saved bindings have in common.
namespace lantern::detail
{
inline constexpr int InputFormatVersion = 1;
inline constexpr std::size_t MaxBindings = 16;

[[nodiscard]] Result<> CheckActionKeys(std::span<const Key> keys);
[[nodiscard]] Result<> CheckAxisBindings(std::span<const AxisBinding> bindings);

/// The members of an object that is the value of `key`. Empty if there is no such key.
[[nodiscard]] Result<std::span<const Json>> ReadMembers(JsonFields& fields, std::string_view key);
/// The Actions and Axes of an object.
[[nodiscard]] Result<> ReadBindings(JsonFields& fields, std::string_view file, InputContext& context);
[[nodiscard]] Json WriteBindings(const InputContext& context);
}

#pragma once

#include <lantern/core/FunctionRef.h>
#include <lantern/core/Json.h>
#include <lantern/core/Math.h>

#include <optional>
#include <vector>

/// A Json is never changed in place: these make changed copies. Keys ignore letter case, as every reader's do.
namespace lantern::editor
{
using JsonPath = std::vector<std::string>;

/// The order of members counts. 1 and 1.0 are equal.
[[nodiscard]] EDITOR_API bool AreEqual(const Json& first, const Json& second);
[[nodiscard]] EDITOR_API const Json* FindAt(const Json& root, const JsonPath& path);
/// Null where there is none.
[[nodiscard]] EDITOR_API const Json& GetAt(const Json& root, const JsonPath& path);
/// Makes the objects on the way. No value removes the member, and then each object that this leaves empty.
[[nodiscard]] EDITOR_API Json With(const Json& root, const JsonPath& path, const std::optional<Json>& value);
/// Replaces, or with no value removes, an item or member by its place.
[[nodiscard]] EDITOR_API Json WithItem(const Json& container, std::size_t index, const std::optional<Json>& value);
[[nodiscard]] EDITOR_API Json WithKeyRenamed(const Json& object, std::string_view from, const std::string& to);
/// The same kind of container, with each item or member changed.
[[nodiscard]] EDITOR_API Json MapItems(const Json& container, FunctionRef<Json(const Json& item)> change);
/// The same value, with each text at any depth changed.
[[nodiscard]] Json MapTexts(const Json& value, FunctionRef<Json(const Json& text)> change);
/// Visits each text at any depth.
void ForEachText(const Json& value, FunctionRef<void(const Json& text)> visit);

/// For JSON that the program itself holds.
[[nodiscard]] EDITOR_API Json ParseLiteral(std::string_view text);
/// To four decimals, so that a drag leaves no noise in a file.
[[nodiscard]] EDITOR_API Json ToRoundedJson(double number);
[[nodiscard]] EDITOR_API Json ToRoundedJson(const Vec3& vector);
/// A rotation, which a file may also give as a quaternion.
[[nodiscard]] Json ToDegreesJson(const Json& rotation);
/// The numbers of a list, over `fallback`.
[[nodiscard]] EDITOR_API Vec4 ToVector(const Json& list, Vec4 fallback = Vec4(0));
}

#pragma once

#include "src/json/JsonEdit.h"

#include <lantern/object/Object.h>

/// Between what a file says of a property, which may be only a part of it, and the whole value that a form edits.
namespace lantern::editor
{
/// Also under a former name.
[[nodiscard]] const Json* FindWrittenMember(const Json& object, const Property& property);
/// `usual`, with each member that the file gives. A list or map is given whole.
[[nodiscard]] Json LayOver(const Type& type, const Json& usual, const Json& written);
/// What a file need say of `value`, if anything.
[[nodiscard]] std::optional<Json> KeepDifference(const Type& type, const Json& value, const Json& usual);
/// `own`, with only those axes and members changed in which `after` differs from `before`.
[[nodiscard]] Json MergeChange(const Type& type, const Json& own, const Json& before, const Json& after);

/// Gives the structs in a list or map the members that the file leaves out, from the object's `live` value.
[[nodiscard]] Json CompleteItems(const Type& type, const Json& own, const Json& live);
/// Takes those away again after an edit, but for the ones that it changed.
[[nodiscard]] Json StripItems(const Type& type, const Json& own, const Json& completed, const Json& edited);
}

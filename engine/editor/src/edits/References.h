#pragma once

#include "src/json/JsonEdit.h"

#include <lantern/object/ClassRegistry.h>

namespace lantern::editor
{
/// Gets "Actor", "Actor.Component", ".Component" or a soft handle's path, and gives what is to stand there.
using ReferenceChange = FunctionRef<Json(const std::string& reference)>;

/// Changes each handle and AttachTo in an actor's entry. Of a class that is missing, only AttachTo is known to be one.
[[nodiscard]] Json ChangeReferences(const Json& entry, const ClassRegistry& classes, ReferenceChange change);
/// The same, and `guess` gets each text that is left to a missing class, and so may be a reference or not.
[[nodiscard]] Json ChangeReferences(const Json& entry, const ClassRegistry& classes, ReferenceChange change,
                                    ReferenceChange guess);
/// The "Actor" of a reference, which is empty for ".Component".
[[nodiscard]] inline std::string GetReferredActor(const std::string& reference)
{
    return reference.substr(0, reference.find('.'));
}
}

#pragma once

#include "src/SaveFile.h"

#include <lantern/engine/SaveGame.h>

namespace lantern
{
/// A list of `root` and all that it refers to. Their classes' versions are added to `versions`.
[[nodiscard]] Result<Json> WriteSaveObjects(const SaveGame& root, ClassVersions& versions);

/// Makes the objects of such a list in the heap of `context`, the root first. After an error none is left.
[[nodiscard]] Result<std::vector<SaveGame*>> ReadSaveObjects(const Object& context, const SaveFile::Contents& contents,
                                                             const Class& rootBase);

/// The keys of an older version's values, which are its Upgrade's business and no cause for a warning.
[[nodiscard]] std::vector<std::string_view> ListKeys(const Json& values);
}

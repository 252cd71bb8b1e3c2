#pragma once

#include "src/ImportContext.h"

namespace lantern
{
/// Each checks a model, so that a fault is reported at its line, and fills in what it knows of the summary.
Result<CheckedSource> ReadGltf(ImportContext& context);
Result<CheckedSource> ReadObj(ImportContext& context);
}

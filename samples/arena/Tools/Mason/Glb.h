#pragma once

#include "Shape.h"

#include <lantern/core/Result.h>

#include <string>

namespace mason
{
/// A shape that is stored once, however often it stands in its model.
struct Part
{
    Shape shape;
    std::vector<Transform> places{Transform{}};
};

using Model = std::vector<Part>;

/// As binary glTF, with a material for each substance in the order of Substance.
[[nodiscard]] lantern::Result<std::string> EncodeGlb(const Model& model);
/// The names of those materials.
[[nodiscard]] std::vector<std::string> ListSlots(const Model& model);
}

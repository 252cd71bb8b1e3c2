#pragma once

#include <lantern/assets/Model.h>

#include <vector>

namespace lantern
{
std::vector<Model> MakePrimitiveModels();
}

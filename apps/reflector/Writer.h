#pragma once

#include "Declarations.h"

namespace lantern::reflector
{
/// The C++ source of a module's tables.
std::string WriteModule(const ModuleDeclarations& module);
}

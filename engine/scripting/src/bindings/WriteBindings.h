#pragma once

#include "src/bindings/Catalog.h"

namespace lantern::scripting
{
/// The C# for everything in the catalog, from the Reflector's tables. It finds each member by name when it is first
/// used, so it holds no address, and needs no exported symbol in a modular or a monolithic game.
[[nodiscard]] std::string WriteBindings(const Catalog& catalog);
}

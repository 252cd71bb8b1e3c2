#pragma once

#include "Declarations.h"

/// The parts of the Reflector's output. Each Add appends to `code`, and returns what refers to that.
namespace lantern::reflector
{
std::string Quote(std::string_view text);
std::string AddTable(std::string& code, std::string_view type, const std::string& name,
                     const std::vector<std::string>& rows);
std::string AddNames(std::string& code, const std::string& table, const std::vector<std::string>& names);
std::string AddEnumType(std::string& code, const EnumDeclaration& declared);

std::string AddMethodTable(std::string& code, const RecordDeclaration& record, const std::string& tickHooks);
/// The enums and structs without an annotation that the module's methods use.
std::string WritePlainTypes(const ModuleDeclarations& module);
}

#pragma once

#include "Cursor.h"
#include "Declarations.h"

#include <map>

namespace lantern::reflector
{
/// Works out how the values of a method's parameters and results travel to and from a script.
class PassingRules
{
public:
    /// The plain enums and structs that turn out to be used are added to `module`.
    PassingRules(ModuleDeclarations& module, const std::map<std::string, std::string>& macrosByType)
        : module_(module), macrosByType_(macrosByType)
    {
    }

    /// Nothing for a type that scripts cannot use.
    std::optional<Passing> Find(CXType type);

private:
    [[nodiscard]] std::string_view GetMacro(CXType type) const;
    std::optional<Passing> FindForObject(CXType type, CXType target) const;
    std::optional<Passing> FindForValue(CXType type);
    bool IsValue(CXType type);
    bool AddPlainEnum(CXType type);
    bool AddPlainStruct(CXType type);

    ModuleDeclarations& module_;
    const std::map<std::string, std::string>& macrosByType_;
    std::map<std::string, bool> plainTypes_;
};

/// Whether properties can hold it with no annotation: a number, a text, a vector and so on.
bool IsBuiltInType(std::string_view spelling);
}

#pragma once

#include "src/Link.h"

#include <lantern/core/Json.h>
#include <lantern/world/detail/RuntimeClass.h>

namespace lantern::scripting
{
/// Reads one class's description, as managed/Lantern/Loading/ScriptClass.cs writes it.
class MemberReader
{
public:
    /// `findClass` also knows the script classes that are not registered yet.
    MemberReader(Link& link, FunctionRef<const Class*(std::string_view)> findClass) : link_(link), findClass_(findClass)
    {
    }

    [[nodiscard]] Result<detail::RuntimeMembers> Read(const Json& description, const Class& parent);
    [[nodiscard]] static std::vector<std::string> ReadNames(const Json& list);

private:
    Result<const Type*> FindType(const Json& description);
    Result<const Type*> MakeType(const Json& description);
    Result<detail::RuntimeMembers::Value> ReadProperty(const Json& description);
    Result<detail::RuntimeMembers::Callable> ReadFunction(const Json& description);

    Link& link_;
    FunctionRef<const Class*(std::string_view)> findClass_;
};
}

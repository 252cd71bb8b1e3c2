#pragma once

#include <lantern/object/Class.h>
#include <lantern/object/detail/Methods.h>

#include <string>
#include <vector>

namespace lantern::graphs
{
/// A method of C++, or else a reflected function.
struct Callee
{
    std::string_view name;
    std::string_view comment;
    std::span<const Parameter> parameters;
    const Type* resultType = nullptr;
    const detail::Method* method = nullptr;
    const Function* function = nullptr;

    [[nodiscard]] bool Is(detail::Method::Flags flag) const { return method && method->Is(flag); }
    /// Whether a node that calls it is a value, and no step.
    [[nodiscard]] bool IsQuery() const;
};

/// One overload, with all of its parameters first and then with fewer and fewer of those that have defaults.
using Signature = std::vector<Callee>;

/// Those of a name in any letter case, inherited ones too.
[[nodiscard]] std::vector<Signature> ListSignatures(const Class& type, std::string_view name);
/// Each once. Inherited ones are left out.
[[nodiscard]] std::vector<std::string_view> ListOwnFunctionNames(const Class& type);
[[nodiscard]] std::vector<std::string> ListParameterTypes(const Signature& signature);
[[nodiscard]] std::string NameParameterPin(const Callee& callee, std::size_t index);
}

#pragma once

#include "src/bindings/Catalog.h"

namespace lantern::scripting
{
inline constexpr std::string_view WireClass = "global::Lantern.Interop.Wire";
inline constexpr std::string_view NativeClass = "global::Lantern.Interop.Native";

/// How a reflected type is written in C#, and the expressions that move its values over the wire.
class Spelling
{
public:
    explicit Spelling(const Catalog& catalog) : catalog_(catalog) {}

    /// `isRequired` is for a handle that is never null, or a list of such.
    [[nodiscard]] std::string NameType(const Type& type, bool isRequired = false) const;
    [[nodiscard]] std::string Read(const Type& type, bool isRequired = false) const;
    [[nodiscard]] std::string Write(const Type& type, std::string_view value) const;

    [[nodiscard]] static std::string NameInteger(const Type& type);
    /// A line of documentation, or nothing.
    [[nodiscard]] static std::string Document(std::string_view comment);

private:
    const Catalog& catalog_;
};
}

#pragma once

#include "Cursor.h"

#include <optional>
#include <span>

namespace lantern::reflector
{
/// One use of LN_CLASS, LN_PROPERTY or another of their kind.
struct Annotation
{
    struct Specifier
    {
        std::string key;
        std::string value;
    };

    /// Nothing if the cursor is not an annotation.
    static std::optional<Annotation> Read(CXCursor cursor);

    /// Refuses specifiers other than these. A name that ends in '=' needs a value, in '?' may have one, and in '+'
    /// needs one and may be repeated.
    [[nodiscard]] Result<> Allow(std::span<const std::string_view> rules) const;
    [[nodiscard]] const Specifier* Find(std::string_view key) const;
    /// The values of Formerly, which must be names.
    [[nodiscard]] Result<std::vector<std::string>> ReadFormerNames() const;

    CXCursor cursor;
    std::string macro;
    std::vector<Specifier> specifiers;
};

/// A declaration and the annotation just before it, if any.
struct Member
{
    CXCursor cursor;
    std::optional<Annotation> annotation;

    [[nodiscard]] bool Has(std::string_view macro) const { return annotation && annotation->macro == macro; }
};

/// The declarations in a scope. LN_BODY is listed as itself. An annotation before nothing is an error.
Result<std::vector<Member>> GetMembers(CXCursor scope);
}

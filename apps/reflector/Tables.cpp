#include "Tables.h"

#include <lantern/core/Format.h>
#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern::reflector
{
std::string Quote(std::string_view text)
{
    std::string quoted = "\"";
    for (const char letter : text)
    {
        const auto byte = static_cast<unsigned char>(letter);
        const bool isPlain = byte >= 0x20 && byte < 0x7F && letter != '"' && letter != '\\' && letter != '?';
        quoted += isPlain ? std::string(1, letter) : Format("\\{:03o}", byte);
    }
    return quoted + '"';
}

// C++ has no empty arrays, so an empty table is left out and its span stays empty.
std::string AddTable(std::string& code, std::string_view type, const std::string& name,
                     const std::vector<std::string>& rows)
{
    if (rows.empty())
        return "{}";
    code += Format("    static constexpr {} {}[] = {{\n        {}}};\n", type, name, Join(rows, ",\n        "));
    return name;
}

std::string AddNames(std::string& code, const std::string& table, const std::vector<std::string>& names)
{
    std::vector<std::string> quoted(names.size());
    std::ranges::transform(names, quoted.begin(), Quote);
    return AddTable(code, "std::string_view", table, quoted);
}

std::string AddEnumType(std::string& code, const EnumDeclaration& declared)
{
    std::vector<std::string> rows;
    rows.reserve(declared.values.size());
    for (const std::string& value : declared.values)
        rows.push_back(Format("{{{}, static_cast<std::int64_t>(Self::{})}}", Quote(value), value));
    return Format("{{.kind = Type::Kind::Enum, .name = {}, .size = sizeof(Self), .isSigned = "
                  "std::is_signed_v<std::underlying_type_t<Self>>, .enumerators = {}, .isFlags = {}}}",
                  Quote(declared.name), AddTable(code, "Enumerator", "Values", rows), declared.isFlags);
}
}

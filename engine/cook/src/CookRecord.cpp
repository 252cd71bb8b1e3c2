#include "src/CookRecord.h"

#include <lantern/core/Json.h>
#include <lantern/core/detail/DecodePercents.h>

namespace lantern
{
namespace
{
constexpr int CookRecordVersion = 2;

/// JSON holds only UTF-8, and a file's name may be any bytes.
std::string EscapeRecordedName(std::string_view name)
{
    std::string text;
    for (const unsigned char byte : name)
        text += byte >= 0x80 || byte == '%' ? Format("%{:02X}", byte) : std::string(1, static_cast<char>(byte));
    return text;
}

Json DescribeRecordedFile(const ImportInput& file)
{
    Json entry = Json::Object();
    entry.Add("Name", EscapeRecordedName(file.name));
    entry.Add("Stamp", EscapeRecordedName(file.stamp));
    entry.Add("Hash", file.hash);
    return entry;
}

const Json& GetRecordMember(const Json& object, std::string_view key)
{
    static const Json None;
    const Json* member = object.Find(key);
    return member ? *member : None;
}

ImportInput ReadRecordedFile(const Json& entry)
{
    return {detail::DecodePercents(GetRecordMember(entry, "Name").AsString()),
            detail::DecodePercents(GetRecordMember(entry, "Stamp").AsString()),
            GetRecordMember(entry, "Hash").AsString()};
}
}

std::optional<CookRecord> CookRecord::Read(const std::string& path)
{
    const Json root = Json::Parse(ReadFile(path, MaxSettingsFileSize).value_or(""), path).value_or({});
    CookRecord record{
        GetRecordMember(root, "Recipe").AsString(), {}, ReadRecordedFile(GetRecordMember(root, "Output"))};
    for (const Json& input : GetRecordMember(root, "Inputs").GetItems())
        record.inputs.push_back(ReadRecordedFile(input));
    if (GetRecordMember(root, "FormatVersion").AsInteger() != CookRecordVersion || record.inputs.empty() ||
        record.output.hash.empty())
        return std::nullopt;
    return record;
}

Result<> CookRecord::Write(const std::string& path) const
{
    Json root = Json::Object();
    root.Add("FormatVersion", CookRecordVersion);
    root.Add("Recipe", recipe);
    root.Add("Output", DescribeRecordedFile(output));
    Json& list = root.Add("Inputs", Json::Array());
    for (const ImportInput& input : inputs)
        list.Add(DescribeRecordedFile(input));
    return WriteFile(path, root.ToText());
}
}

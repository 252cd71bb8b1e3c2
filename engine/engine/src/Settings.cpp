#include <lantern/core/Config.h>
#include <lantern/core/Files.h>
#include <lantern/core/Text.h>
#include <lantern/engine/Engine.h>
#include <lantern/engine/Settings.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/object/detail/Serialization.h>

namespace lantern
{
namespace
{
// In config a plain value stands bare, and a list or struct is JSON on one line.
Json ParseSettingValue(const Type& type, const std::string& text)
{
    using enum Type::Kind;
    const bool isText = type.kind == String || type.kind == Name || type.kind == Class || type.kind == Asset;
    if (isText || (type.kind == Enum && !text.starts_with('{')))
        return text;
    if (const std::optional<bool> value = ParseBool(text); value && type.kind == Bool)
        return *value;
    // What is not JSON goes on as text, for the property to say what it expected.
    const bool isBareList = text.contains(',') && !text.starts_with('[') && !text.starts_with('{');
    return Json::Parse(isBareList ? Format("[{}]", text) : text, "").value_or(text);
}

std::string FormatSettingValue(const Json& value)
{
    if (value.GetKind() == Json::Kind::String || value.GetKind() == Json::Kind::Null)
        return value.AsString();
    const std::string text = value.ToText();
    std::string line;
    for (const std::string_view part : Split(text, '\n'))
        line.append(line.ends_with(',') ? " " : "").append(Trim(part));
    return line;
}
}

Result<> Settings::Load()
{
    for (const Property* property : GetClass().GetProperties())
    {
        const std::string name = Format("{}.{}", GetClass().GetName(), property->name);
        const Config::Entry* entry = property->isTransient ? nullptr : GetServices().Get<Config>().Find(name);
        if (!entry)
            continue;
        Json values = Json::Object();
        values.Add(std::string(property->name), ParseSettingValue(property->getType(), entry->value));
        // With no file name, the message starts with ":line: " of the value alone, which the entry's place replaces.
        if (const Result<> read = ReadProperties(*this, values, {"", GetServices().Get<ClassRegistry>()}); !read)
            return BadInput("{}{}", entry->origin, read.error().message.substr(read.error().message.find(':', 1)));
    }
    stored_ = WriteValues();
    return {};
}

Json Settings::WriteValues() const
{
    return WriteAllProperties(*this, [](const Object&, const Object&) { return ""; });
}

Result<> Settings::Save()
{
    const Json values = WriteValues();
    std::vector<std::pair<std::string, std::string>> changes;
    for (const Json& value : values.GetItems())
        if (value.ToText() != stored_.Find(value.GetKey())->ToText())
            changes.emplace_back(value.GetKey(), FormatSettingValue(value));
    LN_TRY(Config::Store(JoinPath(GetEngine(*this).GetSavedFolder(), "Config"), GetClass().GetName(), changes));
    stored_ = values;
    return {};
}
}

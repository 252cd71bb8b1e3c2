#include <lantern/core/Json.h>
#include <lantern/core/Log.h>
#include <lantern/core/Text.h>

#include <algorithm>
#include <cmath>

namespace lantern
{
Result<JsonFields> JsonFields::Open(const Json& value, std::string_view file, std::string_view what)
{
    if (value.GetKind() != Json::Kind::Object)
        return BadInput("{}:{}: {} must be an object in braces, not {}", file, value.GetLine(), what, value.Describe());
    // Fields ignore letter case, so two spellings of one would hide a value. Larger objects only hold unknown keys.
    const std::span<const Json> members = value.GetItems();
    for (const Json& member : members.first(std::min<std::size_t>(members.size(), 256)))
        if (const Json* first = value.Find(member.GetKey()); first != &member)
            return BadInput("{}:{}: the key '{}' is already on line {}", file, member.GetLine(), member.GetKey(),
                            first->GetLine());
    return JsonFields(value, file);
}

Result<int> JsonFields::ReadFormatVersion(int newest)
{
    int version = 1;
    LN_TRY(Read("FormatVersion", version));
    if (version > newest)
        return BadInput("{}: the file has format version {}, from a newer Lantern; this one reads up to version {}",
                        Locate("FormatVersion"), version, newest);
    if (version < 1)
        return BadInput("{}: FormatVersion must be 1 or more", Locate("FormatVersion"));
    return version;
}

const Json* JsonFields::Find(std::string_view key)
{
    known_.push_back(key);
    const Json* member = object_->Find(key);
    return member && member->GetKind() != Json::Kind::Null ? member : nullptr;
}

Result<> JsonFields::Read(std::string_view key, bool& value)
{
    const Json* member = Find(key);
    if (member && member->GetKind() != Json::Kind::Bool)
        return Mismatch(*member, key, "true or false");
    value = member ? member->AsBool() : value;
    return {};
}

Result<> JsonFields::Read(std::string_view key, int& value)
{
    const Json* member = Find(key);
    if (!member)
        return {};
    const double number = member->AsNumber();
    if (!member->IsNumber() || number != std::floor(number) || std::abs(number) > INT32_MAX)
        return Mismatch(*member, key, "a whole number");
    value = static_cast<int>(number);
    return {};
}

Result<> JsonFields::Read(std::string_view key, std::string& value)
{
    const Json* member = Find(key);
    if (member && member->GetKind() != Json::Kind::String)
        return Mismatch(*member, key, "text in quotes");
    if (member)
        value = member->AsString();
    return {};
}

Result<> JsonFields::Read(std::string_view key, std::vector<std::string>& values)
{
    if (!Find(key))
        return {};
    std::vector<std::string> texts;
    for (const Json& item : LN_TRY(ReadList(key)))
    {
        if (item.GetKind() != Json::Kind::String)
            return Mismatch(item, key, "a list of texts in quotes");
        texts.push_back(item.AsString());
    }
    values = std::move(texts);
    return {};
}

Result<std::string> JsonFields::Require(std::string_view key)
{
    std::string value;
    LN_TRY(Read(key, value));
    if (!value.empty())
        return value;
    for (const Json& member : object_->GetItems())
        if (!EqualsIgnoringCase(member.GetKey(), key) && !Suggest(member.GetKey(), {&key, 1}).empty())
            return BadInput("{}:{}: '{}' is required; is '{}' a misspelling of it?", file_, member.GetLine(), key,
                            member.GetKey());
    return BadInput("{}: '{}' is required", Locate(key), key);
}

Result<std::span<const Json>> JsonFields::ReadList(std::string_view key)
{
    const Json* member = Find(key);
    if (member && member->GetKind() != Json::Kind::Array)
        return Mismatch(*member, key, "a list in square brackets");
    return member ? member->GetItems() : std::span<const Json>();
}

std::vector<const Json*> JsonFields::WarnOfUnknownKeys() const
{
    std::vector<const Json*> unknown;
    for (const Json& member : object_->GetItems())
    {
        if (std::ranges::any_of(known_, [&](std::string_view key) { return EqualsIgnoringCase(key, member.GetKey()); }))
            continue;
        LogWarning("{}:{}: unknown key '{:.60}'{}", file_, member.GetLine(), member.GetKey(),
                   Suggest(member.GetKey(), known_));
        unknown.push_back(&member);
    }
    return unknown;
}

std::string JsonFields::Locate(std::string_view key) const
{
    const Json* member = key.empty() ? nullptr : object_->Find(key);
    return Format("{}:{}", file_, (member ? member : object_)->GetLine());
}

std::unexpected<Error> JsonFields::Mismatch(const Json& value, std::string_view key, std::string_view expected) const
{
    return BadInput("{}:{}: '{}' must be {}, not {}", file_, value.GetLine(), key, expected, value.Describe());
}
}

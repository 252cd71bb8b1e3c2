#include "src/Node.h"

#include <lantern/core/Text.h>

#include <algorithm>
#include <cctype>

namespace lantern::graphs
{
const Json* Node::FindKey(std::string_view key) const
{
    const Json* value = json->Find(key);
    return value && value->GetKind() != Json::Kind::Null ? value : nullptr;
}

const Json* Node::ReadSetting(std::string_view key)
{
    if (!std::ranges::contains(settings, key))
        settings.push_back(key);
    return FindKey(key);
}

Result<bool> Node::ReadFlag(std::string_view key)
{
    const Json* value = ReadSetting(key);
    if (value && value->GetKind() != Json::Kind::Bool)
        return BadInput("'{}' must be true or false, not {}", key, value->Describe());
    return value && value->AsBool();
}

Result<std::string_view> Node::ReadText(std::string_view key)
{
    const Json* value = ReadSetting(key);
    if (value && value->GetKind() != Json::Kind::String)
        return BadInput("'{}' must be text in quotes, not {}", key, value->Describe());
    return value ? std::string_view(value->AsString()) : std::string_view();
}

std::span<const Json> Node::GetGivenInputs() const
{
    const Json* given = FindKey("Inputs");
    return given && given->GetKind() == Json::Kind::Object ? given->GetItems() : std::span<const Json>();
}

const Json* Node::FindGiven(std::string_view input) const
{
    const Json* given = FindKey("Inputs");
    return given ? given->Find(input) : nullptr;
}

void Node::SetRole(Role newRole, std::initializer_list<std::string_view> flowNames)
{
    role = newRole;
    for (const std::string_view name : flowNames)
        flows.push_back({std::string(name), role == Role::Event});
}

void Node::AddOutput(std::string_view name, const Type* type)
{
    const std::string stem = Capitalize(name.empty() ? NameType(type) : name);
    std::string free = stem;
    const auto isTaken = [&](const auto& pin) { return EqualsIgnoringCase(pin.name, free); };
    for (int number = 2; std::ranges::any_of(outputs, isTaken) || std::ranges::any_of(flows, isTaken); ++number)
        free = Format("{}{}", stem, number);
    outputs.push_back({free, type});
}

void Node::Complain(std::string message, const Json* where, std::string pin)
{
    if (!std::ranges::contains(problems, message, &Problem::message))
        problems.push_back({(where ? where : json)->GetLine(), std::move(message), std::move(pin)});
}

std::optional<std::pair<std::string_view, std::string_view>> ParseLink(const Json* given)
{
    if (!given || !given->AsString().starts_with('@') || given->AsString().starts_with("@@"))
        return std::nullopt;
    const std::string_view link = std::string_view(given->AsString()).substr(1);
    const std::size_t dot = std::min(link.find('.'), link.size());
    return std::pair(link.substr(0, dot), link.substr(std::min(dot + 1, link.size())));
}

std::string Capitalize(std::string_view name)
{
    std::string text(name);
    if (!text.empty())
        text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    return text;
}

Result<> CheckName(std::string_view name)
{
    constexpr std::size_t Longest = 64;
    const auto isAllowed = [](unsigned char each) { return std::isalnum(each) != 0 || each == '_' || each >= 0x80; };
    if (name.empty() || name.size() > Longest || !std::ranges::all_of(name, isAllowed))
        return BadInput("a name is up to {} letters, digits and '_', which '{:.60}' is not", Longest, name);
    return {};
}
}

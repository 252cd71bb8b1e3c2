#include "src/JsonText.h"

#include <lantern/core/Check.h>
#include <lantern/core/Json.h>
#include <lantern/core/Text.h>

#include <algorithm>
#include <cmath>

namespace lantern
{
namespace
{
bool IsContainer(const Json& value)
{
    return value.GetKind() == Json::Kind::Array || value.GetKind() == Json::Kind::Object;
}

void AppendJson(std::string& text, const Json& value, std::size_t depth);

void AppendItems(std::string& text, const Json& container, std::size_t depth)
{
    const bool isObject = container.GetKind() == Json::Kind::Object;
    const std::span<const Json> items = container.GetItems();
    const bool isOneLine = items.empty() || (!isObject && std::ranges::none_of(items, IsContainer));
    const auto startLine = [&](std::size_t indent) { text.append("\n").append(indent * 2, ' '); };

    text += isObject ? '{' : '[';
    for (const Json& item : items)
    {
        if (&item != items.data())
            text += isOneLine ? ", " : ",";
        if (!isOneLine)
            startLine(depth + 1);
        if (isObject)
        {
            detail::AppendQuoted(text, item.GetKey());
            text += ": ";
        }
        AppendJson(text, item, depth + 1);
    }
    if (!isOneLine)
        startLine(depth);
    text += isObject ? '}' : ']';
}

void AppendJson(std::string& text, const Json& value, std::size_t depth)
{
    switch (value.GetKind())
    {
    case Json::Kind::Null: text += "null"; break;
    case Json::Kind::Bool: text += value.AsBool() ? "true" : "false"; break;
    case Json::Kind::Integer: text += Format("{}", value.AsInteger()); break;
    case Json::Kind::Number:
        // Adding zero turns -0 into 0, which is how it would be read back.
        text += std::isfinite(value.AsNumber()) ? Format("{}", value.AsNumber() + 0.0) : "null";
        break;
    case Json::Kind::String: detail::AppendQuoted(text, value.AsString()); break;
    case Json::Kind::Array:
    case Json::Kind::Object: AppendItems(text, value, depth); break;
    }
}
}

void detail::AppendQuoted(std::string& text, std::string_view value)
{
    text += '"';
    for (const char letter : value)
    {
        if (letter == '"' || letter == '\\')
            text.append(1, '\\').append(1, letter);
        else if (letter == '\n')
            text += "\\n";
        else if (static_cast<unsigned char>(letter) < 0x20)
            text += Format("\\u{:04x}", static_cast<int>(letter));
        else
            text += letter;
    }
    text += '"';
}

Json::Json(float value) : Json(ParseNumber(Format("{}", value)).value_or(value)) {}

Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

Json Json::Array()
{
    Json array;
    array.kind_ = Kind::Array;
    return array;
}

Json Json::Object()
{
    Json object;
    object.kind_ = Kind::Object;
    return object;
}

std::string Json::ToText() const
{
    std::string text;
    AppendJson(text, *this, 0);
    return text + "\n";
}

std::string Json::Describe() const
{
    switch (kind_)
    {
    case Kind::String: return Format("the text '{:.60}'", string_);
    case Kind::Array: return Format("a list of {}", items_.size());
    case Kind::Object: return "an object";
    default: return std::string(Trim(ToText()));
    }
}

const Json* Json::Find(std::string_view key) const
{
    if (kind_ == Kind::Object)
        for (const Json& member : items_)
            if (EqualsIgnoringCase(member.key_, key))
                return &member;
    return nullptr;
}

Json& Json::Add(Json item)
{
    LN_VERIFY(kind_ == Kind::Array, "Only a JSON array takes an item without a key");
    return items_.emplace_back(std::move(item));
}

Json& Json::Add(std::string key, Json value)
{
    LN_VERIFY(kind_ == Kind::Object, "Only a JSON object takes the key '{}'", key);
    value.key_ = std::move(key);
    return items_.emplace_back(std::move(value));
}
}

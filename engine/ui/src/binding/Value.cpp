#include "src/binding/Value.h"

#include <lantern/core/Name.h>
#include <lantern/core/Text.h>
#include <lantern/object/detail/Integers.h>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace lantern::ui
{
namespace
{
void StoreInteger(const Type& type, void* data, double number)
{
    // Beyond 53 bits a double skips whole numbers.
    const double range = std::ldexp(1.0, std::min(static_cast<int>(8 * type.size) - type.isSigned, 53));
    const auto value = static_cast<std::int64_t>(std::clamp(std::round(number), type.isSigned ? -range : 0, range - 1));
    std::memcpy(data, &value, type.size);
}

int EncodeSrgbChannel(float linear)
{
    linear = linear > 0 ? std::min(linear, 1.0F) : 0;
    return static_cast<int>(
        std::lround(255 * (linear < 0.0031308F ? linear * 12.92F : 1.055F * std::pow(linear, 1 / 2.4F) - 0.055F)));
}

std::string WriteNumber(double number)
{
    std::string text = Format("{:.3f}", number);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.'))
        text.pop_back();
    return text == "-0" ? "0" : text;
}
}

bool IsTrue(const Value& value)
{
    if (const auto* text = std::get_if<std::string>(&value))
        return !text->empty();
    if (const auto* object = std::get_if<Handle<Object>>(&value))
        return object->Get() != nullptr;
    return std::holds_alternative<Color>(value) || ToNumber(value) != 0;
}

double ToNumber(const Value& value)
{
    if (const auto* number = std::get_if<double>(&value))
        return std::isfinite(*number) ? *number : 0;
    if (const auto* text = std::get_if<std::string>(&value))
        return ParseNumber(Trim(*text)).value_or(0);
    return value == Value(true) ? 1 : 0;
}

std::string ToText(const Value& value)
{
    if (const auto* text = std::get_if<std::string>(&value))
        return *text;
    if (const auto* isOn = std::get_if<bool>(&value))
        return *isOn ? "true" : "false";
    if (const auto* color = std::get_if<Color>(&value))
        return Format("rgba({},{},{},{})", EncodeSrgbChannel(color->r), EncodeSrgbChannel(color->g),
                      EncodeSrgbChannel(color->b), WriteNumber(color->a > 0 ? std::min(color->a, 1.0F) : 0));
    return std::holds_alternative<double>(value) ? WriteNumber(ToNumber(value)) : "";
}

bool CanRead(const Type& type)
{
    using enum Type::Kind;
    return !std::ranges::contains(std::array{Vector, Rotation, Struct, Class, SoftHandle}, type.kind);
}

Value ReadValue(const Type& type, const void* data)
{
    switch (type.kind)
    {
    case Type::Kind::Bool: return *static_cast<const bool*>(data);
    case Type::Kind::Integer:
        return type.isSigned ? static_cast<double>(LoadInteger(type, data))
                             : static_cast<double>(static_cast<std::uint64_t>(LoadInteger(type, data)));
    case Type::Kind::Float: return ToNumber(double{*static_cast<const float*>(data)});
    case Type::Kind::Double: return ToNumber(*static_cast<const double*>(data));
    case Type::Kind::String: return *static_cast<const std::string*>(data);
    case Type::Kind::Name:
    case Type::Kind::Asset:
    case Type::Kind::SoftAsset: return std::string(static_cast<const Name*>(data)->GetText());
    case Type::Kind::Color: return *static_cast<const Color*>(data);
    case Type::Kind::Handle: return *static_cast<const Handle<Object>*>(data);
    case Type::Kind::Enum:
        for (const Enumerator& each : type.enumerators)
            if (each.value == LoadInteger(type, data))
                return std::string(each.name);
        return static_cast<double>(LoadInteger(type, data));
    case Type::Kind::Array:
    case Type::Kind::Map: {
        double count = 0;
        type.container->forEach(data, [&](std::string_view, const void*) { ++count; });
        return count;
    }
    default: return {};
    }
}

bool CanWrite(const Type& type)
{
    using enum Type::Kind;
    return std::ranges::contains(std::array{Bool, Integer, Float, Double, String, Name, Enum, Handle}, type.kind);
}

void WriteValue(const Type& type, void* data, const Value& value, double min, double max)
{
    constexpr double LargestFloat = std::numeric_limits<float>::max();
    const double number = std::clamp(ToNumber(value), min, max);
    switch (type.kind)
    {
    case Type::Kind::Bool: *static_cast<bool*>(data) = IsTrue(value); break;
    case Type::Kind::Integer: StoreInteger(type, data, number); break;
    case Type::Kind::Float:
        *static_cast<float*>(data) = static_cast<float>(std::clamp(number, -LargestFloat, LargestFloat));
        break;
    case Type::Kind::Double: *static_cast<double*>(data) = number; break;
    case Type::Kind::String: *static_cast<std::string*>(data) = ToText(value); break;
    case Type::Kind::Name: *static_cast<Name*>(data) = ToText(value); break;
    case Type::Kind::Enum:
        for (const Enumerator& each : type.enumerators)
            if (EqualsIgnoringCase(each.name, ToText(value)))
                std::memcpy(data, &each.value, type.size);
        break;
    case Type::Kind::Handle:
        if (const auto* object = std::get_if<Handle<Object>>(&value))
            if (!object->Get() || object->Get()->GetClass().IsChildOf(type.getBaseClass()))
                *static_cast<Handle<Object>*>(data) = *object;
        break;
    default: break;
    }
}
}

#include <lantern/core/Log.h>
#include <lantern/core/Math.h>
#include <lantern/core/Text.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/object/Handle.h>
#include <lantern/object/detail/Integers.h>
#include <lantern/object/detail/ReadLiteral.h>
#include <lantern/object/detail/Serialization.h>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace lantern
{
namespace
{
bool FitsFloat(const Json& value)
{
    return value.IsNumber() && std::isfinite(static_cast<float>(value.AsNumber()));
}

// Reads one property's value, and everything nested in it.
class ValueReader
{
public:
    ValueReader(const ReadContext& context, const Property& property) : context_(context), property_(property) {}

    static Result<> ReadMembers(void* holder, std::string_view holderName, std::span<const Property* const> properties,
                                const Json& values, const ReadContext& context,
                                std::span<const std::string_view> otherKeys, FunctionRef<void(const Json&)> noteUnread)
    {
        const std::string what = Format("the properties of {}", holderName);
        JsonFields fields = LN_TRY(JsonFields::Open(values, context.file, what));
        for (const Property* property : properties)
        {
            if (property->isTransient)
                continue;
            // Null is a value of its own for a reference, so the key is looked up again.
            const std::string_view key = ChooseKey(*property, properties, values);
            static_cast<void>(fields.Find(key));
            const Json* value = values.Find(key);
            if (!value)
                continue;
            Result<> result;
            ValueReader reader(context, *property);
            property->Change(holder, [&](void* member) { result = reader.Read(property->getType(), *value, member); });
            LN_TRY(std::move(result));
            if (reader.hasLeftUnread_)
                noteUnread(*value);
        }
        for (const std::string_view key : otherKeys)
            static_cast<void>(fields.Find(key));
        for (const Json* unknown : fields.WarnOfUnknownKeys())
            noteUnread(*unknown);
        return {};
    }

    Result<> ReadWhole(const Json& value, void* target) { return Read(property_.getType(), value, target); }

private:
    // A former name counts unless the present one is there too, or another property has taken it over.
    static std::string_view ChooseKey(const Property& property, std::span<const Property* const> all,
                                      const Json& values)
    {
        for (const std::string_view former : property.formerNames)
        {
            const auto hasTakenIt = [&](const Property* other) { return EqualsIgnoringCase(other->name, former); };
            if (values.Find(former) && !values.Find(property.name) && std::ranges::none_of(all, hasTakenIt))
                return former;
        }
        return property.name;
    }

    Result<> Read(const Type& type, const Json& value, void* target)
    {
        using enum Type::Kind;
        switch (type.kind)
        {
        case Bool:
            if (value.GetKind() != Json::Kind::Bool)
                return Expected(value, "true or false");
            *static_cast<bool*>(target) = value.AsBool();
            return {};
        case Integer: return ReadInteger(type, value, target);
        case Float: *static_cast<float*>(target) = static_cast<float>(LN_TRY(ReadNumber(value, true))); return {};
        case Double: *static_cast<double*>(target) = LN_TRY(ReadNumber(value, false)); return {};
        case String: *static_cast<std::string*>(target) = LN_TRY(ReadText(value)); return {};
        case Name: *static_cast<lantern::Name*>(target) = LN_TRY(ReadText(value)); return {};
        case Vector: return ReadFloats(value, type.size / sizeof(float), target, "");
        case Rotation: return ReadRotation(value, *static_cast<Quat*>(target));
        case Color: return ReadColor(value, *static_cast<lantern::Color*>(target));
        case Enum: return ReadEnum(type, value, target);
        case Struct: return ReadStruct(type, value, target);
        case Array:
        case Map: return ReadContainer(type, value, target);
        case Class: return ReadClass(type, value, *static_cast<const lantern::Class**>(target));
        case Handle: return ReadHandle(type, value, *static_cast<LifetimeId*>(target));
        case Asset: return ReadAsset(value, *static_cast<AssetPath*>(target));
        case SoftHandle: return ReadSoftHandle(value, *static_cast<lantern::Name*>(target));
        case SoftAsset: *static_cast<lantern::Name*>(target) = LN_TRY(ReadReference(value)); return {};
        }
        std::unreachable();
    }

    std::unexpected<Error> Expected(const Json& value, std::string_view expected) const
    {
        return BadInput("{}:{}: '{}' must be {}, not {}", context_.file, value.GetLine(), property_.name, expected,
                        value.Describe());
    }

    std::unexpected<Error> At(const Json& value, const Error& error) const
    {
        return InContext(Format("{}:{}: '{}'", context_.file, value.GetLine(), property_.name), error);
    }

    Result<> CheckRange(const Json& value, double number) const
    {
        if (number < property_.min)
            return Expected(value, Format("at least {}", property_.min));
        if (number > property_.max)
            return Expected(value, Format("at most {}", property_.max));
        return {};
    }

    Result<double> ReadNumber(const Json& value, bool isFloat) const
    {
        if (!value.IsNumber() || (isFloat && !FitsFloat(value)))
            return Expected(value, value.IsNumber() ? "a number that fits a float" : "a number");
        LN_TRY(CheckRange(value, value.AsNumber()));
        return value.AsNumber();
    }

    Result<> ReadInteger(const Type& type, const Json& value, void* target) const
    {
        if (const auto large = ParseUpperHalf(type, value.GetKind() == Json::Kind::String ? value.AsString() : ""))
        {
            LN_TRY(CheckRange(value, static_cast<double>(*large)));
            std::memcpy(target, &*large, type.size);
            return {};
        }
        const auto [min, max] = GetIntegerRange(type);
        const double real = value.AsNumber();
        const bool isExact = value.GetKind() == Json::Kind::Integer;
        const bool isWhole = isExact || (value.IsNumber() && real == std::floor(real) && std::abs(real) < 0x1p53);
        const std::int64_t number = isExact || !isWhole ? value.AsInteger() : static_cast<std::int64_t>(real);
        if (!isWhole || number < min || number > max)
            return Expected(value, isWhole ? Format("from {} to {}", min, max) : "a whole number");
        LN_TRY(CheckRange(value, real));
        std::memcpy(target, &number, type.size);
        return {};
    }

    Result<std::string_view> ReadText(const Json& value) const
    {
        if (value.GetKind() != Json::Kind::String)
            return Expected(value, "text in quotes");
        return value.AsString();
    }

    Result<std::string_view> ReadReference(const Json& value) const
    {
        return value.GetKind() == Json::Kind::Null ? std::string_view() : ReadText(value);
    }

    Result<> ReadFloats(const Json& value, std::size_t count, void* target, std::string_view expected) const
    {
        const std::span<const Json> items = value.GetItems();
        if (value.GetKind() != Json::Kind::Array || items.size() != count)
            return Expected(value, expected.empty() ? Format("a list of {} numbers", count) : std::string(expected));
        for (std::size_t index = 0; index < count; ++index)
            static_cast<float*>(target)[index] = static_cast<float>(LN_TRY(ReadNumber(items[index], true)));
        return {};
    }

    Result<> ReadRotation(const Json& value, Quat& rotation) const
    {
        constexpr std::string_view Forms = "[pitch, yaw, roll] in degrees, or a quaternion [x, y, z, w]";
        const bool isQuaternion = value.GetItems().size() == 4;
        Vec4 numbers;
        LN_TRY(ReadFloats(value, isQuaternion ? 4 : 3, &numbers, Forms));
        const float length = glm::length(numbers);
        if (isQuaternion && !std::isnormal(length))
            return Expected(value, "a quaternion of length 1");
        // One that is already of unit length keeps its exact bits, so that saving it again changes nothing.
        if (isQuaternion && std::abs(length - 1) > 1e-5F)
            numbers /= length;
        rotation = isQuaternion ? Quat(numbers.w, numbers.x, numbers.y, numbers.z) : RotationFromDegrees(Vec3(numbers));
        return {};
    }

    Result<> ReadColor(const Json& value, Color& color) const
    {
        color = {};
        return ReadFloats(value, value.GetItems().size() == 4 ? 4 : 3, &color, "[red, green, blue], or with opacity");
    }

    Result<> ReadEnum(const Type& type, const Json& value, void* target) const
    {
        std::vector<std::string> names;
        for (const Enumerator& each : type.enumerators)
        {
            if (EqualsIgnoringCase(each.name, value.AsString()))
            {
                std::memcpy(target, &each.value, type.size);
                return {};
            }
            names.emplace_back(each.name);
        }
        // A mix of flags has no name, and is saved as its number.
        if (type.isFlags && value.Find("Number"))
            return ReadInteger(type, *value.Find("Number"), target);
        return Expected(value, "one of " + Join(names, ", "));
    }

    Result<> ReadStruct(const Type& type, const Json& value, void* target)
    {
        std::vector<const Property*> members;
        members.reserve(type.properties.size());
        for (const Property& member : type.properties)
            members.push_back(&member);
        return ReadMembers(target, type.name, members, value, context_, {},
                           [this](const Json&) { hasLeftUnread_ = true; });
    }

    Result<> ReadContainer(const Type& type, const Json& value, void* target)
    {
        const bool isMap = type.kind == Type::Kind::Map;
        if (value.GetKind() != (isMap ? Json::Kind::Object : Json::Kind::Array))
            return Expected(value, isMap ? "an object in braces" : "a list in square brackets");
        type.container->clear(target);
        for (const Json& item : value.GetItems())
        {
            void* added = type.container->add(target, item.GetKey());
            if (!added)
                return At(item, BadInput("'{:.60}' is not a value of the map's key type", item.GetKey()).error());
            LN_TRY(Read(type.getItemType(), item, added));
        }
        return {};
    }

    Result<> ReadClass(const Type& type, const Json& value, const Class*& target)
    {
        const std::string_view name = LN_TRY(ReadReference(value));
        const Result<const Class*> found = name.empty() ? nullptr : context_.classes.Resolve(name, type.getBaseClass());
        target = found.value_or(nullptr);
        if (found)
            return {};
        if (!context_.allowsMissingClasses || !context_.classes.IsMissing(name))
            return At(value, found.error());
        LogWarning("{}", At(value, found.error()).error().message);
        hasLeftUnread_ = true;
        return {};
    }

    Result<> ReadHandle(const Type& type, const Json& value, LifetimeId& target)
    {
        const std::string_view name = LN_TRY(ReadReference(value));
        target = {};
        if (name.empty())
            return {};
        if (!context_.findObject)
            return Expected(value, "null, as this file cannot refer to objects");
        const Result<Object*> found = context_.findObject(name);
        if (!found)
            return At(value, found.error());
        if (!*found)
        {
            hasLeftUnread_ = true;
            return {};
        }
        if (const Class& actual = (*found)->GetClass(); !actual.IsChildOf(type.getBaseClass()))
            return At(value,
                      BadInput("'{}' is a {}, not a kind of {}", name, actual.GetName(), type.getBaseClass().GetName())
                          .error());
        target = Handle<Object>(*found).GetLifetime();
        return {};
    }

    Result<> ReadSoftHandle(const Json& value, Name& target) const
    {
        const std::string_view path = LN_TRY(ReadReference(value));
        if (!path.empty() && (!path.starts_with('/') || !path.contains(':')))
            return Expected(value, R"(a map and an actor in it, like "/Game/Maps/Cave:Door")");
        target = path;
        return {};
    }

    Result<> ReadAsset(const Json& value, AssetPath& target) const
    {
        target = AssetPath(LN_TRY(ReadReference(value)));
        if (!target.IsEmpty() && context_.noteAsset)
            context_.noteAsset(target, value.GetLine());
        return {};
    }

    const ReadContext& context_;
    const Property& property_;
    bool hasLeftUnread_ = false;
};
}

Result<> detail::ReadLiteral(const Property& like, const Json& literal, void* value, const ReadContext& context)
{
    return ValueReader(context, like).ReadWhole(literal, value);
}

Result<> ReadProperties(Object& object, const Json& values, const ReadContext& context,
                        std::span<const std::string_view> otherKeys)
{
    return ValueReader::ReadMembers(&object, object.GetClass().GetName(), object.GetClass().GetProperties(), values,
                                    context, otherKeys, [&](const Json& member) {
                                        if (context.noteUnread)
                                            context.noteUnread(member);
                                    });
}
}

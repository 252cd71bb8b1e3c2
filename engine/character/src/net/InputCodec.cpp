#include "src/net/InputCodec.h"

#include "src/Base.h"

#include <lantern/replication/detail/PlainValues.h>

#include <algorithm>

namespace lantern
{
namespace
{
constexpr unsigned HasJump = 1;
constexpr unsigned HasCrouch = 2;
constexpr unsigned HasMove = 4;
constexpr unsigned HasBase = 8;
constexpr float MoveUnits = 127;
constexpr float AngleUnits = 32767 / Pi;

void WriteAngle(net::Writer& out, float radians)
{
    out.Fixed(static_cast<std::int16_t>(std::isfinite(radians) ? std::lround(WrapAngle(radians) * AngleUnits) : 0));
}

float ReadAngle(net::Reader& in)
{
    return static_cast<float>(in.Fixed<std::int16_t>()) / AngleUnits;
}

template <class Number>
void KeepWithin(const Property& property, void* value)
{
    Number& number = *static_cast<Number*>(value);
    if (const auto exact = static_cast<double>(number); exact < property.min || exact > property.max)
        number = static_cast<Number>(std::clamp(exact, property.min, property.max));
}

template <class Signed>
void KeepWholeWithin(const Property& property, void* value)
{
    property.getType().isSigned ? KeepWithin<Signed>(property, value)
                                : KeepWithin<std::make_unsigned_t<Signed>>(property, value);
}

void KeepInRange(const Property& property, void* value)
{
    const Type& type = property.getType();
    if (type.kind == Type::Kind::Struct)
        for (const Property& member : type.properties)
            member.Change(value, [&](void* each) { KeepInRange(member, each); });
    else if (type.kind == Type::Kind::Float || type.kind == Type::Kind::Vector || type.kind == Type::Kind::Color)
        for (float& each : std::span(static_cast<float*>(value), type.size / sizeof(float)))
            KeepWithin<float>(property, &each);
    else if (type.kind == Type::Kind::Double)
        KeepWithin<double>(property, value);
    else if (type.kind == Type::Kind::Integer)
        (type.size == 1   ? KeepWholeWithin<std::int8_t>
         : type.size == 2 ? KeepWholeWithin<std::int16_t>
         : type.size == 4 ? KeepWholeWithin<std::int32_t>
                          : KeepWholeWithin<std::int64_t>)(property, value);
}
}

InputCodec::InputCodec(Character& character) : character_(character), properties_(character.GetClass().GetProperties())
{
    std::erase_if(properties_, [](const Property* each) { return each->prediction == Prediction::None; });
    idle_ = Write(character.GetClass().GetDefaults(), Prediction::MoveInput);
}

std::string InputCodec::Write(const Object& holder, Prediction kind) const
{
    net::Writer out;
    for (const Property* property : properties_)
        if (property->prediction == kind)
            property->Inspect(&holder, [&](const void* value) { net::WritePlain(out, property->getType(), value); });
    return std::move(out.bytes);
}

bool InputCodec::Load(Prediction kind, std::string_view bytes) const
{
    net::Reader in(bytes);
    for (const Property* property : properties_)
        if (property->prediction == kind)
            property->Change(static_cast<Object*>(&character_), [&](void* value) {
                net::ReadPlain(in, character_.GetServices().Get<ClassRegistry>(), property->getType(), value);
                if (kind == Prediction::MoveInput)
                    KeepInRange(*property, value);
            });
    return in.IsDone();
}

void InputCodec::ClearInput() const
{
    Load(Prediction::MoveInput, idle_);
}

std::string InputCodec::WriteInput(const StepInput& input) const
{
    net::Writer out;
    const bool moves = input.move != Vec3(0);
    out.Fixed(static_cast<std::uint8_t>((input.wantsJump ? HasJump : 0) | (input.wantsCrouch ? HasCrouch : 0) |
                                        (moves ? HasMove : 0) | (input.baseYaw ? HasBase : 0)));
    for (int axis = 0; moves && axis < 3; ++axis)
        out.Fixed(static_cast<std::int8_t>(std::lround(input.move[axis] * MoveUnits)));
    WriteAngle(out, GetYaw(input.aim));
    WriteAngle(out, std::asin(std::clamp((input.aim * Forward).y, -1.0F, 1.0F)));
    if (input.baseYaw)
        WriteAngle(out, *input.baseYaw);
    out.bytes += Save(Prediction::MoveInput);
    LN_VERIFY(out.bytes.size() <= MaxInputBytes, "The MoveInput properties of {} take more than 240 bytes",
              character_.GetClass().GetName());
    return std::move(out.bytes);
}

StepInput InputCodec::ReadInput(std::string_view bytes) const
{
    net::Reader in(bytes);
    const unsigned flags = in.Fixed<std::uint8_t>();
    StepInput input{.wantsJump = (flags & HasJump) != 0, .wantsCrouch = (flags & HasCrouch) != 0};
    for (int axis = 0; (flags & HasMove) != 0 && axis < 3; ++axis)
        input.move[axis] = static_cast<float>(in.Fixed<std::int8_t>()) / MoveUnits;
    input.move /= std::max(glm::length(input.move), 1.0F);
    const float yaw = ReadAngle(in);
    constexpr float MaxPitch = 1.56F;
    input.aim = RotationFromYaw(yaw) * glm::angleAxis(std::clamp(ReadAngle(in), -MaxPitch, MaxPitch), Right);
    if ((flags & HasBase) != 0)
        input.baseYaw = ReadAngle(in);
    if (in.IsValid() && Load(Prediction::MoveInput, in.TakeRest()))
        return input;
    ClearInput();
    return {};
}
}

#include "src/binding/Scope.h"

#include <lantern/core/Name.h>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace lantern::ui
{
namespace
{
/// Room for an argument or a result of any type that a document can use.
struct ArgumentSlot
{
    void* For(const Type& type)
    {
        switch (type.kind)
        {
        case Type::Kind::String: return &text;
        case Type::Kind::Name: return &name;
        case Type::Kind::Handle: return &object;
        case Type::Kind::Color: return &color;
        default: return number.data();
        }
    }

    std::string text;
    Name name;
    Handle<Object> object;
    Color color;
    alignas(8) std::array<std::byte, 8> number{};
};

void VisitItem(const LoopPlace& place, const void* list, FunctionRef<void(std::string_view, const void*)> visit)
{
    std::size_t index = 0;
    place.loop->list.type->container->forEach(list, [&](std::string_view key, const void* item) {
        if (index++ == place.index)
            visit(key, item);
    });
}

constexpr double NoLimit = std::numeric_limits<double>::infinity();
}

Scope::Scope(Object& self, std::span<const LoopPlace> places) : self_(self)
{
    for (const LoopPlace& place : places)
        frames_.push_back({place});
}

std::vector<LoopPlace> Scope::GetPlaces() const
{
    return {std::from_range, frames_ | std::views::transform(&Frame::place)};
}

void Scope::Repeat(const Loop& loop, FunctionRef<void()> visit)
{
    Inspect(loop.list, [&](const void* list) {
        std::size_t index = 0;
        loop.list.type->container->forEach(list, [&](std::string_view key, const void* item) {
            frames_.push_back({{&loop, index++}, item, key});
            visit();
            frames_.pop_back();
        });
    });
}

Object* Scope::FindObject(const Expression& expression)
{
    Object* object = &self_;
    if (expression.kind == Expression::Kind::Self)
        return object;
    object = nullptr;
    Inspect(expression, [&](const void* handle) { object = static_cast<const Handle<Object>*>(handle)->Get(); });
    return object;
}

void Scope::Inspect(const Expression& expression, FunctionRef<void(const void*)> inspect)
{
    if (expression.kind == Expression::Kind::Call)
        return Call(expression, inspect);
    if (expression.kind == Expression::Kind::Item)
    {
        const Frame frame = frames_[expression.loop];
        if (frame.item)
            return inspect(frame.item);
        return Inspect(frame.place.loop->list, [&](const void* list) {
            VisitItem(frame.place, list, [&](std::string_view, const void* item) { inspect(item); });
        });
    }
    const Expression& holder = expression.operands[0];
    if (!holder.owner)
        Inspect(holder, [&](const void* data) { expression.property->Inspect(data, inspect); });
    else if (const Object* object = FindObject(holder))
        expression.property->Inspect(object, inspect);
}

// Every property on the way is changed through its setter, so that a Replicated<T> or a validating class hears of it.
void Scope::Change(const Expression& place, FunctionRef<void(void*)> change)
{
    if (place.kind == Expression::Kind::Item)
    {
        const LoopPlace item = frames_[place.loop].place;
        return Change(item.loop->list, [&](void* list) {
            VisitItem(item, list, [&](std::string_view, const void* data) { change(const_cast<void*>(data)); });
        });
    }
    const Expression& holder = place.operands[0];
    if (!holder.owner)
        Change(holder, [&](void* data) { place.property->Change(data, change); });
    else if (Object* object = FindObject(holder))
        place.property->Change(object, change);
}

void Scope::Assign(const Expression& place, const Value& value)
{
    Change(place, [&](void* data) {
        WriteValue(*place.type, data, value, place.property ? place.property->min : -NoLimit,
                   place.property ? place.property->max : NoLimit);
    });
}

void Scope::Call(const Expression& call, FunctionRef<void(const void*)> inspectResult)
{
    std::vector<ArgumentSlot> slots(call.function->parameters.size());
    std::vector<void*> arguments;
    for (std::size_t index = 0; index < slots.size(); ++index)
    {
        const Type& type = call.function->parameters[index].getType();
        WriteValue(type, arguments.emplace_back(slots[index].For(type)), Evaluate(call.operands[index + 1]), -NoLimit,
                   NoLimit);
    }
    Object* object = FindObject(call.operands[0]);
    if (!object)
        return;
    ArgumentSlot result;
    call.function->call(*object, arguments, call.type ? result.For(*call.type) : nullptr);
    if (call.type)
        inspectResult(result.For(*call.type));
}

Value Scope::FindIndex(const Frame& frame)
{
    if (frame.place.loop->list.type->kind == Type::Kind::Array)
        return static_cast<double>(frame.place.index);
    Value key = std::string(frame.key);
    if (!frame.item)
        Inspect(frame.place.loop->list, [&](const void* list) {
            VisitItem(frame.place, list, [&](std::string_view found, const void*) { key = std::string(found); });
        });
    return key;
}

Value Scope::Evaluate(const Expression& expression)
{
    using enum Expression::Kind;
    const auto operand = [&](std::size_t index) { return Evaluate(expression.operands[index]); };
    switch (expression.kind)
    {
    case Literal: return expression.literal;
    case Self: return Handle<Object>(self_);
    case Item:
    case Member:
    case Expression::Kind::Call: {
        Value value;
        Inspect(expression, [&](const void* data) { value = ReadValue(*expression.type, data); });
        return value;
    }
    case Index: return FindIndex(frames_[expression.loop]);
    case Count: return ToNumber(operand(0));
    case Expression::Kind::Assign: this->Assign(expression.operands[0], operand(1)); return {};
    case Not: return !IsTrue(operand(0));
    case Negate: return -ToNumber(operand(0));
    case Round: return std::round(ToNumber(operand(0)));
    case Choose: return operand(IsTrue(operand(0)) ? 1 : 2);
    case Or: return IsTrue(operand(0)) || IsTrue(operand(1));
    case And: return IsTrue(operand(0)) && IsTrue(operand(1));
    default: break;
    }
    const Value left = operand(0);
    return Combine(expression.kind, left, operand(1));
}

Value Scope::Combine(Expression::Kind kind, const Value& left, const Value& right)
{
    using enum Expression::Kind;
    const double first = ToNumber(left);
    const double second = ToNumber(right);
    switch (kind)
    {
    case Equal: return left == right;
    case Unequal: return left != right;
    case LessOrEqual: return first <= second;
    case GreaterOrEqual: return first >= second;
    case Less: return first < second;
    case Greater: return first > second;
    case Add:
        if (std::holds_alternative<std::string>(left) || std::holds_alternative<std::string>(right))
            return ToText(left) + ToText(right);
        return ToNumber(first + second);
    case Subtract: return ToNumber(first - second);
    case Multiply: return ToNumber(first * second);
    case Divide: return second == 0 ? 0 : ToNumber(first / second);
    case Remainder: return ToNumber(std::fmod(first, second));
    case Fixed: return Format("{:.{}f}", first, static_cast<int>(std::clamp(second, 0.0, 9.0)));
    default: return {};
    }
}
}

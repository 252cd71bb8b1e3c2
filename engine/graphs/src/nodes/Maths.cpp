// Each operation has a form for each set of types, and a node takes the one that fits its inputs best.
#include "src/Emitter.h"
#include "src/NodeKinds.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace lantern::graphs
{
namespace
{
struct Form
{
    std::array<const Type*, 3> inputs;
    const Type* result;
    Instruction::Handler handler;
};

using Forms = std::vector<Form>;

template <class Work, class... Args>
const Instruction* RunForm(const Instruction& op, Run& run)
{
    const Operand operands[] = {op.a, op.b, op.c};
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
        run.At<std::invoke_result_t<Work, Args...>>(op.out) = Work()(run.At<Args>(operands[Index])...);
    }(std::index_sequence_for<Args...>());
    return op.Next();
}

template <class... Args, class Work>
Form Taking(Work)
{
    return {{&GetType<Args>()...}, &GetType<std::invoke_result_t<Work, Args...>>(), RunForm<Work, Args...>};
}

/// A form for each type, whose inputs all have that type.
template <class... Types, class Work>
Forms ForEachOf(Work work)
{
    if constexpr ((std::is_invocable_v<Work, Types> && ...))
        return {Taking<Types>(work)...};
    else if constexpr ((std::is_invocable_v<Work, Types, Types> && ...))
        return {Taking<Types, Types>(work)...};
    else
        return {Taking<Types, Types, Types>(work)...};
}

// The first is what a node with no links has.
template <class... More, class Work>
Forms ForNumbers(Work work)
{
    return ForEachOf<float, double, std::int32_t, std::int64_t, More...>(work);
}

Forms Plus(Forms forms, std::initializer_list<Form> more)
{
    forms.append_range(more);
    return forms;
}

/// Whole numbers wrap, which only unsigned ones may.
template <class T>
auto Wrapping(T value)
{
    if constexpr (std::is_integral_v<T>)
        return static_cast<std::make_unsigned_t<T>>(value);
    else
        return value;
}

template <class T>
T Divisor(T value)
{
    bool isZero = false;
    if constexpr (std::is_arithmetic_v<T>)
        isZero = value == 0;
    else
        isZero = glm::any(glm::equal(value, T(0)));
    if (isZero)
        throw Fault{"it divides by zero"};
    return value;
}

template <class T>
T Defined(T result)
{
    if (!std::isfinite(result))
        throw Fault{"it has no finite result for these numbers"};
    return result;
}

std::int32_t ToWhole(double value)
{
    return std::isnan(value) ? 0 : static_cast<std::int32_t>(std::clamp<double>(value, INT32_MIN, INT32_MAX));
}

template <class T>
T Negated(T value)
{
    return static_cast<T>(Wrapping(T(0)) - Wrapping(value));
}

int RateLiteral(const Json& literal, const Type& type)
{
    constexpr int Mismatch = 100;
    const std::size_t count = literal.GetKind() == Json::Kind::Array ? literal.GetItems().size() : 0;
    switch (type.kind)
    {
    case Type::Kind::Integer:
        return literal.GetKind() == Json::Kind::Integer &&
                       (type.size == 8 || std::in_range<std::int32_t>(literal.AsInteger()))
                   ? 0
                   : Mismatch;
    case Type::Kind::Vector: return count == type.size / sizeof(float) ? 0 : Mismatch;
    case Type::Kind::Rotation: return count == 3 || count == 4 ? 1 : Mismatch;
    case Type::Kind::Struct: return literal.GetKind() == Json::Kind::Object ? 0 : Mismatch;
    default: return literal.IsNumber() ? 0 : Mismatch;
    }
}

void DescribeOperation(Graph& graph, Node& node, std::span<const std::string_view> pins, const Forms& forms)
{
    constexpr int Mismatch = 1000;
    std::array<const Type*, 3> linked{};
    bool isOpen = false;
    for (std::size_t pin = 0; pin < pins.size(); ++pin)
        if (ParseLink(node.FindGiven(pins[pin])))
        {
            linked[pin] = graph.FindGivenType(node, pins[pin]);
            isOpen |= !linked[pin];
        }
    const Form& form = *std::ranges::min_element(forms, {}, [&](const Form& each) {
        int cost = 0;
        for (std::size_t pin = 0; pin < pins.size(); ++pin)
            if (const Json* given = node.FindGiven(pins[pin]))
                cost += linked[pin] ? GetConversionCost(*linked[pin], *each.inputs[pin]).value_or(Mismatch)
                                    : RateLiteral(*given, *each.inputs[pin]);
        return cost;
    });

    for (std::size_t pin = 0; pin < pins.size(); ++pin)
    {
        const auto takesReal = [&](const Form& each) { return each.inputs[pin]->kind == Type::Kind::Double; };
        node.inputs.push_back({.name = std::string(pins[pin]),
                               .type = isOpen ? nullptr : form.inputs[pin],
                               .takesFraction = !isOpen && form.inputs[pin]->kind == Type::Kind::Integer &&
                                                std::ranges::any_of(forms, takesReal)});
    }
    node.AddOutput("Result", isOpen ? nullptr : form.result);
    node.emit = [handler = form.handler](Emitter& out, const Node& operation) {
        std::array<Operand, 3> operands;
        std::ranges::transform(operation.inputs, operands.begin(), [&](const Input& input) { return out.Read(input); });
        out.Add({handler, out.GetOutput(operation, 0), operands[0], operands[1], operands[2]});
    };
}

struct Operations
{
    void Add(std::string_view name, std::string_view tooltip, Forms forms,
             std::vector<std::string_view> pins = {}) const
    {
        if (pins.empty())
            pins = forms[0].inputs[1] ? std::vector<std::string_view>{"A", "B"} : std::vector<std::string_view>{"A"};
        verbs.push_back({name, category, tooltip, [pins, all = std::move(forms)](Graph& graph, Node& node) {
                             DescribeOperation(graph, node, pins, all);
                         }});
    }

    std::vector<Verb>& verbs;
    std::string_view category;
};

void AddArithmetic(const Operations& all)
{
    const auto times = [](auto a, auto b) { return a * b; };
    const auto over = [](auto a, auto b) { return a / Divisor(b); };
    all.Add("Add", "A + B",
            ForNumbers<Vec3, Vec2>([]<class T>(T a, T b) { return static_cast<T>(Wrapping(a) + Wrapping(b)); }));
    all.Add("Subtract", "A - B",
            ForNumbers<Vec3, Vec2>([]<class T>(T a, T b) { return static_cast<T>(Wrapping(a) - Wrapping(b)); }));
    all.Add("Multiply", "A * B. It also scales a vector, and applies a rotation or a transform",
            Plus(ForNumbers<Vec3, Vec2>([]<class T>(T a, T b) { return static_cast<T>(Wrapping(a) * Wrapping(b)); }),
                 {Taking<Vec3, float>(times), Taking<float, Vec3>(times), Taking<Vec2, float>(times),
                  Taking<float, Vec2>(times), Taking<Quat, Vec3>(times), Taking<Quat, Quat>(times),
                  Taking<Transform, Transform>(times),
                  Taking<Transform, Vec3>([](const Transform& a, Vec3 b) { return a.TransformPoint(b); })}));
    all.Add("Divide", "A / B, which is never rounded",
            Plus(ForEachOf<float, double, Vec3, Vec2>(over), {Taking<Vec3, float>(over), Taking<Vec2, float>(over)}));
    all.Add(
        "Quotient", "A / B of whole numbers, towards zero",
        ForEachOf<std::int32_t, std::int64_t>([]<class T>(T a, T b) { return b == -1 ? Negated(a) : a / Divisor(b); }));
    all.Add("Remainder", "A % B, with the sign of A", ForNumbers([]<class T>(T a, T b) -> T {
                if constexpr (std::is_integral_v<T>)
                    return b == -1 ? 0 : a % Divisor(b);
                else
                    return std::fmod(a, Divisor(b));
            }));
    all.Add("Negate", "-A", ForNumbers<Vec3, Vec2>([](auto a) { return Negated(a); }));
    all.Add("Abs", "A without its sign", ForNumbers([](auto a) { return a < 0 ? Negated(a) : a; }));
    all.Add("Min", "The lesser of A and B",
            ForNumbers<Vec3, Vec2>([]<class T>(T a, T b) -> T { return glm::min(a, b); }));
    all.Add("Max", "The greater of A and B",
            ForNumbers<Vec3, Vec2>([]<class T>(T a, T b) -> T { return glm::max(a, b); }));
    all.Add(
        "Clamp", "The nearest to Value from Min to Max",
        ForNumbers<Vec3, Vec2>([]<class T>(T value, T min, T max) -> T { return glm::min(glm::max(value, min), max); }),
        {"Value", "Min", "Max"});
}

void AddFunctionsOfReals(const Operations& all)
{
    all.Add("Power", "A to the power of B",
            ForEachOf<float, double>([](auto a, auto b) { return Defined(std::pow(a, b)); }));
    all.Add("Sqrt", "The square root", ForEachOf<float, double>([](auto a) { return Defined(std::sqrt(a)); }));
    all.Add("Sin", "Of radians", ForEachOf<float, double>([](auto a) { return std::sin(a); }));
    all.Add("Cos", "Of radians", ForEachOf<float, double>([](auto a) { return std::cos(a); }));
    all.Add("Atan2", "The angle of the point (B, A), in radians",
            ForEachOf<float, double>([](auto a, auto b) { return std::atan2(a, b); }));
    all.Add("Round", "The nearest whole number",
            ForEachOf<float, double>([](auto a) { return ToWhole(std::round(a)); }));
    all.Add("Floor", "The whole number at or below A",
            ForEachOf<float, double>([](auto a) { return ToWhole(std::floor(a)); }));
    all.Add("Ceil", "The whole number at or above A",
            ForEachOf<float, double>([](auto a) { return ToWhole(std::ceil(a)); }));

    const auto mix = [](auto a, auto b, auto fraction) { return a + (b - a) * fraction; };
    all.Add("Lerp", "A at 0, B at 1, and evenly between",
            Plus(ForEachOf<float, double>(mix), {Taking<Vec3, Vec3, float>(mix), Taking<Vec2, Vec2, float>(mix),
                                                 Taking<Quat, Quat, float>([](Quat a, Quat b, float fraction) {
                                                     return glm::slerp(a, b, fraction);
                                                 })}),
            {"A", "B", "Fraction"});
    const auto move = []<class T>(T from, T to, auto step) -> T {
        const auto distance = glm::length(to - from);
        return distance <= std::abs(step) ? to : from + (to - from) * (step / distance);
    };
    all.Add("MoveTowards", "From, moved at most Step nearer to To",
            {Taking<float, float, float>(move), Taking<double, double, double>(move), Taking<Vec3, Vec3, float>(move),
             Taking<Vec2, Vec2, float>(move)},
            {"From", "To", "Step"});
}

void AddGeometry(const Operations& all)
{
    all.Add("Length", "Of a vector", ForEachOf<Vec3, Vec2>([](auto a) { return glm::length(a); }));
    all.Add("Normalize", "A with length 1, or zero where it has no direction",
            {Taking<Vec3>([](Vec3 a) { return NormalizeOrZero(a); }),
             Taking<Vec2>([](Vec2 a) { return Vec2(NormalizeOrZero({a, 0})); })});
    all.Add("Distance", "Between two points",
            ForEachOf<Vec3, Vec2>([](auto a, auto b) { return glm::distance(a, b); }));
    all.Add("Dot", "The dot product", ForEachOf<Vec3, Vec2>([](auto a, auto b) { return glm::dot(a, b); }));
    all.Add("Cross", "The cross product", ForEachOf<Vec3>([](Vec3 a, Vec3 b) { return glm::cross(a, b); }));
    all.Add("FromDegrees", "The rotation of a pitch, yaw and roll",
            ForEachOf<Vec3>([](Vec3 a) { return RotationFromDegrees(a); }));
    all.Add("ToDegrees", "The pitch, yaw and roll of a rotation",
            ForEachOf<Quat>([](Quat a) { return RotationToDegrees(a); }));
    all.Add("LookAlong", "The rotation that faces along a direction",
            ForEachOf<Vec3>([](Vec3 a) { return LookRotation(a); }));
    all.Add("Inverse", "The rotation that undoes A", ForEachOf<Quat>([](Quat a) { return glm::conjugate(a); }));
}

void AddComparisons(const Operations& all)
{
    all.Add("Less", "A < B", ForNumbers([](auto a, auto b) { return a < b; }));
    all.Add("LessOrEqual", "A <= B", ForNumbers([](auto a, auto b) { return a <= b; }));
    all.Add("Greater", "A > B", ForNumbers([](auto a, auto b) { return a > b; }));
    all.Add("GreaterOrEqual", "A >= B", ForNumbers([](auto a, auto b) { return a >= b; }));
}
}

void AddMathVerbs(std::vector<Verb>& verbs)
{
    AddArithmetic({verbs, "Maths"});
    AddFunctionsOfReals({verbs, "Maths"});
    AddGeometry({verbs, "Vectors"});
    AddComparisons({verbs, "Logic"});
}
}

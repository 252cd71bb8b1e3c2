#pragma once

#include "src/binding/Expression.h"

namespace lantern::ui
{
/// Which item of a list an element stands for.
struct LoopPlace
{
    const Loop* loop = nullptr;
    std::size_t index = 0;

    auto operator<=>(const LoopPlace&) const = default;
};

/// Evaluates bindings for one widget, inside some of its document's loops.
class Scope
{
public:
    /// An item that its list no longer has gives nothing, and cannot be changed.
    explicit Scope(Object& self, std::span<const LoopPlace> places = {});

    /// Also runs an action.
    Value Evaluate(const Expression& expression);
    void Assign(const Expression& place, const Value& value);
    /// Calls `visit` for each item, with this scope inside the loop.
    void Repeat(const Loop& loop, FunctionRef<void()> visit);
    [[nodiscard]] std::vector<LoopPlace> GetPlaces() const;

private:
    struct Frame
    {
        LoopPlace place;
        const void* item = nullptr; ///< Known only during Repeat.
        std::string_view key;
    };

    /// A getter's value lasts only for a call, so neither returns a pointer.
    void Inspect(const Expression& expression, FunctionRef<void(const void*)> inspect);
    void Change(const Expression& place, FunctionRef<void(void*)> change);
    [[nodiscard]] Object* FindObject(const Expression& expression);
    [[nodiscard]] Value FindIndex(const Frame& frame);
    void Call(const Expression& call, FunctionRef<void(const void*)> inspectResult);
    [[nodiscard]] static Value Combine(Expression::Kind kind, const Value& left, const Value& right);

    Object& self_;
    std::vector<Frame> frames_;
};
}

#pragma once

#include "src/Types.h"

#include <lantern/object/Object.h>

/// Work on values whose types are known only at run time. What it costs counts against the running event's steps.
namespace lantern::graphs
{
/// Owns one, as its type's constructor leaves it.
class BoxedValue
{
public:
    explicit BoxedValue(const Type& type);
    ~BoxedValue();
    BoxedValue(const BoxedValue&) = delete;
    BoxedValue& operator=(const BoxedValue&) = delete;

    [[nodiscard]] void* Get() const { return value_; }

private:
    const Type& type_;
    void* value_;
};

[[nodiscard]] inline Object* ResolveHandle(const void* handle)
{
    const auto& id = *static_cast<const LifetimeId*>(handle);
    return static_cast<Object*>(detail::ResolveLifetime(id.index, id.generation));
}

/// For types that GetConversionCost joins. An object or class may also be narrowed, and is null if it does not fit.
void Convert(const Type& fromType, const void* from, const Type& toType, void* to);
[[nodiscard]] bool AreEqual(const Type& type, const void* first, const void* second);
[[nodiscard]] std::string NameObject(const Object* object);
}

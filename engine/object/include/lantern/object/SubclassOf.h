#pragma once

#include <lantern/core/Check.h>
#include <lantern/object/Class.h>

namespace lantern
{
/// T, a class derived from it, or none: `pawnClass = ClassOf<Runner>();`
template <class T>
class SubclassOf
{
public:
    SubclassOf() = default;
    SubclassOf(std::nullptr_t) {}
    SubclassOf(const Class& type) : type_(&type)
    {
        LN_VERIFY(type.IsChildOf(T::StaticClass()), "{} is not a kind of {}", type.GetName(),
                  T::StaticClass().GetName());
    }

    [[nodiscard]] const Class* Get() const { return type_; }
    const Class* operator->() const { return &**this; }
    const Class& operator*() const
    {
        LN_VERIFY(type_, "A SubclassOf<{}> names no class", T::StaticClass().GetName());
        return *type_;
    }
    explicit operator bool() const { return type_ != nullptr; }
    bool operator==(const SubclassOf&) const = default;

private:
    const Class* type_ = nullptr;
};
}

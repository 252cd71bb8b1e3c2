#pragma once

#include <lantern/core/Check.h>
#include <lantern/object/Object.h>
#include <lantern/object/detail/ParallelAccess.h>

namespace lantern
{
/// A reference to an object that reads null once the object is destroyed, even after its engine has gone.
/// As an LN_PROPERTY it keeps what NewObject made from being collected; anywhere else it only watches.
/// T need only be declared where the handle is stored.
template <class T>
class Handle
{
public:
    Handle() = default;
    Handle(std::nullptr_t) {}
    Handle(const T* object) { Set(object ? object->GetLifetime() : LifetimeId()); }
    Handle(const T& object) { Set(object.GetLifetime()); }
    template <class Derived>
        requires std::is_convertible_v<Derived*, T*>
    Handle(const Handle<Derived>& other)
    {
        Set(other.GetLifetime());
    }
    Handle(const Handle& other) noexcept { Set(other.id_); }
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it holds only an id
    Handle& operator=(const Handle& other) noexcept
    {
        Set(other.id_);
        return *this;
    }

    /// In a parallel tick this is only for the ticking object and its parts; Read is for others.
    [[nodiscard]] T* Get() const
    {
        Object* object = Resolve();
        detail::CheckMayWrite(object);
        return static_cast<T*>(object);
    }

    [[nodiscard]] const T* Read() const
    {
        const Object* object = Resolve();
        detail::CheckMayRead(object);
        return static_cast<const T*>(object);
    }

    /// The handle must not be null.
    T* operator->() const
    {
        T* object = Get();
        LN_VERIFY(object, "A Handle<{}> is empty, or its object was destroyed; test it before use",
                  T::StaticClass().GetName());
        return object;
    }
    T& operator*() const { return *operator->(); }

    explicit operator bool() const { return id_.IsAlive(); }
    [[nodiscard]] LifetimeId GetLifetime() const { return id_; }

    /// Handles that read null are equal.
    bool operator==(const Handle& other) const { return Resolve() == other.Resolve(); }

private:
    void Set(LifetimeId id)
    {
        id_ = id;
        detail::NoteNewReference(id.index, id.generation);
    }

    [[nodiscard]] Object* Resolve() const
    {
        return static_cast<Object*>(detail::ResolveLifetime(id_.index, id_.generation));
    }

    LifetimeId id_;
};
}

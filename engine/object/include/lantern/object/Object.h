#pragma once

#include <lantern/core/Lifetime.h>
#include <lantern/core/Services.h>
#include <lantern/object/Class.h>

namespace lantern
{
class ObjectHeap;

namespace detail
{
class ObjectPool;

/// Objects lie in aligned chunks that begin with this, so an object spends no bytes on its class or its heap.
struct ChunkHeader
{
    const Class* type;
    ObjectPool* pool;
    ObjectHeap* heap;
    const Services* services;
};
inline constexpr std::size_t ChunkAlignment = std::size_t{64} << 10U;
}

/// The base of everything reflected. Make one with NewObject, SpawnActor or AddComponent, never on the stack.
/// Keep a Handle to one: a pointer is good only until the end of the present stage.
LN_CLASS(Abstract)
class OBJECT_API Object
{
    LN_BODY(Object)
public:
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;
    virtual ~Object() = default;

    [[nodiscard]] const Class& GetClass() const { return *GetChunk().type; }

    template <class T>
    [[nodiscard]] bool IsA() const
    {
        return GetClass().IsChildOf(ClassOf<T>());
    }

    /// Ends when the object is destroyed, which may be a little before its destructor runs.
    [[nodiscard]] LifetimeId GetLifetime() const { return lifetime_; }

    /// The parts of this object's world and engine, such as Console or TaskPool. Class defaults have none.
    [[nodiscard]] const Services& GetServices() const { return *GetChunk().services; }

    /// The object that this one is a part of, as a component is of its actor.
    [[nodiscard]] virtual const Object* GetOuter() const { return nullptr; }

    /// True for those that NewObject and DestroyObject must leave alone.
    [[nodiscard]] virtual bool HasOwnLifecycle() const { return false; }

    // For the engine only.

    [[nodiscard]] ObjectHeap& GetHeap() const { return *GetChunk().heap; }

protected:
    Object();

private:
    friend class ObjectHeap;
    friend class detail::ObjectPool;

    [[nodiscard]] const detail::ChunkHeader& GetChunk() const
    {
        const auto address = reinterpret_cast<std::uintptr_t>(this) & ~(detail::ChunkAlignment - 1);
        return *reinterpret_cast<const detail::ChunkHeader*>(address);
    }

    LifetimeId lifetime_;
    std::uint32_t poolIndex_;
};

/// Null unless the object is a T.
template <class T>
[[nodiscard]] T* Cast(Object* object)
{
    return object && object->IsA<T>() ? static_cast<T*>(object) : nullptr;
}

template <class T>
[[nodiscard]] const T* Cast(const Object* object)
{
    return object && object->IsA<T>() ? static_cast<const T*>(object) : nullptr;
}
}

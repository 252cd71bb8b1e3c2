#pragma once

#include <lantern/object/Object.h>

#include <memory>
#include <vector>

namespace lantern
{
class GarbageCollector;

namespace detail
{
OBJECT_API Object& NewObject(const Object& context, const Class& type, const Class& base);
}

/// Owns objects, in a pool for each class. An engine has one, and each world another. Game thread only.
class OBJECT_API ObjectHeap
{
public:
    // For the engine only.

    /// `services` must outlive the heap.
    explicit ObjectHeap(const Services& services);
    ~ObjectHeap();
    ObjectHeap(const ObjectHeap&) = delete;
    ObjectHeap& operator=(const ObjectHeap&) = delete;

    /// The class's module must be loaded, and the class not abstract. The object is never collected.
    Object& Create(const Class& type);

    template <class T>
    T& Create()
    {
        return static_cast<T&>(Create(ClassOf<T>()));
    }

    /// Ends the object's lifetime now, so that its handles read null. Its destructor waits for FreeDestroyed.
    void Destroy(Object& object);
    /// Call it only where no destroyed object can still be on the call stack.
    void FreeDestroyed();
    /// Destroys and frees every object.
    void Clear();

    /// Visits the objects of a class and its subclasses. `visit` may create and destroy objects.
    void ForEach(const Class& base, FunctionRef<void(Object&)> visit) const;
    /// Includes those that wait to be freed.
    [[nodiscard]] std::size_t CountObjects() const;

private:
    friend class GarbageCollector;
    friend Object& detail::NewObject(const Object& context, const Class& type, const Class& base);

    Object& Create(const Class& type, bool isCollected);
    detail::ObjectPool& AddPool(const Class& type, bool isCollected);
    void Free(Object& object);
    void FreeGarbage(Object& object);

    const Services& services_;
    GarbageCollector* collector_;
    detail::LifetimeAllocator lifetimes_;
    std::vector<std::unique_ptr<detail::ObjectPool>> pools_; ///< In the order of first use.
    std::vector<detail::ObjectPool*> poolsByClass_;          ///< Two places for each: its own, and the collected.
    std::vector<Object*> destroyed_;
};

/// A plain object in the world or engine of `context`, which it never outlasts. Keep it in a Handle that is an
/// LN_PROPERTY, or the GarbageCollector may take it at the end of any frame.
template <class T>
T& NewObject(const Object& context, const Class& type = ClassOf<T>())
{
    return static_cast<T&>(detail::NewObject(context, type, ClassOf<T>()));
}

/// Ends what NewObject made, whoever still refers to it. Actors and components have a Destroy of their own.
OBJECT_API void DestroyObject(Object& object);
}

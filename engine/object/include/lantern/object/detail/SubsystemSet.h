#pragma once

#include <lantern/object/Subsystem.h>

#include <span>
#include <vector>

namespace lantern
{
/// One owner's subsystems.
class OBJECT_API SubsystemSet
{
public:
    /// Makes those of `classes` that are a kind of `base` and have not been asked yet: dependencies first, and
    /// otherwise by name. Fails, making none, on a cycle or a need of another kind or from a later module.
    [[nodiscard]] Result<> Populate(Object& owner, ObjectHeap& heap, const Class& base,
                                    std::span<const Class* const> classes);

    [[nodiscard]] std::size_t Count() const { return made_.size(); }
    /// Deinitialises and destroys the newest until `count` are left.
    void DestroyDownTo(std::size_t count);

    template <class T>
    [[nodiscard]] T* Find() const
    {
        return static_cast<T*>(Find(ClassOf<T>()));
    }
    [[nodiscard]] Subsystem* Find(const Class& type) const;

private:
    class Sorter;

    std::vector<const Class*> asked_;
    std::vector<Handle<Subsystem>> made_;
};
}

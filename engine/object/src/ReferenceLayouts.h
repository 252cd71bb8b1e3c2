#pragma once

#include <lantern/object/Object.h>

#include <deque>
#include <unordered_map>
#include <vector>

namespace lantern
{
/// Where a class or struct keeps the references that can hold an object alive.
struct ReferenceLayout
{
    struct Container
    {
        std::size_t offset;
        const ContainerAccess* access;
        const ReferenceLayout* item;
    };

    /// Each adds to `found` the ids that are not null.
    void GatherHandles(const void* holder, std::deque<LifetimeId>& found) const;
    void GatherContainers(const void* holder, std::deque<LifetimeId>& found) const;

    std::vector<std::size_t> handles; ///< Offsets.
    std::vector<Container> containers;
};

/// The layouts for one collection. They leave out a Handle<T> unless some collected class is a T, so that references
/// between actors cost nothing.
class ReferenceLayouts
{
public:
    ReferenceLayouts() = default;
    explicit ReferenceLayouts(std::vector<const Class*> collected) : collected_(std::move(collected)) {}

    [[nodiscard]] const ReferenceLayout& Get(const Class& type);

private:
    void Add(ReferenceLayout& layout, const Type& type, std::size_t offset);
    [[nodiscard]] bool CanHoldCollected(const Type& type, std::vector<const Type*>& seen) const;

    std::vector<const Class*> collected_;
    std::unordered_map<const void*, ReferenceLayout> byClassOrType_;
};
}

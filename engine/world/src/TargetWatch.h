#pragma once

#include <lantern/object/Class.h>
#include <lantern/object/Handle.h>

#include <map>
#include <set>
#include <vector>

namespace lantern
{
/// Notices when a replicated property changes with no write, because the target of one of its handles is destroyed.
class TargetWatch
{
public:
    /// Watches what the property names now, in the place of what it named before.
    void Watch(Object& holder, std::size_t index);
    void NoteEnding(const Object& object)
    {
        if (const std::size_t slot = object.GetLifetime().index; slot < isInvolved_.size() && isInvolved_[slot])
            Drop(object);
    }

    [[nodiscard]] bool HasLosses() const { return !losses_.empty(); }
    /// Leaves out a property that has been watched anew since its loss.
    void ReportLosses(FunctionRef<void(Object& holder, std::size_t index)> report);

private:
    using Id = std::uint64_t;
    using Key = std::pair<Id, std::size_t>; ///< A holder and its property.
    struct Entry
    {
        Handle<Object> holder;
        std::vector<Id> targets;
        bool hasLoss = false;
    };

    Id Involve(LifetimeId lifetime);
    void ListTargets(const Type& type, const void* value, std::vector<Id>& targets);
    void Erase(Key first, Key end);
    void Drop(const Object& object);

    std::map<Key, Entry> entries_;
    std::set<std::pair<Id, Key>> byTarget_;
    std::vector<Key> losses_;
    std::vector<bool> isInvolved_; ///< By a lifetime's index, so that the end of any other object needs no search.
};
}

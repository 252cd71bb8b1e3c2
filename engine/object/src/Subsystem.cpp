#include <lantern/core/Log.h>
#include <lantern/core/Trace.h>
#include <lantern/core/detail/Diagnostics.h>
#include <lantern/object/ObjectHeap.h>
#include <lantern/object/detail/SubsystemSet.h>

#include <algorithm>

namespace lantern
{
class SubsystemSet::Sorter
{
public:
    Sorter(const SubsystemSet& set, const Class& base, std::vector<const Class*> willing)
        : set_(set), base_(base), willing_(std::move(willing))
    {
    }

    Result<std::vector<const Class*>> Sort()
    {
        std::ranges::sort(willing_, {}, &Class::GetName);
        for (const Class* type : willing_)
            LN_TRY(Visit(*type));
        return sorted_;
    }

    static const Subsystem& DefaultsOf(const Class& type) { return static_cast<const Subsystem&>(type.GetDefaults()); }

private:
    // Whether it will be made.
    Result<bool> Visit(const Class& type)
    {
        if (std::ranges::contains(visited_, &type))
            return std::ranges::contains(sorted_, &type);
        if (const auto start = std::ranges::find(path_, &type); start != path_.end())
        {
            std::string chain;
            for (const Class* link : std::ranges::subrange(start, path_.end()))
                chain += Format("{} -> ", link->GetName());
            return BadInput("subsystems depend on each other in a cycle: {}{}", chain, type.GetName());
        }
        path_.push_back(&type);
        bool isPossible = true;
        for (const Class* need : DefaultsOf(type).needs_)
            isPossible &= LN_TRY(VisitNeed(type, *need));
        path_.pop_back();
        visited_.push_back(&type);
        if (isPossible)
            sorted_.push_back(&type);
        return isPossible;
    }

    Result<bool> VisitNeed(const Class& user, const Class& need)
    {
        if (!need.IsChildOf(base_))
            return BadInput("{} depends on {}, which is not a {}. The subsystems of an owner that lives longer are "
                            "there already, and need no DependsOn",
                            user.GetName(), need.GetName(), base_.GetName());
        if (set_.Find(need))
            return true;
        const auto isKind = [&](const Class* type) { return type->IsChildOf(need); };
        if (const auto provider = std::ranges::find_if(willing_, isKind); provider != willing_.end())
            return Visit(**provider);
        if (std::ranges::none_of(set_.asked_, isKind))
            return BadInput("{} depends on {}, and no module that has started provides one; is {} loaded later?",
                            user.GetName(), need.GetName(), need.GetModuleName());
        LogDebug("{} is not made, since {} declined", user.GetName(), need.GetName());
        return false;
    }

    const SubsystemSet& set_;
    const Class& base_;
    std::vector<const Class*> willing_;
    std::vector<const Class*> path_;
    std::vector<const Class*> visited_;
    std::vector<const Class*> sorted_;
};

Result<> SubsystemSet::Populate(Object& owner, ObjectHeap& heap, const Class& base,
                                std::span<const Class* const> classes)
{
    std::vector<const Class*> willing;
    for (const Class* type : classes)
    {
        if (!type->IsChildOf(base) || type->IsAbstract() || std::ranges::contains(asked_, type))
            continue;
        asked_.push_back(type);
        if (Sorter::DefaultsOf(*type).ShouldCreate(owner))
            willing.push_back(type);
    }
    std::vector<const Class*> unreplaced;
    for (const Class* type : willing)
    {
        for (const Handle<Subsystem>& older : made_)
            if (older && type->IsChildOf(older->GetClass()))
                return BadInput("{} comes too late to take the place of {}; load the module {} in the same phase as {}",
                                type->GetName(), older->GetClass().GetName(), type->GetModuleName(),
                                older->GetClass().GetModuleName());
        if (std::ranges::none_of(willing, [&](const Class* other) { return other != type && other->IsChildOf(*type); }))
            unreplaced.push_back(type);
    }

    for (const Class* type : LN_TRY(Sorter(*this, base, std::move(unreplaced)).Sort()))
    {
        auto& subsystem = static_cast<Subsystem&>(heap.Create(*type));
        subsystem.owner_ = owner;
        made_.emplace_back(subsystem);
        const TraceScope trace("subsystem", type->GetName());
        const detail::Activity activity("Initialize of", type->GetName());
        subsystem.Initialize();
    }
    return {};
}

void SubsystemSet::DestroyDownTo(std::size_t count)
{
    for (; made_.size() > count; made_.pop_back())
    {
        Subsystem* subsystem = made_.back().Get();
        if (!subsystem)
            continue;
        const detail::Activity activity("Deinitialize of", subsystem->GetClass().GetName());
        subsystem->Deinitialize();
        subsystem->GetHeap().Destroy(*subsystem);
    }
}

Subsystem* SubsystemSet::Find(const Class& type) const
{
    detail::CheckNotInParallelTick("reach a subsystem");
    for (const Handle<Subsystem>& each : made_)
        if (each && each->GetClass().IsChildOf(type))
            return each.Get();
    return nullptr;
}

Object& Subsystem::GetOwner() const
{
    LN_VERIFY(owner_,
              "A {} has no owner in its constructor or in ShouldCreate; use the owner that ShouldCreate is "
              "given, or move the call to Initialize",
              GetClass().GetName());
    return *owner_;
}
}

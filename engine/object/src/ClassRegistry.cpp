#include <lantern/core/Text.h>
#include <lantern/core/detail/Diagnostics.h>
#include <lantern/core/detail/ModuleRecord.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/object/ObjectHeap.h>

#include <algorithm>
#include <mutex>
#include <ranges>

namespace lantern
{
namespace
{
struct SharedClasses
{
    struct Entry
    {
        const Class* type = nullptr;
        std::unique_ptr<ObjectHeap> defaults; ///< The default object, with the components that it made.
    };

    std::recursive_mutex mutex;
    Services noServices;
    std::vector<Entry> byIndex = std::vector<Entry>(1);
};

SharedClasses& GetSharedClasses()
{
    static auto* const Instance = new SharedClasses;
    return *Instance;
}
}

ClassRegistry::~ClassRegistry()
{
    source_.reset();
    for (const Class* type : classes_ | std::views::reverse)
        Unregister(*type);
}

void ClassRegistry::Register(const Class& type)
{
    SharedClasses& shared = GetSharedClasses();
    const std::scoped_lock lock(shared.mutex);
    if (type.registrations_++ > 0)
        return;
    auto spare =
        std::ranges::find(shared.byIndex.begin() + 1, shared.byIndex.end(), nullptr, &SharedClasses::Entry::type);
    if (spare == shared.byIndex.end())
        spare = shared.byIndex.emplace(spare);
    spare->type = &type;
    if (!type.hasNetMembers_)
        type.ListNetMembers(type);
    type.index_ = static_cast<std::uint32_t>(spare - shared.byIndex.begin());
}

void ClassRegistry::Unregister(const Class& type)
{
    SharedClasses& shared = GetSharedClasses();
    const std::scoped_lock lock(shared.mutex);
    if (--type.registrations_ > 0)
        return;
    shared.byIndex[type.index_] = {};
    type.defaults_ = nullptr;
    type.index_ = 0;
}

Result<> ClassRegistry::AddModule(const detail::ModuleRecord& module)
{
    if (std::ranges::contains(modules_, &module))
        return {};
    modules_.push_back(&module);
    for (const detail::ModuleRecordFunction* dependency = module.dependencies; *dependency; ++dependency)
        LN_TRY(AddModule(*(*dependency)()));
    if (!module.getTypes)
        return {};

    SharedClasses& shared = GetSharedClasses();
    const std::scoped_lock lock(shared.mutex);
    const std::size_t firstNew = classes_.size();
    // Every class is known before any constructor runs, since one may add a component of a later class.
    for (const ClassGetter getClass : module.getTypes()->classes)
    {
        const Class& type = getClass();
        if (const auto [known, isNew] = byLowerName_.emplace(ToLower(type.GetName()), &type); !isNew)
            return BadInput("the modules {} and {} both have a class named {}; rename one, since maps name classes "
                            "without their namespace",
                            known->second->GetModuleName(), module.name, type.GetName());
        for (const std::string_view former : type.GetDescription().formerNames)
            if (const auto [known, isNew] = byLowerFormerName_.emplace(ToLower(former), &type); !isNew)
                return BadInput("both {} and {} say that they were formerly {}", known->second->GetName(),
                                type.GetName(), former);
        classes_.push_back(&type);
        Register(type);
    }
    for (const Class* type : std::span(classes_).subspan(firstNew))
        BuildDefaults(*type);
    return {};
}

void ClassRegistry::AddRuntimeClass(const Class& type, std::shared_ptr<const void> owner)
{
    LN_VERIFY(byLowerName_.emplace(ToLower(type.GetName()), &type).second, "There is a class named {} already",
              type.GetName());
    for (const std::string_view former : type.GetDescription().formerNames)
        byLowerFormerName_.emplace(ToLower(former), &type);
    runtimeOwners_.push_back(std::move(owner));
    classes_.push_back(&type);
    Register(type);
}

void ClassRegistry::Redescribe(Class& type, const detail::ClassDescription& description)
{
    SharedClasses& shared = GetSharedClasses();
    const std::scoped_lock lock(shared.mutex);
    type.description_ = description;
    for (const SharedClasses::Entry& entry : shared.byIndex)
    {
        if (!entry.type || !entry.type->IsChildOf(type))
            continue;
        entry.type->replicated_.clear();
        entry.type->remote_.clear();
        entry.type->ListNetMembers(*entry.type);
    }
}

void ClassRegistry::BuildDefaults(const Class& type)
{
    if (type.defaults_)
        return;
    if (type.GetParent())
        BuildDefaults(*type.GetParent());
    if (!type.IsAbstract())
        MakeDefaults(type);
}

Object& ClassRegistry::MakeDefaults(const Class& type)
{
    // What looks for the game finds null here, and the fault that follows has no message of its own.
    const detail::Activity advice("making a default object,", "which has no game: gameplay calls belong in BeginPlay");
    const detail::Activity activity("the constructor of", type.GetName());
    SharedClasses& shared = GetSharedClasses();
    const std::scoped_lock lock(shared.mutex);
    type.defaults_ = nullptr;
    ObjectHeap& heap = *(shared.byIndex[type.index_].defaults = std::make_unique<ObjectHeap>(shared.noServices));
    Object& defaults = heap.Create(type);
    type.defaults_ = &defaults;
    return defaults;
}

const Object& Class::GetDefaults() const
{
    if (defaults_)
        return *defaults_;
    LN_VERIFY(!IsAbstract(), "{} is abstract, so it has no default object", GetName());
    SharedClasses& shared = GetSharedClasses();
    const std::scoped_lock lock(shared.mutex);
    LN_VERIFY(index_ != 0 && !description_.recipe,
              "The defaults of {} were used before its module {} had loaded; wait for StartupModule", GetName(),
              GetModuleName());
    LN_VERIFY(!shared.byIndex[index_].defaults,
              "The defaults of {} were used while its constructor was making them; move the call to BeginPlay",
              GetName());
    // A constructor has asked for those of a class that comes later in its module.
    return ClassRegistry::MakeDefaults(*this);
}

const Class* ClassRegistry::Find(std::string_view name) const
{
    const std::string lower = ToLower(name);
    for (const auto* table : {&byLowerName_, &byLowerFormerName_})
        if (const auto found = table->find(lower); found != table->end())
            return found->second;
    return nullptr;
}

bool ClassRegistry::IsMissing(std::string_view name) const
{
    if (Find(name))
        return false;
    const Result<const Class*> loaded = source_ ? source_->Load(name) : nullptr;
    return loaded ? *loaded == nullptr : isIncomplete_;
}

Result<const Class*> ClassRegistry::Resolve(std::string_view name, const Class& base) const
{
    const Class* type = Find(name);
    if (!type && source_)
        type = LN_TRY(source_->Load(name));
    if (!type)
    {
        if (const std::string cause = explain_ ? explain_(name) : ""; !cause.empty())
            return BadInput("the class {} is not loaded: {}", name, cause);
        std::vector<std::string_view> known = source_ ? source_->ListNames() : std::vector<std::string_view>();
        for (const Class* each : classes_)
            if (each->IsChildOf(base) && !each->IsAbstract())
                known.push_back(each->GetName());
        const std::string suggestion = Suggest(name, known);
        return BadInput("no loaded module has a class named '{:.100}'{}", name,
                        suggestion.empty() ? "; is its module listed in the project, or its plugin enabled?"
                                           : suggestion);
    }
    if (!type->IsChildOf(base))
        return BadInput("{} is not a kind of {}", type->GetName(), base.GetName());
    if (type->IsAbstract())
        return BadInput("{} is abstract; name one of its subclasses", type->GetName());
    return type;
}
}

#include "src/ScriptClasses.h"

#include "src/ReadScriptClasses.h"
#include "src/ValueCarrier.h"

#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern::scripting
{
namespace
{
bool HoldsHandles(const Type& type, int depth = 0)
{
    constexpr int Deepest = 16;
    if (type.container)
        return depth < Deepest && HoldsHandles(type.getItemType(), depth + 1);
    return type.kind == Type::Kind::Handle || std::ranges::any_of(type.properties, [&](const Property& member) {
               return HoldsHandles(member.getType(), depth);
           });
}

/// Lets the objects that had no value of their own follow a default that an edit has changed, as placed actors do.
class DefaultFollower
{
public:
    explicit DefaultFollower(const ScriptClass& script) : script_(script)
    {
        for (const Property* property : ListScriptProperties())
            before_[property->offset] = wire_.Encode(*property, script.GetClass().GetDefaults());
    }

    void Follow()
    {
        for (const Property* property : ListScriptProperties())
        {
            const auto old = before_.find(property->offset);
            const std::string now = wire_.Encode(*property, script_.GetClass().GetDefaults());
            if (old == before_.end() || old->second == now)
                continue;
            script_.ForEachObject([&](Object& object) {
                if (ScriptClass::Find(object.GetClass()) != &script_ || wire_.Encode(*property, object) != old->second)
                    return;
                wire_.Encode(*property, script_.GetClass().GetDefaults());
                property->Change(&object, [&](void* value) { wire_.Rewind().Read(property->getType(), value); });
            });
        }
    }

private:
    [[nodiscard]] std::vector<const Property*> ListScriptProperties() const
    {
        std::vector<const Property*> all = script_.GetClass().GetProperties();
        const auto nativeCount = std::ssize(detail::GetNativeClass(script_.GetClass()).GetProperties());
        all.erase(all.begin(), all.begin() + nativeCount);
        std::erase_if(all, [](const Property* each) { return HoldsHandles(each->getType()); });
        return all;
    }

    const ScriptClass& script_;
    Wire wire_;
    std::map<std::size_t, std::string> before_;
};
}

Result<> ScriptClasses::Load(const std::string& assembly, std::span<const std::string> libraries, const Limits& limits)
{
    Wire& wire = link_->wire.Rewind();
    wire.WriteText(assembly);
    wire.WriteCount(libraries.size());
    for (const std::string& library : libraries)
        wire.WriteText(library);
    const Status status = link_->managed.stage();
    const std::string answer(wire.Rewind().ReadText());

    const auto typesBefore = link_->typesByDescription;
    Result<std::vector<Change>> changes = BadInput("{}", answer);
    if (status == Status::Done)
        changes = Json::Parse(answer, assembly).and_then([&](const Json& all) { return Plan(all, limits); });
    if (!changes)
    {
        // Those may name a class that will now never be registered.
        link_->typesByDescription = typesBefore;
        link_->managed.commit(0);
        return std::unexpected(changes.error());
    }
    Apply(*changes);
    return {};
}

Result<ScriptClasses::Change> ScriptClasses::Declare(const Json& description, const Class* parent, const Limits& limits)
{
    const std::string& name = description.Find("Name")->AsString();
    const bool isAbstract = description.Find("IsAbstract")->AsBool();
    if (const auto known = byName_.find(name); known != byName_.end())
    {
        const Class& type = known->second->GetClass();
        if (type.GetParent() != parent || type.IsAbstract() != isAbstract)
            return BadInput("{} has another base class, or has become or stopped being abstract", name);
        return Change{known->second};
    }
    if (const Class* taken = link_->classes.Find(name))
        return BadInput("{} has a class named {} already; rename the script's, since maps name classes without their "
                        "namespace",
                        taken->GetModuleName(), taken->GetName());
    if (!ScriptClass::CanExtend(*parent))
        return BadInput("{} cannot extend {}, which is final, has a pure virtual method, or has no constructor "
                        "without parameters",
                        name, detail::GetNativeClass(*parent).GetName());
    ScriptClass::Heading heading{name, "Scripts", MemberReader::ReadNames(*description.Find("Formerly")), isAbstract,
                                 limits.spareBytes};
    const auto id = static_cast<int>(description.Find("Id")->AsInteger());
    return Change{.type = std::make_shared<ScriptClass>(std::move(heading), *parent, id, link_), .isNew = true};
}

Result<std::vector<ScriptClasses::Change>> ScriptClasses::Plan(const Json& descriptions, const Limits& limits)
{
    std::vector<Change> changes;
    const auto findPlanned = [&](std::string_view name) -> const Class* {
        const auto found = std::ranges::find_if(
            changes, [&](const Change& each) { return EqualsIgnoringCase(each.type->GetClass().GetName(), name); });
        return found == changes.end() ? nullptr : &found->type->GetClass();
    };
    const auto findClass = [&](std::string_view name) {
        const Class* planned = findPlanned(name);
        return planned ? planned : link_->classes.Find(name);
    };
    for (const Json& description : descriptions.GetItems())
    {
        const std::string& name = description.Find("Name")->AsString();
        if (findPlanned(name))
            return BadInput("two scripts have a class named {}; rename one, since maps name classes without their "
                            "namespace",
                            name);
        const Class* parent = findClass(description.Find("Parent")->AsString());
        if (!parent)
            return BadInput("{} extends {}, which is not among the game's classes", name,
                            description.Find("Parent")->AsString());
        changes.push_back(LN_TRY(Declare(description, parent, limits)));
    }

    MemberReader reader(*link_, findClass);
    for (std::size_t index = 0; index < changes.size(); ++index)
    {
        Change& change = changes[index];
        const Class& type = change.type->GetClass();
        Result<detail::RuntimeMembers> members = reader.Read(descriptions.GetItems()[index], *type.GetParent());
        if (!members)
            return InContext(type.GetName(), members.error());
        change.members = std::move(*members);
        LN_TRY(change.type->Check(change.members));
        for (std::size_t earlier = 0; earlier < index; ++earlier)
            for (const auto& inherited : changes[earlier].members.properties)
                if (type.IsChildOf(changes[earlier].type->GetClass()) &&
                    std::ranges::any_of(change.members.properties,
                                        [&](const auto& own) { return EqualsIgnoringCase(own.name, inherited.name); }))
                    return BadInput("{} and its base class both have a property named {}", type.GetName(),
                                    inherited.name);
        if (limits.isOnline && change.type->ChangesReplication(change.members))
            return BadInput("{} replicates other members than before, and the game is online", type.GetName());
    }
    return changes;
}

void ScriptClasses::NoteDeletions(std::span<const Change> changes)
{
    for (const auto& [name, type] : byName_)
    {
        const auto isHeir = [&](const Change& each) {
            return std::ranges::contains(each.type->GetClass().GetDescription().formerNames, name);
        };
        const auto heir = std::ranges::find_if(changes, isHeir);
        const std::string_view native = detail::GetNativeClass(type->GetClass()).GetName();
        if (std::ranges::contains(changes, type, &Change::type))
            type->SetDeletion({});
        else if (heir != changes.end())
            type->SetDeletion(Format("{} is now {}, which needs a restart; until then, what names {} gets a plain {}",
                                     name, heir->type->GetClass().GetName(), name, native));
        else
            type->SetDeletion(Format("The scripts no longer have a class {}: its objects run as a plain {}, and what "
                                     "names it will not load after a restart",
                                     name, native));
    }
}

void ScriptClasses::Apply(std::vector<Change>& changes)
{
    std::deque<DefaultFollower> followers;
    std::deque<ValueCarrier> carriers;
    for (const Change& change : changes)
    {
        if (change.isNew)
            continue;
        carriers.emplace_back(*change.type, change.members);
        if (!change.type->GetClass().IsAbstract())
            followers.emplace_back(*change.type);
    }
    for (Change& change : changes)
    {
        change.type->Define(std::move(change.members));
        if (!change.isNew)
            continue;
        link_->classes.AddRuntimeClass(change.type->GetClass(), change.type);
        byName_.emplace(change.type->GetClass().GetName(), change.type);
    }
    std::ranges::for_each(carriers, &ValueCarrier::ClearNewPlaces);
    NoteDeletions(changes);
    link_->managed.commit(1);
    std::ranges::for_each(carriers, &ValueCarrier::Carry);
    for (const Change& change : changes)
        if (!change.type->GetClass().IsAbstract())
            ClassRegistry::MakeDefaults(change.type->GetClass());
    for (DefaultFollower& follower : followers)
        follower.Follow();
}
}

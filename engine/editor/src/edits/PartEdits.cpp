// The edits within one actor's entry: its properties and components, and its class.
#include "src/edits/Editing.h"
#include "src/edits/GraphNames.h"

#include <lantern/core/Text.h>
#include <lantern/world/detail/MapEditing.h>

namespace lantern::editor
{
namespace
{
constexpr std::array<std::string_view, 4> PlaceKeys{"Location", "Rotation", "Scale", "AttachTo"};

bool HasComponent(const Json& entry, const Actor* actor, const std::string& name)
{
    bool isThere = FindAt(entry, {"Components", name}) != nullptr;
    if (actor)
        actor->ForEachComponent(
            [&](const ActorComponent& each) { isThere |= EqualsIgnoringCase(each.GetName().GetText(), name); });
    return isThere;
}
}

// A root's place stands in the actor's own entry, unless the file has it with the component, which would win.
JsonPath FindPropertyPath(const Json& entry, const Actor* actor, const std::string& component,
                          const std::string& property)
{
    JsonPath within{"Components", component, property};
    const bool isRootsPlace = actor && actor->GetRoot() && actor->GetRoot()->GetName().GetText() == component &&
                              std::ranges::contains(PlaceKeys, property) && !actor->GetClass().FindProperty(property);
    return component.empty() || (isRootsPlace && !FindAt(entry, within)) ? JsonPath{property} : within;
}

Result<> Editing::SetProperty(const std::string& name, const std::string& component, const std::string& property,
                              const std::optional<Json>& value)
{
    const Json entry = LN_TRY(GetEntry(name));
    document.SetActor(name, With(entry, FindPropertyPath(entry, stage_.FindActor(name), component, property), value));
    return {};
}

Result<> Editing::AddComponent(const std::string& name, const std::string& className)
{
    const Json entry = LN_TRY(GetEntry(name));
    LN_TRY(classes_.Resolve(className, ClassOf<ActorComponent>()));
    constexpr std::string_view Ending = "Component";
    const bool hasEnding = className.ends_with(Ending) && className != Ending;
    const std::string stem = className.substr(0, className.size() - (hasEnding ? Ending.size() : 0));
    std::string component = stem;
    for (int number = 2; HasComponent(entry, stage_.FindActor(name), component); ++number)
        component = Format("{}{}", stem, number);
    document.SetActor(name, With(entry, {"Components", component, "Class"}, className));
    return {};
}

Result<> Editing::RemoveComponent(const std::string& name, const std::string& component)
{
    Json entry = LN_TRY(GetEntry(name));
    if (!FindAt(entry, {"Components", component}))
        return BadInput("{} belongs to the class of {}, and cannot be removed here", component, name);
    if (!FindAt(entry, {"Components", component, "Class"}))
    {
        document.SetActor(name, With(entry, {"Components", component}, std::nullopt));
        return {};
    }
    if (file.GetKind() == DocumentKind::Blueprint)
        if (const std::vector<std::string> users = ListUsersOfComponent(document.GetHeader(), component);
            !users.empty())
            return BadInput("{} cannot be removed while the graph uses it, in {}", component, Join(users, ", "));
    const Actor* actor = stage_.FindActor(name);
    if (const auto* scene = actor ? Cast<SceneComponent>(actor->FindComponent(Name(component))) : nullptr)
        return DropSceneComponent(name, *scene);
    DropComponent(name, std::move(entry), component);
    return {};
}

Result<> Editing::DropSceneComponent(const std::string& name, const SceneComponent& dropped)
{
    // The stage makes the actor anew, so all that is needed of the old one is noted first.
    const Actor& actor = dropped.GetOwner();
    const std::string component(dropped.GetName().GetText());
    const bool isRoot = &dropped == actor.GetRoot();
    const SceneComponent* heir = nullptr;
    std::vector<std::pair<Name, Transform>> parts;
    for (const SceneComponent* part : actor.FindComponents<SceneComponent>())
    {
        if (part == &dropped || detail::IsFromConstructionScript(*part))
            continue;
        if (isRoot && !heir)
            heir = part;
        else if (part->GetParent() == &dropped)
            parts.emplace_back(part->GetName(), part->GetWorldTransform());
    }
    std::vector<std::pair<std::string, Transform>> actors;
    for (const Actor* child : actor.GetAttachedActors())
        if (std::string own(child->GetName().GetText());
            stage_.FindActor(own) == child && (child->GetRoot()->GetParent() == &dropped || (isRoot && !heir)))
            actors.emplace_back(std::move(own), child->GetTransform());

    Json entry = LN_TRY(GetEntry(name));
    const std::optional<Transform> place = heir ? std::optional(heir->GetWorldTransform()) : std::nullopt;
    // A root's own place would win over the actor's, and an actor with no root has none.
    for (const std::string_view key : PlaceKeys)
    {
        if (heir)
            entry = With(entry, {"Components", std::string(heir->GetName().GetText()), std::string(key)}, std::nullopt);
        else if (isRoot && !actor.GetClass().FindProperty(key))
            entry = With(entry, {std::string(key)}, std::nullopt);
    }
    if (isRoot && !heir)
        for (const auto& [child, where] : actors)
            LN_TRY(Attach(child, ""));
    DropComponent(name, std::move(entry), component);
    LN_TRY(follow_());
    if (place)
        LN_TRY(SetWorldTransform(name, *place).and_then(follow_));

    const Actor* made = stage_.FindActor(name);
    for (const auto& [own, where] : parts)
        if (const auto* part = made ? Cast<SceneComponent>(made->FindComponent(own)) : nullptr;
            part && part->GetParent())
            document.SetActor(name, WithPlace(LN_TRY(GetEntry(name)), *part,
                                              where.RelativeTo(part->GetParent()->GetWorldTransform())));
    for (const auto& [child, where] : actors)
        LN_TRY(SetWorldTransform(child, where));
    return {};
}

void Editing::DropComponent(const std::string& name, Json entry, const std::string& component)
{
    entry = With(entry, {"Components", component}, std::nullopt);
    document.SetActor(name, entry);
    const std::string whole = Format("{}.{}", name, component);
    entry = MendReferences(name, entry, [&](const std::string& reference) {
        return EqualsIgnoringCase(name + reference, whole) ? Json() : Json(reference);
    });
    // What hung from it now hangs from the root, and not from nothing.
    const Json components = GetAt(entry, {"Components"});
    for (const Json& each : components.GetItems())
        if (const Json* parent = each.Find("AttachTo");
            parent && parent->GetKind() == Json::Kind::Null &&
            !GetAt(*document.FindActor(name), {"Components", each.GetKey(), "AttachTo"}).AsString().empty())
            entry = With(entry, {"Components", each.GetKey(), "AttachTo"}, std::nullopt);
    document.SetActor(name, entry);
    const auto isIt = [&](const std::string& reference) { return EqualsIgnoringCase(reference, whole); };
    ChangeAllReferences(isIt, [&](const std::string& reference) { return isIt(reference) ? Json() : Json(reference); });
}

Result<> Editing::RenameComponent(const std::string& name, const std::string& from, const std::string& to)
{
    Json entry = LN_TRY(GetEntry(name));
    LN_TRY(CheckName(to));
    if (!FindAt(entry, {"Components", from, "Class"}))
        return BadInput("{} belongs to the class of {}, and cannot be renamed here", from, name);
    if (!EqualsIgnoringCase(from, to) && HasComponent(entry, stage_.FindActor(name), to))
        return BadInput("{} has a component named {} already", name, to);
    entry = With(entry, {"Components"}, WithKeyRenamed(GetAt(entry, {"Components"}), from, to));
    const std::string whole = Format("{}.{}", name, from);
    document.SetActor(name, MendReferences(name, entry, [&](const std::string& reference) {
                          return EqualsIgnoringCase(name + reference, whole) ? "." + to : reference;
                      }));
    const auto isIt = [&](const std::string& reference) { return EqualsIgnoringCase(reference, whole); };
    ChangeAllReferences(
        isIt, [&](const std::string& reference) { return isIt(reference) ? Format("{}.{}", name, to) : reference; });
    if (file.GetKind() == DocumentKind::Blueprint)
        document.SetHeader(RenameComponentInGraph(document.GetHeader(), from, to));
    return {};
}

std::pair<Json, Json> Editing::SplitOffReferences(const Json& entry) const
{
    const Json cleared = ChangeReferences(entry, classes_, [](const std::string& reference) {
        return reference[0] == '.' || reference[0] == '/' ? Json(reference) : Json();
    });
    std::pair parts(Json::Object(), entry);
    const auto move = [&](const JsonPath& path) {
        parts.first = With(parts.first, path, GetAt(entry, path));
        parts.second = With(parts.second, path, std::nullopt);
    };
    for (const Json& member : entry.GetItems())
        if (!EqualsIgnoringCase(member.GetKey(), "Components") && !AreEqual(member, GetAt(cleared, {member.GetKey()})))
            move({member.GetKey()});
    for (const Json& component : GetAt(entry, {"Components"}).GetItems())
        for (const Json& member : component.GetItems())
            if (const JsonPath path{"Components", component.GetKey(), member.GetKey()};
                !AreEqual(member, GetAt(cleared, path)))
                move(path);
    return parts;
}

Result<Json> Editing::DescribeAsBlueprint(const std::string& name) const
{
    LN_TRY(RequireMap());
    const Json entry = SplitOffReferences(LN_TRY(GetEntry(name))).second;
    const Class& parent = *LN_TRY(classes_.Resolve(GetAt(entry, {"Class"}).AsString(), ClassOf<Actor>()));
    Json defaults = With(With(entry, {"Class"}, std::nullopt), {"Components"}, std::nullopt);
    for (const char* key : {"Location", "Rotation", "AttachTo"})
        defaults = parent.FindProperty(key) ? defaults : With(defaults, {key}, std::nullopt);
    Json blueprint = Json::Object();
    blueprint.Add("FormatVersion", 1);
    blueprint.Add("Parent", parent.GetName());
    if (!defaults.GetItems().empty())
        blueprint.Add("Defaults", std::move(defaults));
    if (const Json& components = GetAt(entry, {"Components"}); !components.GetItems().empty())
        blueprint.Add("Components", components);
    return blueprint;
}

Result<> Editing::ReplaceWithBlueprint(const std::string& name, const std::string& className)
{
    const Result<Actor*> actor = GetPlaced(name);
    const Transform place = actor ? (*actor)->GetTransform() : Transform();
    const Json references = SplitOffReferences(LN_TRY(GetEntry(name))).first;
    Json entry = With(Json(), {"Class"}, className);
    for (const Json& member : references.GetItems())
        entry.Add(member.GetKey(), member);
    document.SetActor(name, std::move(entry));
    LN_TRY(follow_());
    return actor ? SetWorldTransform(name, place) : Result<>();
}
}

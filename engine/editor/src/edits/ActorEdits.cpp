// The edits that add, remove, name and place whole actors.
#include "src/edits/Editing.h"
#include "src/stage/Geometry.h"

#include <lantern/core/Log.h>
#include <lantern/core/Text.h>

namespace lantern::editor
{
namespace
{
/// In the clipboard: where those stood whose parents were not copied, for a map that lacks the parent.
constexpr const char* WorldPlacesKey = "WorldPlaces";

Json WriteWorldPlace(const Transform& place)
{
    Json json = Json::Object();
    json.Add("Location", ToRoundedJson(place.location));
    json.Add("Rotation", ToRoundedJson(RotationToDegrees(place.rotation)));
    json.Add("Scale", ToRoundedJson(place.scale));
    return json;
}

Transform ReadWorldPlace(const Json& json)
{
    return {Vec3(ToVector(GetAt(json, {"Location"}))), RotationFromDegrees(Vec3(ToVector(GetAt(json, {"Rotation"})))),
            Vec3(ToVector(GetAt(json, {"Scale"}), Vec4(1)))};
}
}

Result<> CheckName(const std::string& name)
{
    constexpr std::size_t MaxLength = 200;
    if (name.empty() || name.size() > MaxLength || name.contains('.') || Trim(name) != name)
        return BadInput("a name has 1 to {} letters, no '.', and no space at either end", MaxLength);
    return {};
}

Result<Json> Editing::GetEntry(const std::string& name) const
{
    if (const Json* entry = document.FindActor(name))
        return *entry;
    return BadInput("{} has no actor '{:.60}'", file.GetPath(), name);
}

Result<Actor*> Editing::GetPlaced(const std::string& name) const
{
    LN_TRY(GetEntry(name));
    if (Actor* actor = stage_.FindActor(name); actor && actor->GetRoot())
        return actor;
    return BadInput("{} has no place in the world; give it a scene component", name);
}

Result<> Editing::RequireMap() const
{
    return file.GetKind() == DocumentKind::Map ? Result<>() : BadInput("only a map holds actors");
}

std::string Editing::MakeUnique(const std::string& name, const std::set<std::string>& alsoTaken) const
{
    const std::string stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
    std::string unique = name;
    // Counting on from the name's own number keeps copies of a long row from trying every earlier one.
    auto number = std::clamp<std::int64_t>(ParseInteger(name.substr(stem.size())).value_or(1), 1, 1'000'000'000);
    while (document.FindActor(unique) || alsoTaken.contains(unique) || unique == "WorldSettings")
        unique = Format("{}{}", stem, ++number);
    return unique;
}

Result<std::string> Editing::Add(const std::string& name, const Json& entry)
{
    LN_TRY(RequireMap());
    LN_TRY(CheckName(name));
    std::string unique = MakeUnique(name);
    document.SetActor(unique, entry);
    file.selection = {file.lastSelected = unique};
    LN_TRY(follow_());
    return unique;
}

Result<> Editing::AddAt(const std::string& name, const Json& entry, const Vec3& location)
{
    const std::string added = LN_TRY(Add(name, entry));
    const Result<Actor*> actor = GetPlaced(added);
    if (!actor)
        return {};
    // A light or a start spot would be of no use in the floor.
    const Bounds bounds = MeasureMeshes(**actor);
    Transform place = (*actor)->GetTransform();
    place.location = location + Up * (bounds.IsEmpty() ? 1 : place.location.y - bounds.min.y);
    return SetWorldTransform(added, place);
}

Result<> Editing::AddClassAt(const std::string& className, const Vec3& location)
{
    // The stage would take a missing class for one whose plugin is off.
    const Class* type = LN_TRY(classes_.Resolve(className, ClassOf<Actor>()));
    return AddAt(className, With(Json(), {"Class"}, type->GetName()), location);
}

std::set<std::string> Editing::ListWithAttached(const std::set<std::string>& names) const
{
    std::set<std::string> all = names;
    for (std::vector<std::string> waiting(std::from_range, names); !waiting.empty();)
    {
        const Actor* actor = stage_.FindActor(waiting.back());
        waiting.pop_back();
        for (const Actor* child : actor ? actor->GetAttachedActors() : std::vector<Actor*>())
            if (std::string name = stage_.FindName(*child); !name.empty() && all.insert(name).second)
                waiting.push_back(std::move(name));
    }
    return all;
}

Result<std::string> Editing::Copy(const std::set<std::string>& names) const
{
    LN_TRY(RequireMap());
    const std::set<std::string> all = ListWithAttached(names);
    Json map = Json::Object();
    map.Add("FormatVersion", detail::MapFormatVersion);
    Json& actors = map.Add("Actors", Json::Object());
    document.ForEachActor([&](const std::string& name, const Json& entry) {
        if (all.contains(name))
            actors.Add(name, entry);
    });
    Json places = Json::Object();
    for (const std::string& name : stage_.ListTopmost(all))
        if (const Actor& actor = *stage_.FindActor(name); actor.GetAttachParent())
            places.Add(name, WriteWorldPlace(actor.GetTransform()));
    if (!places.GetItems().empty())
        map.Add(WorldPlacesKey, std::move(places));
    return map.ToText();
}

Result<> Editing::Paste(std::string_view text)
{
    LN_TRY(RequireMap());
    const auto copied = Document::Parse(DocumentKind::Map, std::string(text), "the clipboard");
    if (!copied || (*copied)->CountActors() == 0)
        return copied || !text.contains("FormatVersion") ? BadInput("the clipboard holds no actors")
                                                         : std::unexpected(copied.error());
    std::map<std::string, std::string> newNames;
    file.selection.clear();
    std::string last;
    (*copied)->ForEachActor([&](const std::string& name, const Json&) {
        const auto getStem = [](const std::string& each) {
            return each.substr(0, each.find_last_not_of("0123456789") + 1);
        };
        const bool goesOn = document.FindActor(name) && !last.empty() && getStem(last) == getStem(name);
        last = newNames[name] = MakeUnique(goesOn ? last : name, file.selection);
        file.selection.insert(last);
    });
    file.lastSelected = last;
    std::vector<std::pair<std::string, Json>> entries;
    (*copied)->ForEachActor([&](const std::string& name, const Json& entry) {
        entries.emplace_back(
            newNames[name], ChangeReferences(entry, classes_, [&](const std::string& reference) -> Json {
                const std::string actor = GetReferredActor(reference);
                if (const auto renamed = newNames.find(actor); renamed != newNames.end())
                    return renamed->second + reference.substr(actor.size());
                return actor.empty() || actor[0] == '/' || document.FindActor(actor) ? Json(reference) : Json();
            }));
    });
    for (auto& [name, entry] : entries)
        document.SetActor(name, std::move(entry));

    LN_TRY(follow_());
    for (const Json& place : GetAt((*copied)->GetHeader(), {WorldPlacesKey}).GetItems())
        if (const auto name = newNames.find(place.GetKey()); name != newNames.end())
            if (const Result<Actor*> actor = GetPlaced(name->second); actor && !(*actor)->GetAttachParent())
                LN_TRY(SetWorldTransform(name->second, ReadWorldPlace(place)));
    return {};
}

Json Editing::MendReferences(const std::string& holder, const Json& entry, ReferenceChange change) const
{
    return ChangeReferences(entry, classes_, change, [&](const std::string& text) {
        const Json changed = change(text);
        const bool isCleared = changed.GetKind() == Json::Kind::Null;
        if (isCleared)
            LogWarning("{} still holds '{}', which has gone; its class is missing, so that may be a reference or not",
                       holder, text);
        else if (changed.AsString() != text)
            LogWarning("'{}' in {} is now '{}'; its class is missing, so check that this is a reference", text, holder,
                       changed.AsString());
        return isCleared ? Json(text) : changed;
    });
}

void Editing::ChangeAllReferences(FunctionRef<bool(const std::string&)> mayMatter, ReferenceChange change)
{
    const std::string soft = Format("{}:", detail::GetLevelPath(file.GetPath()));
    const auto changeAlsoSoft = [&](const std::string& reference) {
        if (!reference.starts_with(soft))
            return change(reference);
        const Json changed = change(reference.substr(soft.size()));
        return changed.GetKind() == Json::Kind::Null ? changed : Json(soft + changed.AsString());
    };
    const auto mend = [&](const std::string& holder, const Json& entry, FunctionRef<void(Json)> store) {
        bool matters = false;
        ForEachText(entry, [&](const Json& value) {
            const std::string& text = value.AsString();
            matters = matters || (text.starts_with(soft) ? mayMatter(text.substr(soft.size())) : mayMatter(text));
        });
        if (matters)
            store(MendReferences(holder, entry, changeAlsoSoft));
    };
    document.ForEachActor([&](const std::string& name, const Json& entry) {
        mend(name, entry, [&](Json mended) { document.SetActor(name, std::move(mended)); });
    });
    mend("WorldSettings", GetAt(document.GetHeader(), {"Settings"}),
         [&](Json mended) { document.SetHeader(With(document.GetHeader(), {"Settings"}, std::move(mended))); });
}

Result<> Editing::Remove(const std::set<std::string>& names)
{
    LN_TRY(RequireMap());
    for (const std::string& name : names)
        if (const Actor* actor = stage_.FindActor(name))
            for (const Actor* child : actor->GetAttachedActors())
                if (const std::string orphan = stage_.FindName(*child); !orphan.empty() && !names.contains(orphan))
                    LN_TRY(Attach(orphan, ""));
    for (const std::string& name : names)
        document.SetActor(name, std::nullopt);
    const auto isGone = [&](const std::string& reference) { return names.contains(GetReferredActor(reference)); };
    ChangeAllReferences(isGone,
                        [&](const std::string& reference) { return isGone(reference) ? Json() : Json(reference); });
    return {};
}

Result<> Editing::Rename(const std::string& from, const std::string& to)
{
    LN_TRY(RequireMap());
    LN_TRY(GetEntry(from));
    LN_TRY(CheckName(to));
    if (from == to)
        return {};
    if (MakeUnique(to) != to)
        return BadInput("the name {} is taken", to);
    document.RenameActor(from, to);
    const auto isIt = [&](const std::string& text) { return text.starts_with(from) && GetReferredActor(text) == from; };
    ChangeAllReferences(isIt, [&](const std::string& reference) {
        return isIt(reference) ? to + reference.substr(from.size()) : reference;
    });
    file.selection = {file.lastSelected = to};
    return {};
}

Json Editing::WithPlace(Json entry, const SceneComponent& part, const Transform& relative)
{
    const Transform old = part.GetRelativeTransform();
    const std::string component(part.GetName().GetText());
    const auto set = [&](const char* key, const Vec3& before, const Vec3& value) {
        if (!AreEqual(ToRoundedJson(before), ToRoundedJson(value)))
            entry = With(entry, FindPropertyPath(entry, &part.GetOwner(), component, key), ToRoundedJson(value));
    };
    // Three decimals of a degree are all that survive a quaternion of floats.
    const auto toDegrees = [](const Quat& rotation) {
        return glm::round(RotationToDegrees(rotation) * 1000.0F) / 1000.0F;
    };
    set("Location", old.location, relative.location);
    set("Rotation", toDegrees(old.rotation), toDegrees(relative.rotation));
    set("Scale", old.scale, relative.scale);
    return entry;
}

Result<> Editing::SetWorldTransform(const std::string& name, const Transform& transform)
{
    const Actor& actor = *LN_TRY(GetPlaced(name));
    const SceneComponent* parent = actor.GetRoot()->GetParent();
    const Transform relative = parent ? transform.RelativeTo(parent->GetWorldTransform()) : transform;
    if (!std::isfinite(glm::length(relative.location) + glm::length(relative.scale) + glm::length(relative.rotation)))
        return BadInput("{} cannot go there: the numbers are not finite", name);
    document.SetActor(name, WithPlace(LN_TRY(GetEntry(name)), *actor.GetRoot(), relative));
    return {};
}

Result<> Editing::Attach(const std::string& name, const std::string& parent)
{
    LN_TRY(RequireMap());
    const Actor& actor = *LN_TRY(GetPlaced(name));
    const Actor* holder = parent.empty() ? nullptr : LN_TRY(GetPlaced(parent));
    for (const Actor* above = holder; above; above = above->GetAttachParent())
        if (above == &actor)
            return BadInput("{} cannot hang from {}, as that would make a loop", name, parent);
    Json entry = LN_TRY(GetEntry(name));
    entry = WithPlace(entry, *actor.GetRoot(),
                      holder ? actor.GetTransform().RelativeTo(holder->GetTransform()) : actor.GetTransform());
    const JsonPath path =
        FindPropertyPath(entry, &actor, std::string(actor.GetRoot()->GetName().GetText()), "AttachTo");
    document.SetActor(name, With(entry, path, holder ? std::optional<Json>(parent) : std::nullopt));
    return {};
}
}

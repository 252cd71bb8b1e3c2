#include "src/EntryReader.h"

#include "src/MapFormat.h"
#include "src/UnknownActor.h"

#include <lantern/core/Log.h>
#include <lantern/core/Text.h>

namespace lantern
{
namespace
{
ActorComponent* FindComponentInAnyCase(const Actor& actor, std::string_view name)
{
    ActorComponent* found = nullptr;
    actor.ForEachComponent([&](ActorComponent& each) {
        if (each.GetName().GetText() == name || (!found && EqualsIgnoringCase(each.GetName().GetText(), name)))
            found = &each;
    });
    return found;
}

std::string SuggestComponent(const Actor& actor, std::string_view unknown)
{
    std::vector<std::string_view> names;
    actor.ForEachComponent([&](const ActorComponent& each) { names.push_back(each.GetName().GetText()); });
    return Suggest(unknown, names);
}
}

EntryReader::EntryReader(std::string_view file, const ClassRegistry& classes, bool allowsMissing)
    : file_(file), assets_(file), classes_(classes), allowsMissing_(allowsMissing)
{
}

Result<std::span<const Json>> EntryReader::GetEntries(const Json* table) const
{
    if (!table || table->GetKind() == Json::Kind::Null)
        return {};
    if (table->GetKind() != Json::Kind::Object)
        return BadInput(R"({}: '{}' must be an object of named entries, like {{"Name": {{...}}}}, not {})",
                        Locate(*table), table->GetKey(), table->Describe());
    for (const Json& entry : table->GetItems())
        if (const std::string& name = entry.GetKey(); name.empty() || name.contains('.'))
            return BadInput("{}: a name must not be empty or hold a '.', as '{:.60}' does", Locate(entry), name);
    return table->GetItems();
}

Result<const Class*> EntryReader::ReadClass(const Json& entry, const Class& base, bool isOptional)
{
    const std::string what = Format("'{:.60}'", entry.GetKey());
    JsonFields fields = LN_TRY(JsonFields::Open(entry, file_, what));
    if (isOptional && !fields.Find("Class"))
        return nullptr;
    const std::string name = LN_TRY(fields.Require("Class"));
    if (missingClasses_.contains(name))
        return &ClassOf<UnknownActor>();
    Result<const Class*> type = classes_.Resolve(name, base);
    if (type)
        return type;
    if (!allowsMissing_ || !classes_.IsMissing(name))
        return InContext(fields.Locate("Class"), type.error());
    LogWarning("{}: {}", fields.Locate("Class"), type.error().message);
    missingClasses_.insert(name);
    return &ClassOf<UnknownActor>();
}

Result<ActorComponent*> EntryReader::FindOrAddComponent(Actor& actor, const Json& entry)
{
    const Class* type = LN_TRY(ReadClass(entry, ClassOf<ActorComponent>(), true));
    ActorComponent* own = FindComponentInAnyCase(actor, entry.GetKey());
    if (!own && !type)
    {
        const auto error =
            BadInput("{}: a {} has no component '{}', and without a 'Class' none can be added{}", Locate(entry),
                     actor.GetClass().GetName(), entry.GetKey(), SuggestComponent(actor, entry.GetKey()));
        if (!allowsMissing_)
            return error;
        LogWarning("{}", error.error().message);
    }
    if (type == &ClassOf<UnknownActor>() || (!own && !type))
    {
        NoteUnread(actor, entry, true);
        return nullptr;
    }
    if (own && type && type != &own->GetClass())
        return BadInput("{}: the {} of a {} is a {}, and a file cannot change that", Locate(entry), own->GetName(),
                        actor.GetClass().GetName(), own->GetClass().GetName());
    if (own)
        return own;
    return &actor.AddComponent(*type, entry.GetKey(), [](ActorComponent& added) {
        if (added.origin_ == ActorComponent::Origin::Game)
            added.origin_ = ActorComponent::Origin::Map;
    });
}

// "Actor", "Actor.Component", or ".Component" of the actor that holds the reference.
Result<Object*> EntryReader::FindObject(std::string_view name, Object& holder) const
{
    const std::size_t dot = name.find('.');
    const auto* holdingComponent = Cast<ActorComponent>(&holder);
    Actor* actor = holdingComponent ? holdingComponent->owner_ : Cast<Actor>(&holder);
    if (dot != 0 || !actor)
        actor = LN_TRY(FindActor(name.substr(0, dot)));
    if (actor->IsA<UnknownActor>())
        return nullptr;
    if (dot == std::string_view::npos)
        return actor;
    ActorComponent* component = FindComponentInAnyCase(*actor, name.substr(dot + 1));
    if (component || allowsMissing_)
        return component;
    return BadInput("{} has no component '{:.60}'{}", actor->GetName(), name.substr(dot + 1),
                    SuggestComponent(*actor, name.substr(dot + 1)));
}

Result<> EntryReader::ReadEntry(Object& object, const Json& entry, std::vector<std::string_view> readKeys)
{
    auto* actor = Cast<Actor>(&object);
    if (object.IsA<UnknownActor>())
    {
        ReadUnknown(*actor, entry);
        return {};
    }
    SceneComponent* scene = actor ? actor->GetRoot() : Cast<SceneComponent>(&object);
    const ReadContext context{file_,
                              classes_,
                              [&](std::string_view name) { return FindObject(name, object); },
                              [&](AssetPath path, int line) { assets_.Add(path, line); },
                              [&](const Json& member) { NoteUnread(object, member, false); },
                              allowsMissing_};
    if (scene)
        readKeys.emplace_back("AttachTo");
    if (actor && scene)
    {
        Json rootValues = Json::Object();
        for (const std::string_view key : mapformat::RootKeys)
        {
            if (actor->GetClass().FindProperty(key))
                continue;
            readKeys.push_back(key);
            if (const Json* value = entry.Find(key))
                rootValues.Add(std::string(key), *value);
        }
        LN_TRY(ReadProperties(*scene, rootValues, context));
    }
    else if (actor)
        SkipKeysOfPlace(*actor, entry, readKeys);
    LN_TRY(ReadProperties(object, entry, context, readKeys));

    const Json* parent = scene ? entry.Find("AttachTo") : nullptr;
    const Result<> attached = parent ? Attach(*scene, *parent, object) : Result<>();
    return attached ? attached : InContext(Locate(*parent), attached.error());
}

void EntryReader::SkipKeysOfPlace(const Actor& actor, const Json& entry, std::vector<std::string_view>& readKeys)
{
    const auto skip = [&](std::string_view key) {
        const Json* value = entry.Find(key);
        if (!value || actor.GetClass().FindProperty(key))
            return;
        LogWarning("{}: '{}' is ignored, since a {} has no place in the world; add a SceneComponent in its constructor "
                   "or under 'Components'",
                   Locate(*value), key, actor.GetClass().GetName());
        readKeys.push_back(key);
        NoteUnread(actor, *value, false);
    };
    std::ranges::for_each(mapformat::RootKeys, skip);
    skip("AttachTo");
}

// The keys of its place may mean something else to its class, so a value that does not fit is no error.
void EntryReader::ReadUnknown(Actor& actor, const Json& entry)
{
    for (const std::string_view key : mapformat::RootKeys)
    {
        Json values = Json::Object();
        if (const Json* value = entry.Find(key))
            values.Add(std::string(key), *value);
        static_cast<void>(ReadProperties(*actor.GetRoot(), values, {file_, classes_}));
    }
    if (const Json* parent = entry.Find("AttachTo"))
        static_cast<void>(Attach(*actor.GetRoot(), *parent, actor));
    for (const Json& member : entry.GetItems())
        NoteUnread(actor, member, false);
}

Result<> EntryReader::Attach(SceneComponent& child, const Json& name, Object& holder)
{
    if (name.GetKind() == Json::Kind::Null)
    {
        child.Detach(SceneComponent::Keep::RelativeTransform);
        return {};
    }
    if (name.GetKind() != Json::Kind::String)
        return BadInput("'AttachTo' must be a name in quotes, not {}", name.Describe());
    const std::string_view text = name.AsString();
    Object* target = LN_TRY(FindObject(text, holder));
    if (!target)
    {
        // The nearest thing that is there stands in for what is missing.
        NoteUnread(holder, name, false);
        const Actor* actor = text.starts_with('.') ? nullptr : LN_TRY(FindActor(text.substr(0, text.find('.'))));
        return actor && actor->GetRoot() ? child.AttachTo(*actor->GetRoot()) : Result<>();
    }
    const auto* actor = Cast<Actor>(target);
    if (SceneComponent* parent = actor ? actor->GetRoot() : Cast<SceneComponent>(target))
        return child.AttachTo(*parent);
    return BadInput("'{}' has no place in the world to attach to", text);
}
}

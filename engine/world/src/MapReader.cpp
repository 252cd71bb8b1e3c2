#include "src/MapFormat.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>
#include <lantern/core/Text.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/object/Serialization.h>
#include <lantern/world/detail/Maps.h>

#include <algorithm>
#include <unordered_set>

namespace lantern
{
/// Reads one map file in two passes, so that an actor may name one that comes later.
class MapReader
{
public:
    MapReader(World& world, Level& level) : world_(world), level_(level), classes_(world.services_.Get<ClassRegistry>())
    {
    }

    Result<> Read(std::string_view path)
    {
        const bool hasExtension = EqualsIgnoringCase(GetExtension(path), ".lmap");
        level_.path_ = path.substr(0, path.size() - (hasExtension ? GetExtension(path).size() : 0));
        const std::string filePath = hasExtension ? std::string(path) : Format("{}.lmap", path);
        const auto& files = world_.services_.Get<FileSystem>();
        file_ = files.Describe(filePath);
        const Json map = LN_TRY(Json::Parse(LN_TRY(files.Read(filePath, detail::MaxMapFileSize)), file_));

        JsonFields fields = LN_TRY(JsonFields::Open(map, file_, "a map"));
        LN_TRY(fields.ReadFormatVersion(detail::MapFormatVersion));
        std::vector<std::string> sublevels;
        LN_TRY(fields.Read("Sublevels", sublevels));
        for (std::size_t index = 0; index < sublevels.size(); ++index)
            level_.sublevels_.push_back({sublevels[index], Locate(map.Find("Sublevels")->GetItems()[index])});
        // A sublevel's settings apply only when it is played by itself.
        if (const Json* settings = fields.Find("Settings"); settings && level_.index_ == 0)
            world_.settings_ = static_cast<WorldSettings*>(
                LN_TRY(CreateActor(*settings, mapformat::SettingsName, ClassOf<WorldSettings>(), true)));
        for (const Json& entry : LN_TRY(GetEntries(fields.Find("Actors"))))
            LN_TRY(CreateActor(entry, entry.GetKey(), ClassOf<Actor>(), false));
        fields.WarnOfUnknownKeys();

        for (const auto& [object, entry] : entries_)
            LN_TRY(ReadEntry(*object, *entry));
        for (const auto& [object, entry] : entries_)
            if (const auto* actor = Cast<Actor>(object))
            {
                NoteDefaultAssets(*actor, entry->GetLine());
                actor->ForEachComponent([&](const ActorComponent& each) { NoteDefaultAssets(each, entry->GetLine()); });
            }
        return {};
    }

    static Result<> LoadSublevelsAndAssets(World& world)
    {
        constexpr std::size_t MaxLevels = 4096;
        // NOLINTNEXTLINE(modernize-loop-convert): a sublevel may list more
        for (std::size_t next = 0; next < world.levels_.size(); ++next)
        {
            for (const Level::Reference& sublevel : world.levels_[next]->sublevels_)
            {
                const auto isSame = [&](const Level* level) {
                    return level->path_ == sublevel.path || level->path_ + ".lmap" == sublevel.path;
                };
                if (std::ranges::any_of(world.levels_, isSame))
                    continue;
                if (world.levels_.size() == MaxLevels)
                    return BadInput("{}: a world has at most {} levels", sublevel.origin, MaxLevels);
                if (const Result<> read = MapReader(world, world.AddLevel()).Read(sublevel.path); !read)
                    return InContext(sublevel.origin, read.error());
            }
        }
        for (const Level* level : world.levels_)
        {
            for (const Level::Reference& asset : level->assets_)
            {
                const auto model = world.services_.Get<AssetManager>().LoadModel(asset.path);
                if (!model)
                    return InContext(asset.origin, model.error());
                world.heldAssets_.push_back(*model);
            }
        }
        return {};
    }

private:
    [[nodiscard]] std::string Locate(const Json& value) const { return Format("{}:{}", file_, value.GetLine()); }

    Result<std::span<const Json>> GetEntries(const Json* table) const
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

    // Null where the entry names no class and need not.
    Result<const Class*> ReadClass(const Json& entry, const Class& base, bool isOptional) const
    {
        const std::string what = Format("'{:.60}'", entry.GetKey());
        JsonFields fields = LN_TRY(JsonFields::Open(entry, file_, what));
        if (isOptional && !fields.Find("Class"))
            return nullptr;
        const Result<const Class*> type = classes_.Resolve(LN_TRY(fields.Require("Class")), base);
        return type ? type : InContext(fields.Locate("Class"), type.error());
    }

    Result<Actor*> CreateActor(const Json& entry, Name name, const Class& base, bool isClassOptional)
    {
        const Class* type = LN_TRY(ReadClass(entry, base, isClassOptional));
        if (!isClassOptional && (type->IsChildOf(ClassOf<WorldSettings>()) || name == mapformat::SettingsName))
            return BadInput("{}: the WorldSettings belongs under 'Settings', not among the actors", Locate(entry));
        if (type && type->IsChildOf(ClassOf<GameRules>()))
            return BadInput("{}: a GameMode is not placed; name it as the GameMode under 'Settings'", Locate(entry));
        Actor& actor = world_.CreateActor(type ? *type : base, level_);
        level_.SetName(actor, name);
        entries_.emplace_back(&actor, &entry);
        for (const Json& component : LN_TRY(GetEntries(entry.Find("Components"))))
            entries_.emplace_back(LN_TRY(FindOrAddComponent(actor, component)), &component);
        return &actor;
    }

    Result<ActorComponent*> FindOrAddComponent(Actor& actor, const Json& entry) const
    {
        const Class* type = LN_TRY(ReadClass(entry, ClassOf<ActorComponent>(), true));
        ActorComponent* own = FindComponent(actor, entry.GetKey());
        if (own && type && type != &own->GetClass())
            return BadInput("{}: the {} of a {} is a {}, and a map cannot change that", Locate(entry), own->GetName(),
                            actor.GetClass().GetName(), own->GetClass().GetName());
        if (own)
            return own;
        if (!type)
            return BadInput("{}: a {} has no component '{}', and without a 'Class' none can be added{}", Locate(entry),
                            actor.GetClass().GetName(), entry.GetKey(), SuggestComponent(actor, entry.GetKey()));
        return &actor.AddComponent(*type, entry.GetKey(),
                                   [](ActorComponent& added) { added.origin_ = ActorComponent::Origin::Map; });
    }

    static ActorComponent* FindComponent(const Actor& actor, std::string_view name)
    {
        ActorComponent* found = nullptr;
        actor.ForEachComponent([&](ActorComponent& each) {
            if (each.GetName().GetText() == name || (!found && EqualsIgnoringCase(each.GetName().GetText(), name)))
                found = &each;
        });
        return found;
    }

    static std::string SuggestComponent(const Actor& actor, std::string_view unknown)
    {
        std::vector<std::string_view> names;
        actor.ForEachComponent([&](const ActorComponent& each) { names.push_back(each.GetName().GetText()); });
        return Suggest(unknown, names);
    }

    // "Actor", "Actor.Component", or ".Component" of the actor that holds the reference.
    Result<Object*> FindObject(std::string_view name, Actor& holder) const
    {
        const std::size_t dot = name.find('.');
        Actor* actor = dot == 0 ? &holder : level_.FindActor(name.substr(0, dot));
        if (!actor)
        {
            std::vector<std::string_view> names;
            level_.ForEachActor([&](const Actor& each) { names.push_back(each.GetName().GetText()); });
            return BadInput("this map has no actor '{:.60}'{}", name.substr(0, dot),
                            Suggest(name.substr(0, dot), names));
        }
        if (dot == std::string_view::npos)
            return actor;
        if (ActorComponent* component = FindComponent(*actor, name.substr(dot + 1)))
            return component;
        return BadInput("{} has no component '{:.60}'{}", actor->GetName(), name.substr(dot + 1),
                        SuggestComponent(*actor, name.substr(dot + 1)));
    }

    void NoteAsset(AssetPath path, int line)
    {
        if (!path.IsEmpty() && assetsSeen_.insert(path).second)
            level_.assets_.push_back({std::string(path.GetText()), Format("{}:{}", file_, line)});
    }

    // What a constructor named is as much a part of the map as what the file does.
    void NoteDefaultAssets(const Object& object, int line)
    {
        for (const Class* type = &object.GetClass(); type; type = type->GetParent())
            for (const Property& property : type->GetDescription().properties)
                if (property.getType().kind == Type::Kind::Asset)
                    property.Inspect(&object,
                                     [&](const void* path) { NoteAsset(*static_cast<const AssetPath*>(path), line); });
    }

    Result<> ReadEntry(Object& object, const Json& entry)
    {
        auto* actor = Cast<Actor>(&object);
        Actor& holder = actor ? *actor : static_cast<ActorComponent&>(object).GetOwner();
        SceneComponent* scene = actor ? actor->GetRoot() : Cast<SceneComponent>(&object);
        const ReadContext context{file_, classes_, [&](std::string_view name) { return FindObject(name, holder); },
                                  [&](AssetPath path, int line) { NoteAsset(path, line); }};

        std::vector<std::string_view> otherKeys{"Class"};
        if (scene)
            otherKeys.emplace_back("AttachTo");
        if (actor)
        {
            otherKeys.emplace_back("Components");
            Json rootValues = Json::Object();
            for (const std::string_view key : mapformat::RootKeys)
            {
                if (!scene || actor->GetClass().FindProperty(key))
                    continue;
                otherKeys.push_back(key);
                if (const Json* value = entry.Find(key))
                    rootValues.Add(std::string(key), *value);
            }
            if (scene)
                LN_TRY(ReadProperties(*scene, rootValues, context));
        }
        LN_TRY(ReadProperties(object, entry, context, otherKeys));

        const Json* parent = scene ? entry.Find("AttachTo") : nullptr;
        const Result<> attached = parent ? Attach(*scene, *parent) : Result<>();
        return attached ? attached : InContext(Locate(*parent), attached.error());
    }

    Result<> Attach(SceneComponent& child, const Json& name) const
    {
        if (name.GetKind() == Json::Kind::Null)
        {
            child.Detach(SceneComponent::Keep::RelativeTransform);
            return {};
        }
        if (name.GetKind() != Json::Kind::String)
            return BadInput("'AttachTo' must be a name in quotes, not {}", name.Describe());
        Object* target = LN_TRY(FindObject(name.AsString(), child.GetOwner()));
        const auto* actor = Cast<Actor>(target);
        if (SceneComponent* parent = actor ? actor->GetRoot() : Cast<SceneComponent>(target))
            return child.AttachTo(*parent);
        return BadInput("'{}' has no place in the world to attach to", name.AsString());
    }

    World& world_;
    Level& level_;
    const ClassRegistry& classes_;
    std::string file_;
    std::vector<std::pair<Object*, const Json*>> entries_;
    std::unordered_set<Name> assetsSeen_;
};

Result<> detail::LoadPersistentLevel(World& world, std::string_view path)
{
    return MapReader(world, world.GetPersistentLevel()).Read(path);
}

Result<> detail::LoadSublevelsAndAssets(World& world)
{
    return MapReader::LoadSublevelsAndAssets(world);
}
}

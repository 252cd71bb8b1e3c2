#include "src/SaveObjects.h"

#include <lantern/core/Text.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/object/detail/Serialization.h>

namespace lantern
{
namespace
{
class SaveReader
{
public:
    SaveReader(const Object& context, const SaveFile::Contents& contents)
        : context_(context), classes_(context.GetServices().Get<ClassRegistry>()), contents_(contents)
    {
    }

    Result<> Read(const Class& rootBase)
    {
        for (const Json& entry : contents_.data.GetItems())
            LN_TRY(Make(entry, objects.empty() ? rootBase : ClassOf<SaveGame>()));
        if (objects.empty())
            return BadInput("{}: it holds no save game", contents_.path);
        const ReadContext reading{contents_.path, classes_, [this](std::string_view name) { return Find(name); }};
        for (const Stored& each : stored_)
            LN_TRY(ReadProperties(each.object, each.values, reading,
                                  each.IsOld() ? ListKeys(each.values) : std::vector<std::string_view>()));
        // What an object refers to was found after it, and so is up to date before it.
        for (const Stored& each : stored_ | std::views::reverse)
            if (const Result<> upgraded = each.IsOld() ? each.object.Upgrade(each.version, each.values) : Result<>();
                !upgraded)
                return InContext(contents_.path, upgraded.error());
        return {};
    }

    std::vector<SaveGame*> objects;

private:
    struct Stored
    {
        [[nodiscard]] bool IsOld() const { return version < object.GetVersion(); }

        SaveGame& object;
        const Json& values;
        int version;
    };

    Result<> Make(const Json& entry, const Class& base)
    {
        JsonFields fields = LN_TRY(JsonFields::Open(entry, contents_.path, "a saved object"));
        const Result<const Class*> type = classes_.Resolve(LN_TRY(fields.Require("Class")), base);
        if (!type)
            return InContext(fields.Locate("Class"), type.error());
        int version = 1;
        LN_TRY(fields.Read("Version", version));
        const Json* values = fields.Find("Values");
        if (!values)
            return BadInput("{}: a saved object needs 'Values'", fields.Locate());
        SaveGame& object = *objects.emplace_back(&NewObject<SaveGame>(context_, **type));
        if (version > object.GetVersion())
            return BadInput("{}: it holds version {} of {}, from a newer game; this one reads up to version {}",
                            fields.Locate("Version"), version, (*type)->GetName(), object.GetVersion());
        stored_.push_back({object, *values, version});
        return {};
    }

    [[nodiscard]] Result<Object*> Find(std::string_view name) const
    {
        const std::int64_t index = ParseInteger(name).value_or(-1);
        if (index < 0 || index >= std::ssize(objects))
            return BadInput("the save has no object '{:.60}'", name);
        return objects[index];
    }

    const Object& context_;
    const ClassRegistry& classes_;
    const SaveFile::Contents& contents_;
    std::vector<Stored> stored_;
};
}

Result<Json> WriteSaveObjects(const SaveGame& root, ClassVersions& versions)
{
    std::vector<const SaveGame*> objects{&root};
    std::unordered_map<const Object*, std::size_t> indices{{&root, 0}};
    Result<> outcome;
    const auto name = [&](const Object& target, const Object& holder) -> std::string {
        if (!target.IsA<SaveGame>())
        {
            outcome = BadInput("a {} refers to a {}, which is no SaveGame; store a name for it, or make that Handle "
                               "Transient",
                               holder.GetClass().GetName(), target.GetClass().GetName());
            return {};
        }
        const auto [entry, isNew] = indices.emplace(&target, objects.size());
        if (isNew)
            objects.push_back(static_cast<const SaveGame*>(&target));
        return Format("{}", entry->second);
    };

    Json list = Json::Array();
    // NOLINTNEXTLINE(modernize-loop-convert): writing one finds more
    for (std::size_t next = 0; next < objects.size(); ++next)
    {
        const SaveGame& object = *objects[next];
        versions[ToLower(object.GetClass().GetName())] = object.GetVersion();
        Json& entry = list.Add(Json::Object());
        entry.Add("Class", object.GetClass().GetName());
        entry.Add("Version", object.GetVersion());
        // All of them, so that a later change of a default does not change what the player has.
        entry.Add("Values", WriteAllProperties(object, name));
    }
    LN_TRY(std::move(outcome));
    return list;
}

Result<std::vector<SaveGame*>> ReadSaveObjects(const Object& context, const SaveFile::Contents& contents,
                                               const Class& rootBase)
{
    SaveReader reader(context, contents);
    const Result<> read = reader.Read(rootBase);
    if (read)
        return std::move(reader.objects);
    for (SaveGame* object : reader.objects)
        DestroyObject(*object);
    return std::unexpected(read.error());
}

std::vector<std::string_view> ListKeys(const Json& values)
{
    return {std::from_range, values.GetItems() | std::views::transform(&Json::GetKey)};
}
}

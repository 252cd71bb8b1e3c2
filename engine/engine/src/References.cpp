#include "src/References.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>
#include <lantern/core/Text.h>
#include <lantern/gameplay/GameMode.h>
#include <lantern/modules/detail/Descriptors.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/world/detail/Maps.h>
#include <lantern/world/detail/WorldDriver.h>

#include <set>

namespace lantern
{
namespace
{
struct PathCollector
{
    void AddFrom(const Object& object)
    {
        for (const Class* type = &object.GetClass(); type; type = type->GetParent())
            AddFrom(type->GetDescription().properties, &object);
        if (const auto* mode = Cast<GameModeBase>(&object))
            AddMap(mode->transitionMap);
        if (const auto* mode = Cast<GameMode>(&object))
            for (const std::string& url : mode->mapRotation)
                AddMap(url);
        if (const auto* actor = Cast<Actor>(&object))
            actor->ForEachComponent([&](const ActorComponent& each) { AddFrom(each); });
    }
    void AddMap(std::string_view url) { paths.emplace(url.substr(0, url.find_first_of("?#"))); }
    void AddFrom(std::span<const Property> properties, const void* holder)
    {
        for (const Property& property : properties)
            property.Inspect(holder, [&](const void* value) { AddFrom(property.getType(), value); });
    }
    void AddFrom(const Type& type, const void* value)
    {
        using enum Type::Kind;
        if (type.kind == Asset || type.kind == SoftAsset || type.kind == SoftHandle)
            paths.emplace(static_cast<const lantern::Name*>(value)->GetText());
        else if (type.container)
            type.container->forEach(value,
                                    [&](std::string_view, const void* item) { AddFrom(type.getItemType(), item); });
        else if (type.kind == Struct)
            AddFrom(type.properties, value);
    }

    std::set<std::string> paths;
};

Result<> CollectFromFile(const Engine& engine, const std::string& path, PathCollector& collector)
{
    const Services& services = engine.GetServices();
    if (EqualsIgnoringCase(GetExtension(path), ".lclass"))
        collector.AddFrom(LN_TRY(services.Get<ClassRegistry>().Resolve(path, ClassOf<Object>()))->GetDefaults());
    if (!EqualsIgnoringCase(GetExtension(path), ".lmap"))
        return {};
    const WorldDriver scratch(engine.GetGameInstance()->GetHeap());
    World& world = scratch.GetWorld();
    LN_TRY(detail::LoadPersistentLevel(world, LN_TRY(detail::ReadMapFiles(services.Get<FileSystem>(), path))));
    world.GetPersistentLevel().ForEachActor([&](const Actor& actor) { collector.AddFrom(actor); });
    LN_TRY(detail::ListLevelAssets(world));
    return {};
}
}

std::string DescribeReferences(const Engine& engine)
{
    const Services& services = engine.GetServices();
    Json all = Json::Object();
    Json& holders = all.Add("holders", Json::Array());
    const auto add = [&](std::string_view key, std::string_view name, const PathCollector& collector,
                         const Result<>& outcome) {
        Json paths = Json::Array();
        for (const std::string& path : collector.paths)
            if (!path.empty() && !(path.starts_with("/Engine/") && services.Get<AssetManager>().CheckModelExists(path)))
                paths.Add(path);
        if (paths.GetItems().empty() && outcome)
            return;
        Json& holder = holders.Add(Json::Object());
        holder.Add(std::string(key), name);
        holder.Add("paths", std::move(paths));
        if (!outcome)
            holder.Add("error", outcome.error().message);
    };

    const auto& classes = services.Get<ClassRegistry>();
    for (const Class* type : classes.GetClasses())
        if (PathCollector collector; !type->IsAbstract())
        {
            collector.AddFrom(type->GetDefaults());
            add("class", type->GetName(), collector, {});
        }
    const auto& project = services.Get<const ProjectDescriptor>();
    const auto findMode = [](const ProjectDescriptor::Setting& url) {
        return ProjectDescriptor::Setting{Url::Parse(url.value).value_or({}).FindOption("game").value_or(""),
                                          url.origin};
    };
    for (const auto& [name, origin] :
         {project.gameMode, findMode(project.defaultMap), findMode(project.serverDefaultMap)})
        if (const auto mode = classes.Resolve(name.empty() ? "GameModeBase" : name, ClassOf<GameModeBase>()); !mode)
            add("class", name, {}, InContext(origin, mode.error()));
    const auto& files = services.Get<FileSystem>();
    for (const std::string& root : files.ListRoots())
        for (const std::string& path :
             root == "/Intermediates" ? std::vector<std::string>() : files.ListFilesBelow(root))
        {
            PathCollector collector;
            const Result<> outcome = CollectFromFile(engine, path, collector);
            add("file", path, collector, outcome);
        }
    return all.ToText();
}
}

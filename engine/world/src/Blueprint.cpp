#include "src/Blueprint.h"

#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>
#include <lantern/core/Text.h>

namespace lantern
{
namespace
{
detail::ClassDescription DescribeBlueprint(const BlueprintFile& source, const Class& parent,
                                           const detail::ClassRecipe& recipe)
{
    const detail::ClassDescription& inherited = parent.GetDescription();
    return {.name = source.name,
            .module = inherited.module,
            .parent = &parent,
            .size = inherited.size,
            .alignment = inherited.alignment,
            .construct = inherited.construct,
            .recipe = &recipe};
}
}

Result<BlueprintFile> BlueprintFile::Read(const FileSystem& files, const std::string& path)
{
    const std::string_view fileName = GetFileName(path);
    BlueprintFile source{path, files.Describe(path), std::string(fileName.substr(0, fileName.rfind('.')))};
    source.json = LN_TRY(Json::Parse(LN_TRY(files.Read(path, MaxSize)), source.file));
    JsonFields fields = LN_TRY(JsonFields::Open(source.json, source.file, "a Blueprint"));
    LN_TRY(fields.ReadFormatVersion(detail::BlueprintFormatVersion));
    source.parent = LN_TRY(fields.Require("Parent"));
    if (const Json* former = fields.Find("Formerly"); former && former->GetKind() == Json::Kind::String)
        source.formerNames.push_back(former->AsString());
    else
        LN_TRY(fields.Read("Formerly", source.formerNames));
    return source;
}

bool BlueprintFile::HasCode() const
{
    return std::ranges::any_of(std::array{json.Find("Variables"), json.Find("Graph")}, [](const Json* table) {
        const bool isEmpty = !table || table->GetKind() == Json::Kind::Null ||
                             (table->GetKind() == Json::Kind::Object && table->GetItems().empty());
        return !isEmpty;
    });
}

Blueprint::Blueprint(std::unique_ptr<BlueprintFile> source, const Class& parent, const ClassRegistry& classes,
                     const detail::BlueprintCodeMaker& makeCode)
    : EntryReader(source->file, classes, false),
      source_(std::move(source)),
      recipe_(source_->HasCode() ? nullptr : parent.GetDescription().recipe),
      type_(DescribeBlueprint(*source_, parent, recipe_))
{
    if (source_->HasCode())
        code_ = makeCode({source_->name, source_->file, source_->json, parent, classes, &recipe_});
}

Result<> Blueprint::Build(FunctionRef<Result<>(const Class&)> buildFirst)
{
    if (std::exchange(hasBegunBuild_, true))
        return {};
    JsonFields fields = LN_TRY(JsonFields::Open(source_->json, file_, "a Blueprint"));
    for (const std::string_view key : {"FormatVersion", "Parent", "Formerly", "Variables", "Graph"})
        static_cast<void>(fields.Find(key));
    const Json* values = fields.Find("Defaults");
    const std::span<const Json> components = LN_TRY(GetEntries(fields.Find("Components")));
    fields.WarnOfUnknownKeys();
    if (!components.empty() && !type_.IsChildOf(ClassOf<Actor>()))
        return BadInput("{}: only an actor has components, and {} is none", fields.Locate("Components"),
                        source_->parent);

    const Class& parent = *type_.GetParent();
    LN_TRY(buildFirst(parent));
    // A parent with variables has learnt its size only now.
    if (code_)
        LN_TRY(code_->DeclareMembers());
    else if (type_.GetDescription().size != parent.GetDescription().size)
        ClassRegistry::Redescribe(type_, DescribeBlueprint(*source_, parent, recipe_));
    for (const Json& entry : components)
        if (const Class* added = LN_TRY(ReadClass(entry, ClassOf<ActorComponent>(), true)))
            LN_TRY(buildFirst(*added));
    defaults_ = &ClassRegistry::MakeDefaults(GetClass());
    return recipe_.Learn(*defaults_, [&] { return ReadInto(*defaults_, values, components); });
}

Result<> Blueprint::ReadInto(Object& defaults, const Json* values, std::span<const Json> components)
{
    std::vector<ActorComponent*> found;
    found.reserve(components.size());
    for (const Json& entry : components)
        found.push_back(LN_TRY(FindOrAddComponent(static_cast<Actor&>(defaults), entry)));
    if (values)
        LN_TRY(ReadEntry(defaults, *values, {}));
    for (std::size_t index = 0; index < found.size(); ++index)
        LN_TRY(ReadEntry(*found[index], components[index], {"Class"}));
    return {};
}

Result<> Blueprint::Compile()
{
    return code_ ? code_->Compile([this](AssetPath path, int line) { assets_.Add(path, line); }) : Result<>();
}

Result<> Blueprint::LoadAssets(AssetManager& manager)
{
    assets_.AddFrom(*defaults_, source_->json.Find("Parent")->GetLine());
    return detail::LoadAssets(manager, assets_.assets);
}

Result<Actor*> Blueprint::FindActor(std::string_view name) const
{
    auto* self = Cast<Actor>(defaults_);
    if (self && EqualsIgnoringCase(name, "Self"))
        return self;
    return BadInput(R"(a Blueprint can refer only to "Self" and to its own components, like ".Mesh", not to '{:.60}')",
                    name);
}
}

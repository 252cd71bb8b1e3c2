#include "src/Blueprint.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>
#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/Diagnostics.h>
#include <lantern/world/World.h>
#include <lantern/world/detail/Blueprints.h>

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

namespace lantern
{
namespace
{
/// One engine's Blueprints. Loading one loads all that it refers to, and either all of them load or none.
class BlueprintSource final : public detail::ClassSource
{
public:
    BlueprintSource(const ClassRegistry& classes, const Services& services, detail::BlueprintCodeMaker makeCode)
        : classes_(classes), services_(services), makeCode_(std::move(makeCode))
    {
    }
    ~BlueprintSource() override { DiscardFrom(0); }

    Result<const Class*> Load(std::string_view name) override
    {
        if (const auto known = byLowerName_.find(ToLower(name)); known != byLowerName_.end())
            return &known->second->GetClass();
        if (isLoading_)
            return isCompiling_ ? DeclareAndBuild(name) : Declare(name);
        const detail::Activity activity("loading the Blueprint", name);
        const std::size_t first = all_.size();
        isLoading_ = true;
        const Result<const Class*> type = DeclareAndBuild(name).and_then(
            [&](const Class* declared) { return FinishFrom(first).transform([&] { return declared; }); });
        isLoading_ = isCompiling_ = false;
        if (!type)
            DiscardFrom(first);
        return type;
    }

    [[nodiscard]] std::vector<std::string_view> ListNames() const override
    {
        std::vector<std::string_view> names;
        for (const std::string& path : pathsByLowerName_ | std::views::values)
            names.push_back(GetStem(path));
        return names;
    }

    void Scan() override
    {
        pathsByLowerName_.clear();
        const auto* files = services_.Find<FileSystem>();
        for (const std::string& root : files ? files->ListRoots() : std::vector<std::string>())
        {
            for (const std::string& path :
                 root == "/Intermediates" ? std::vector<std::string>() : files->ListFilesBelow(root))
            {
                if (!EqualsIgnoringCase(GetExtension(path), ".lclass"))
                    continue;
                pathsByLowerName_.emplace(ToLower(GetStem(path)), path);
                if (const Result<> isFree = CheckName(path); !isFree && warnedOf_.insert(path).second)
                    LogWarning("{}", isFree.error().message);
            }
        }
    }

    void Retire()
    {
        byLowerName_.clear();
        Scan();
    }

private:
    static constexpr std::size_t MaxParents = 64;

    static std::string_view GetStem(std::string_view path)
    {
        const std::string_view name = GetFileName(path);
        return EqualsIgnoringCase(GetExtension(name), ".lclass") ? name.substr(0, name.rfind('.')) : name;
    }

    [[nodiscard]] Result<> CheckName(const std::string& path) const
    {
        const auto& files = services_.Get<FileSystem>();
        if (const Class* native = classes_.Find(GetStem(path)))
            return BadInput(
                "{}: this Blueprint cannot be used, since the module {} has a class named {}; rename the file",
                files.Describe(path), native->GetModuleName(), GetStem(path));
        for (auto [each, end] = pathsByLowerName_.equal_range(ToLower(GetStem(path))); each != end; ++each)
            if (each->second != path)
                return BadInput("{}: this Blueprint cannot be used, since {} has the same name; rename one",
                                files.Describe(path), files.Describe(each->second));
        return {};
    }

    // Empty if there is none.
    [[nodiscard]] std::string FindPath(std::string_view name) const
    {
        for (auto [each, end] = pathsByLowerName_.equal_range(ToLower(GetStem(name))); each != end; ++each)
            if (!name.contains('/') || GetParentPath(each->second) == GetParentPath(name))
                return each->second;
        return {};
    }

    [[nodiscard]] std::string FindRenamed(std::string_view former) const
    {
        for (const std::string& path : pathsByLowerName_ | std::views::values)
            if (const Result<BlueprintFile> source = BlueprintFile::Read(services_.Get<FileSystem>(), path))
                for (const std::string& each : source->formerNames)
                    if (EqualsIgnoringCase(GetStem(each), GetStem(former)))
                        return path;
        return {};
    }

    Result<const Class*> Declare(std::string_view name)
    {
        std::string path = FindPath(name);
        if (path.empty())
        {
            Scan();
            path = FindPath(name);
        }
        if (path.empty())
            path = FindRenamed(name);
        if (path.empty())
            return nullptr;
        const auto known = byLowerName_.find(ToLower(GetStem(path)));
        Blueprint* blueprint =
            known != byLowerName_.end() && known->second->GetPath() == path ? known->second : LN_TRY(DeclareFile(path));
        byLowerName_[ToLower(name)] = blueprint;
        return &blueprint->GetClass();
    }

    Result<Blueprint*> DeclareFile(const std::string& path)
    {
        LN_TRY(CheckName(path));
        auto source = std::make_unique<BlueprintFile>(LN_TRY(BlueprintFile::Read(services_.Get<FileSystem>(), path)));
        if (source->HasCode() && !makeCode_)
            return BadInput("{}: this program cannot run a Blueprint's variables or graph", source->file);
        if (std::ranges::contains(children_, source->name))
            return BadInput("Blueprints cannot be each other's parents: {} -> {}", Join(children_, " -> "),
                            source->name);
        if (children_.size() == MaxParents)
            return BadInput("{} has more than {} Blueprints above it", children_.front(), MaxParents);
        children_.push_back(source->name);
        // Code can give a body to a class that has none, such as ActorComponent.
        Result<const Class*> parent = source->HasCode() ? classes_.Find(source->parent) : nullptr;
        if (!*parent)
            parent = classes_.Resolve(source->parent, ClassOf<Object>());
        children_.pop_back();
        if (parent && (*parent == &ClassOf<World>() || *parent == &ClassOf<Level>() ||
                       (*parent)->IsChildOf(ClassOf<Subsystem>())))
            parent = BadInput("the engine makes a {} by itself, so a Blueprint cannot stand in for it", source->parent);
        if (!parent)
            return InContext(Format("{}:{}", source->file, source->json.Find("Parent")->GetLine()), parent.error());

        Blueprint& blueprint =
            *all_.emplace_back(std::make_unique<Blueprint>(std::move(source), **parent, classes_, makeCode_));
        ClassRegistry::Register(blueprint.GetClass());
        return byLowerName_[ToLower(blueprint.GetClass().GetName())] = &blueprint;
    }

    Result<> Build(const Class& type)
    {
        const auto found = byLowerName_.find(ToLower(type.GetName()));
        if (found == byLowerName_.end() || &found->second->GetClass() != &type)
            return {};
        return found->second->Build([this](const Class& needed) { return Build(needed); });
    }

    Result<const Class*> DeclareAndBuild(std::string_view name)
    {
        const bool wasCompiling = std::exchange(isCompiling_, false);
        const std::size_t first = all_.size();
        Result<const Class*> type = Declare(name);
        for (std::size_t next = first; type && next < all_.size(); ++next)
            type = Build(all_[next]->GetClass()).transform([&] { return *type; });
        isCompiling_ = wasCompiling;
        // The graph that asked goes on, to list its other mistakes, and must not meet a class that is half made.
        if (!type)
            DiscardFrom(first);
        return type;
    }

    Result<> FinishFrom(std::size_t first)
    {
        isCompiling_ = true;
        for (std::size_t next = first; next < all_.size(); ++next)
            LN_TRY(all_[next]->Compile());
        if (auto* assets = services_.Find<AssetManager>())
            for (const auto& blueprint : std::span(all_).subspan(first))
                LN_TRY(blueprint->LoadAssets(*assets));
        return {};
    }

    // Every default object goes before any class does, since one may have components of another.
    void DiscardFrom(std::size_t first)
    {
        for (const auto& blueprint : std::span(all_).subspan(first))
        {
            ClassRegistry::Unregister(blueprint->GetClass());
            std::erase_if(byLowerName_, [&](const auto& entry) { return entry.second == blueprint.get(); });
        }
        all_.resize(first);
    }

    const ClassRegistry& classes_;
    const Services& services_;
    detail::BlueprintCodeMaker makeCode_;
    std::multimap<std::string, std::string> pathsByLowerName_;
    std::set<std::string> warnedOf_;
    std::vector<std::unique_ptr<Blueprint>> all_;
    std::unordered_map<std::string, Blueprint*> byLowerName_; ///< By every name and path that has led to it.
    std::vector<std::string> children_;                       ///< Those whose parents are being declared.
    bool isLoading_ = false;
    bool isCompiling_ = false; ///< A graph needs the members of each class that it names, at once.
};
}

detail::ClassSource& detail::AddBlueprintSource(ClassRegistry& classes, const Services& services,
                                                BlueprintCodeMaker makeCode)
{
    auto source = std::make_unique<BlueprintSource>(classes, services, std::move(makeCode));
    ClassSource& added = *source;
    classes.SetSource(std::move(source));
    return added;
}

void detail::RetireBlueprints(ClassSource& source)
{
    static_cast<BlueprintSource&>(source).Retire();
}
}

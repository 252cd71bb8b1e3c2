#include <lantern/core/Files.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/Os.h>
#include <lantern/modules/detail/LoadPlan.h>

#include <algorithm>
#include <map>
#include <set>

namespace lantern
{
namespace
{
struct PluginNode
{
    const PluginDescriptor* plugin = nullptr;
    const ProjectDescriptor::PluginChoice* choice = nullptr;
    bool isEnabled = false;
    const PluginNode* enabledFor = nullptr;
    std::vector<std::pair<PluginNode*, const PluginDependency*>> needs;
    std::vector<PluginNode*> neededBy;
    std::size_t needsLeft = 0;
    std::vector<ModuleDescriptor> modules; ///< Those that load.
};

bool IsForEditorOnly(const PluginDescriptor& plugin)
{
    const auto isEditor = [](const ModuleDescriptor& module) { return module.type == ModuleType::Editor; };
    return plugin.isEditorOnly || (!plugin.modules.empty() && std::ranges::all_of(plugin.modules, isEditor));
}

std::string DescribeChain(const PluginNode& last)
{
    std::vector<std::string> names;
    for (const PluginNode* node = &last; node; node = node->enabledFor)
        names.push_back(node->plugin->name);
    std::ranges::reverse(names);
    return Join(names, " -> ");
}

std::string DescribeWhyEnabled(const PluginNode& node)
{
    std::string reason = node.enabledFor ? "needed by " + node.enabledFor->plugin->name
                                         : (node.choice ? "enabled by the project" : "on by default");
    for (const auto& [needed, dependency] : node.needs)
        reason += "; after " + needed->plugin->name;
    return reason;
}

class Planner
{
public:
    Planner(const ProjectDescriptor& project, const LoadTarget& target) : project_(project), target_(target) {}

    Result<LoadPlan> Plan(std::span<const PluginDescriptor> plugins)
    {
        LN_TRY(Index(plugins));
        LN_TRY(Enable());
        for (PluginNode* node : LN_TRY(Sort()))
        {
            const PluginDescriptor& plugin = *node->plugin;
            node->modules =
                LN_TRY(AddModules(plugin.name, GetParentPath(plugin.file), plugin.modules, plugin.isFromProject));
            plan_.reasons[plugin.name] = DescribeWhyEnabled(*node);
            LN_TRY(CheckPhases(*node));
            plan_.plugins.push_back(plugin);
        }
        LN_TRY(AddModules("", project_.folder, project_.modules, true));
        std::ranges::stable_sort(plan_.modules, {}, [](const LoadPlan::Module& each) { return each.descriptor.phase; });
        return std::move(plan_);
    }

private:
    Result<> Index(std::span<const PluginDescriptor> plugins)
    {
        std::map<std::pair<bool, std::string>, const PluginDescriptor*> byPlace;
        for (const PluginDescriptor& plugin : plugins)
            if (const auto [other, isNew] =
                    byPlace.emplace(std::pair(plugin.isFromProject, ToLower(plugin.name)), &plugin);
                !isNew)
                return BadInput("{}: {} also describes a plugin named {}", plugin.file, other->second->file,
                                plugin.name);
        // The project's come last, and so replace the engine's.
        for (const auto& [key, plugin] : byPlace)
            nodes_[key.second].plugin = plugin;

        for (const ProjectDescriptor::PluginChoice& choice : project_.plugins)
        {
            if (PluginNode* node = Find(choice.name))
                node->choice = &choice;
            else if (choice.isEnabled)
                return BadInput("{}: the project enables the plugin {}, which is missing{}", choice.origin, choice.name,
                                SuggestPlugin(choice.name));
        }
        return {};
    }

    PluginNode* Find(const std::string& name)
    {
        const auto found = nodes_.find(ToLower(name));
        return found != nodes_.end() ? &found->second : nullptr;
    }

    [[nodiscard]] std::string SuggestPlugin(std::string_view unknown) const
    {
        std::vector<std::string_view> names;
        names.reserve(nodes_.size());
        for (const auto& [key, node] : nodes_)
            names.push_back(node.plugin->name);
        return Suggest(unknown, names);
    }

    // Empty where nothing keeps the plugin from loading. It reads on from "which".
    [[nodiscard]] std::string FindObstacle(const PluginNode& node) const
    {
        const PluginDescriptor& plugin = *node.plugin;
        const auto isHere = [&](const std::string& name) { return EqualsIgnoringCase(name, target_.platform); };
        if (node.choice && !node.choice->isEnabled)
            return Format("is switched off by the project ({})", node.choice->origin);
        if (!plugin.platforms.empty() && std::ranges::none_of(plugin.platforms, isHere))
            return Format("supports only the platform {}, not {}", Join(plugin.platforms, ", "), target_.platform);
        if (plugin.isEditorOnly && !target_.isEditor)
            return "is editor-only";
        return {};
    }

    Result<> Enable()
    {
        std::vector<PluginNode*> enabled;
        for (auto& [key, node] : nodes_)
        {
            node.isEnabled = (node.choice || node.plugin->isEnabledByDefault) && FindObstacle(node).empty();
            if (node.isEnabled)
                enabled.push_back(&node);
        }
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows
        for (std::size_t next = 0; next < enabled.size(); ++next)
            for (const PluginDependency& dependency : enabled[next]->plugin->dependencies)
                if (!dependency.isOptional)
                    LN_TRY(EnableDependency(*enabled[next], dependency, enabled));
        for (PluginNode* node : enabled)
            for (const PluginDependency& dependency : node->plugin->dependencies)
                LN_TRY(Link(*node, dependency));

        for (const auto& [key, node] : nodes_)
        {
            if (node.isEnabled)
                continue;
            const std::string obstacle = FindObstacle(node);
            LoadPlan::Skipped& skipped = plan_.skipped.emplace_back(node.plugin->name);
            skipped.reason = obstacle.empty() ? "it is off by default, and nothing enables it" : "it " + obstacle;
            skipped.folder = GetParentPath(node.plugin->file);
            skipped.canBeEnabled = obstacle.empty() || (node.choice && !node.choice->isEnabled);
            for (const ModuleDescriptor& module : node.plugin->modules)
                skipped.modules.push_back(module.name);
        }
        return {};
    }

    Result<> EnableDependency(const PluginNode& user, const PluginDependency& dependency,
                              std::vector<PluginNode*>& enabled)
    {
        const auto refuse = [&](std::string_view cause) {
            return BadInput("{}: {} -> {}, which {}", dependency.origin, DescribeChain(user), dependency.name, cause);
        };
        PluginNode* needed = Find(dependency.name);
        if (!needed)
            return refuse("is missing" + SuggestPlugin(dependency.name));
        if (IsForEditorOnly(*needed->plugin) && !IsForEditorOnly(*user.plugin))
            return refuse("is for the editor only, so a runtime module cannot need it; mark it Optional");
        const std::string obstacle = FindObstacle(*needed);
        // In a game, a plugin of editor modules loads nothing, and so does without what they need.
        if (!target_.isEditor && needed->plugin->isEditorOnly)
            return {};
        if (!obstacle.empty())
            return refuse(obstacle);
        if (!std::exchange(needed->isEnabled, true))
        {
            needed->enabledFor = &user;
            enabled.push_back(needed);
        }
        return {};
    }

    Result<> Link(PluginNode& user, const PluginDependency& dependency)
    {
        PluginNode* needed = Find(dependency.name);
        if (!needed || !needed->isEnabled)
            return {};
        if (needed->plugin->version < dependency.minVersion)
            return BadInput("{}: {} -> {}, which is too old: version {}, where at least {} is needed",
                            dependency.origin, DescribeChain(user), dependency.name, needed->plugin->version,
                            dependency.minVersion);
        user.needs.emplace_back(needed, &dependency);
        ++user.needsLeft;
        needed->neededBy.push_back(&user);
        return {};
    }

    Result<std::vector<PluginNode*>> Sort()
    {
        std::map<std::string, PluginNode*> ready;
        for (auto& [key, node] : nodes_)
            if (node.isEnabled && node.needsLeft == 0)
                ready.emplace(key, &node);
        std::vector<PluginNode*> sorted;
        while (!ready.empty())
        {
            sorted.push_back(ready.extract(ready.begin()).mapped());
            for (PluginNode* user : sorted.back()->neededBy)
                if (--user->needsLeft == 0)
                    ready.emplace(ToLower(user->plugin->name), user);
        }
        for (const auto& [key, node] : nodes_)
            if (node.needsLeft > 0)
                return DescribeCycle(node);
        return sorted;
    }

    // Every plugin that is left needs another that is left, so following them must come round.
    static std::unexpected<Error> DescribeCycle(const PluginNode& start)
    {
        const auto follow = [](const PluginNode* node) {
            return *std::ranges::find_if(node->needs, [](const auto& need) { return need.first->needsLeft > 0; });
        };
        std::set<const PluginNode*> seen;
        const PluginNode* first = &start;
        while (seen.insert(first).second)
            first = follow(first).first;
        std::string chain = first->plugin->name;
        for (const PluginNode* node = follow(first).first; node != first; node = follow(node).first)
            chain += " -> " + node->plugin->name;
        return BadInput("{}: plugins need each other in a cycle: {} -> {}", follow(first).second->origin, chain,
                        first->plugin->name);
    }

    [[nodiscard]] std::string FindReasonToSkip(const ModuleDescriptor& module) const
    {
        if (module.type == ModuleType::Unknown)
            return Format("its module {} has the unknown type '{}'", module.name, module.typeName);
        if (module.type == ModuleType::Client && !target_.hasClient)
            return Format("its module {} is for a client, and this is headless", module.name);
        if (!target_.isEditor && (module.type == ModuleType::Editor || module.phase == LoadingPhase::EditorInit))
            return Format("its module {} is for the editor", module.name);
        return {};
    }

    Result<std::vector<ModuleDescriptor>> AddModules(const std::string& plugin, const std::string& folder,
                                                     std::vector<ModuleDescriptor> modules, bool isFromProject)
    {
        std::ranges::sort(modules, {}, [](const ModuleDescriptor& each) { return ToLower(each.name); });
        std::vector<ModuleDescriptor> loading;
        for (ModuleDescriptor& module : modules)
        {
            if (const auto [other, isNew] = moduleOrigins_.emplace(module.name, module.origin); !isNew)
                return BadInput("{}: a module named {} is also listed at {}", module.origin, module.name,
                                other->second);
            if (isFromProject && module.phase == LoadingPhase::Earliest)
                return BadInput("{}: {} -> {}: the phase Earliest is only for the engine's own plugins; use Core",
                                module.origin, plugin.empty() ? project_.name : plugin, module.name);
            if (std::string reason = FindReasonToSkip(module); !reason.empty())
            {
                plan_.skipped.push_back({plugin, {module.name}, std::move(reason), folder});
                continue;
            }
            plan_.modules.push_back({plugin, module});
            loading.push_back(std::move(module));
        }
        return loading;
    }

    // A dependency must have begun to load. Which of its modules are needed shows only in the libraries.
    static Result<> CheckPhases(const PluginNode& user)
    {
        if (user.modules.empty())
            return {};
        const ModuleDescriptor& first = *std::ranges::min_element(user.modules, {}, &ModuleDescriptor::phase);
        for (const auto& [needed, dependency] : user.needs)
        {
            const auto other = std::ranges::min_element(needed->modules, {}, &ModuleDescriptor::phase);
            const bool isAside = dependency->isOptional && IsForEditorOnly(*needed->plugin);
            if (other != needed->modules.end() && other->phase > first.phase && !isAside)
                return BadInput("{}: {} -> {}, which loads in a later phase: {} in {}, but {} in {}",
                                dependency->origin, DescribeChain(user), dependency->name, first.name,
                                GetPhaseName(first.phase), other->name, GetPhaseName(other->phase));
        }
        return {};
    }

    const ProjectDescriptor& project_;
    const LoadTarget& target_;
    std::map<std::string, PluginNode> nodes_; ///< By lower-case name.
    std::map<std::string, std::string> moduleOrigins_;
    LoadPlan plan_;
};
}

Result<LoadPlan> PlanModules(const ProjectDescriptor& project, std::span<const PluginDescriptor> plugins,
                             const LoadTarget& target)
{
    return Planner(project, target).Plan(plugins);
}

Result<LoadPlan> DiscoverAndPlanModules(const ProjectDescriptor& project, const LoadTarget& target)
{
    std::vector<PluginDescriptor> plugins =
        LN_TRY(DiscoverPlugins(JoinPath(LN_TRY(FindEngineRoot()), "plugins"), false));
    for (PluginDescriptor& plugin : LN_TRY(DiscoverPlugins(JoinPath(project.folder, "Plugins"), true)))
        plugins.push_back(std::move(plugin));
    return PlanModules(project, plugins, target);
}

std::vector<std::pair<std::string, std::string>> ListContentFolders(const ProjectDescriptor& project,
                                                                    const LoadPlan& plan, const std::string& engineRoot)
{
    std::vector<std::pair<std::string, std::string>> folders{
        {"/Engine", JoinPath(engineRoot, "content")}, {"/Intermediates", JoinPath(project.folder, "Intermediates")}};
    for (const PluginDescriptor& plugin : plan.plugins)
        if (plugin.containsContent)
            folders.emplace_back("/" + plugin.name, JoinPath(GetParentPath(plugin.file), "Content"));
    folders.emplace_back("/Game", JoinPath(project.folder, "Content"));
    return folders;
}

Result<std::string> FindEngineRoot()
{
    const std::string binaries = os::GetEngineBinaryFolder();
    // A monolithic game's code is far from the engine's folder, so its build puts what it reads beside it.
    if (std::string beside = JoinPath(binaries, "EngineData"); IsFolder(beside))
        return beside;
    for (std::string folder = binaries; folder != GetParentPath(folder); folder = GetParentPath(folder))
        if (IsFile(JoinPath(folder, "content/Maps/Empty.lmap")))
            return folder;
    return Failure("{}: the engine's content folder is not above its libraries", binaries);
}
}

#include "BuildPlan.h"

#include <lantern/core/Files.h>
#include <lantern/core/Text.h>

#include <algorithm>
#include <deque>

namespace lantern::cli
{
namespace
{
struct Dependency
{
    std::string module;
    std::string origin;
};

Result<std::vector<Dependency>> ReadDependencies(const std::string& file)
{
    const std::string text = LN_TRY(ReadTextFile(file, MaxSettingsFileSize));
    std::vector<Dependency> dependencies;
    bool isInList = false;
    int number = 0;
    for (const std::string_view whole : Split(text, '\n'))
    {
        ++number;
        std::string line(whole.substr(0, whole.find('#')));
        std::ranges::replace_if(line, [](char each) { return std::string_view("(;\t\"").contains(each); }, ' ');
        for (const std::string_view part : Split(line, ' '))
        {
            const std::string_view word = part.substr(0, part.find(')'));
            if (std::ranges::any_of(
                    std::array{"PUBLIC_", "PRIVATE_", "TEST_", "COMPILE_", "NO_REFLECTION", "THIRD_PARTY"},
                    [&](const char* keyword) { return word.starts_with(keyword); }) ||
                word == "SOURCES" || word == "PREBUILT")
                isInList = word == "PUBLIC_DEPENDS" || word == "PRIVATE_DEPENDS";
            else if (isInList && !word.empty() && !word.contains('$'))
                dependencies.push_back({std::string(word), Format("{}:{}", file, number)});
            isInList &= !part.contains(')');
        }
    }
    return dependencies;
}

/// Nothing if a package may hold it.
std::optional<std::string> FindObjection(const std::string& module, const LoadPlan& plan, bool hasClient)
{
    if (module == "Editor" || module == "Cook" || module == "Testing")
        return "it is a tool for making games";
    if (!hasClient &&
        (module == "Client" || module == "Ui" || module == "Render" || module == "Rhi" || module == "Window"))
        return "a server has no window or GPU; move what needs it into a module of type Client";
    if (!hasClient && module == "Audio")
        return "a server has no sound; move what needs it into a module of type Client";
    if (std::ranges::any_of(plan.modules, [&](const LoadPlan::Module& each) { return each.descriptor.name == module; }))
        return std::nullopt;
    for (const LoadPlan::Skipped& skipped : plan.skipped)
        if (std::ranges::contains(skipped.modules, module))
            return skipped.reason;
    return std::nullopt;
}
}

Result<RulesFiles> BuildPlan::CheckForPackage(bool hasClient) const
{
    const LoadPlan& plan = GetLoadPlan(hasClient);
    std::deque<std::string> waiting;
    for (const LoadPlan::Module& module : plan.modules)
        waiting.push_back(module.descriptor.name);
    RulesFiles packaged;
    for (; !waiting.empty(); waiting.pop_front())
    {
        const auto rules = ownRules_.find(waiting.front());
        if (rules == ownRules_.end() || !packaged.insert(*rules).second)
            continue;
        for (const auto& [module, origin] : LN_TRY(ReadDependencies(rules->second)))
        {
            if (const std::optional<std::string> objection = FindObjection(module, plan, hasClient))
                return BadInput("{}: {} depends on {}, which cannot be in this package: {}", origin, rules->first,
                                module, *objection);
            if (!ownRules_.contains(module) && !engineRules_.contains(module))
                return BadInput("{}: {} depends on {}, and there is no such module", origin, rules->first, module);
            waiting.push_back(module);
        }
    }
    return packaged;
}
}

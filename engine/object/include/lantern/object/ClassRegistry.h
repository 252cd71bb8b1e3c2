#pragma once

#include <lantern/core/Result.h>
#include <lantern/object/Class.h>

#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

namespace lantern
{
namespace detail
{
struct ModuleRecord;
}

/// The classes that one engine can find by name. Default objects are shared between engines, and go with the last
/// registry that holds their class.
class OBJECT_API ClassRegistry
{
public:
    ClassRegistry() = default;
    ~ClassRegistry();
    ClassRegistry(const ClassRegistry&) = delete;
    ClassRegistry& operator=(const ClassRegistry&) = delete;

    /// Adds the classes of a module and those that it depends on, and builds their defaults, parents first.
    /// Fails where two classes have one name.
    [[nodiscard]] Result<> AddModule(const detail::ModuleRecord& module);

    /// Ignores letter case.
    [[nodiscard]] const Class* Find(std::string_view name) const;
    /// For a name that a user gave: it must be a kind of `base`, and not abstract.
    [[nodiscard]] Result<const Class*> Resolve(std::string_view name, const Class& base) const;

    /// Resolve asks this why a class is missing. Empty text means that it does not know.
    void SetMissingClassExplainer(std::function<std::string(std::string_view)> explain)
    {
        explain_ = std::move(explain);
    }

    /// In the order that they were added.
    [[nodiscard]] std::span<const Class* const> GetClasses() const { return classes_; }

private:
    static void BuildDefaults(const Class& type);

    std::vector<const detail::ModuleRecord*> modules_;
    std::vector<const Class*> classes_;
    std::unordered_map<std::string, const Class*> byLowerName_;
    std::function<std::string(std::string_view)> explain_;
};
}

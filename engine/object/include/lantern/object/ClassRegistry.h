#pragma once

#include <lantern/core/Result.h>
#include <lantern/object/Object.h>
#include <lantern/object/SubclassOf.h>

#include <functional>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

namespace lantern
{
namespace detail
{
struct ModuleRecord;

/// Classes that are made from files when they are first named.
class ClassSource
{
public:
    virtual ~ClassSource() = default;
    /// Null if it has no such class.
    [[nodiscard]] virtual Result<const Class*> Load(std::string_view name) = 0;
    [[nodiscard]] virtual std::vector<std::string_view> ListNames() const = 0;
    /// Looks for files again, and warns of one whose name is taken.
    virtual void Scan() = 0;
};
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

    /// A C++ or script class, by its name or a former one. Ignores letter case.
    [[nodiscard]] const Class* Find(std::string_view name) const;
    /// The same, or else a Blueprint class, which is loaded if need be. It must be a kind of `base`, and not abstract.
    [[nodiscard]] Result<const Class*> Resolve(std::string_view name, const Class& base) const;
    /// The C++ and script classes, in the order that they were added.
    [[nodiscard]] std::span<const Class* const> GetClasses() const { return classes_; }

    // For the engine only.

    /// Adds the classes of a module and those that it depends on, and builds their defaults, parents first.
    /// Fails where two classes have one name.
    [[nodiscard]] Result<> AddModule(const detail::ModuleRecord& module);

    /// True if no class has that name, as against one that is broken or of the wrong kind.
    [[nodiscard]] bool IsMissing(std::string_view name) const;

    /// For a game that runs without its scripts. A Blueprint that does not load then counts as missing too.
    void SetIncomplete(bool isIncomplete) { isIncomplete_ = isIncomplete; }
    [[nodiscard]] bool IsIncomplete() const { return isIncomplete_; }

    /// Resolve asks this why a class is missing. Empty text means that it does not know.
    void SetMissingClassExplainer(std::function<std::string(std::string_view)> explain)
    {
        explain_ = std::move(explain);
    }

    /// Adds a class that was made at run time, and keeps `owner` until its defaults have gone. Its name must be free.
    void AddRuntimeClass(const Class& type, std::shared_ptr<const void> owner);
    /// Gives such a class other members.
    static void Redescribe(Class& type, const detail::ClassDescription& description);

    /// The rest is for the Blueprint loader. The registry owns it, so that its classes outlast every heap.
    void SetSource(std::unique_ptr<detail::ClassSource> source) { source_ = std::move(source); }
    /// A class can be made between these two. Its defaults go with it.
    static void Register(const Class& type);
    static void Unregister(const Class& type);
    /// Makes the class's default object, which the caller may then change. An earlier one goes.
    static Object& MakeDefaults(const Class& type);

private:
    static void BuildDefaults(const Class& type);

    std::vector<std::shared_ptr<const void>> runtimeOwners_;
    std::vector<const detail::ModuleRecord*> modules_;
    std::vector<const Class*> classes_;
    std::unordered_map<std::string, const Class*> byLowerName_;
    std::unordered_map<std::string, const Class*> byLowerFormerName_;
    std::unique_ptr<detail::ClassSource> source_;
    std::function<std::string(std::string_view)> explain_;
    bool isIncomplete_ = false;
};

/// A C++, script or Blueprint class in the engine of `context`, by its name or the path of its file. Not in a
/// constructor.
template <class T>
[[nodiscard]] Result<SubclassOf<T>> LoadClass(const Object& context, std::string_view name)
{
    return *LN_TRY(context.GetServices().Get<ClassRegistry>().Resolve(name, ClassOf<T>()));
}
}

#pragma once

#include <lantern/core/Json.h>
#include <lantern/object/AssetPath.h>
#include <lantern/object/ClassRegistry.h>

namespace lantern::detail
{
inline constexpr int BlueprintFormatVersion = 2;

/// The class of a Blueprint that has variables or a graph.
class BlueprintCode
{
public:
    /// All of it outlasts the class.
    struct Source
    {
        std::string_view name;
        std::string_view file; ///< For messages.
        const Json& document;
        const Class& parent;
        const ClassRegistry& classes;
        /// Gives a new object the Blueprint's components and defaults, once it has its variables.
        const ClassRecipe* defaults = nullptr;
    };

    virtual ~BlueprintCode() = default;

    [[nodiscard]] virtual const Class& GetBlueprintClass() const = 0;
    /// After its parent's. The classes that it names may have no members yet.
    [[nodiscard]] virtual Result<> DeclareMembers() = 0;
    /// Once it has its defaults, and every class that it can find has its members.
    [[nodiscard]] virtual Result<> Compile(const std::function<void(AssetPath path, int line)>& noteAsset) = 0;
};

using BlueprintCodeMaker = std::function<std::unique_ptr<BlueprintCode>(const BlueprintCode::Source& source)>;

/// Lets `classes` find the .lclass files that are mounted in the services' FileSystem, whenever there is one.
/// docs/blueprints.md has the format. Without `makeCode`, one with variables or a graph is an error.
WORLD_API ClassSource& AddBlueprintSource(ClassRegistry& classes, const Services& services,
                                          BlueprintCodeMaker makeCode = {});
/// Makes that source read each file again when it is next named. The old classes stay, for whatever still uses them.
WORLD_API void RetireBlueprints(ClassSource& source);
}

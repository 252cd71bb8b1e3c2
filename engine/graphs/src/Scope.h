#pragma once

#include "src/Types.h"

#include <lantern/object/ClassRegistry.h>
#include <lantern/object/detail/RuntimeTypes.h>

#include <map>

namespace lantern
{
class Json;
}

namespace lantern::graphs
{
/// The classes, types and components that one Blueprint's graph can name.
class Scope
{
public:
    struct Component
    {
        Name name;
        const Class* type = nullptr;
    };

    Scope(const ClassRegistry& classes, const Class& self, detail::RuntimeTypes& types)
        : classes_(classes), self_(self), types_(types)
    {
    }

    [[nodiscard]] const ClassRegistry& GetClasses() const { return classes_; }
    [[nodiscard]] const Class& GetSelf() const { return self_; }
    /// Abstract ones too.
    [[nodiscard]] Result<const Class*> FindClass(std::string_view name) const;
    /// The class whose members an object of a Handle type has.
    [[nodiscard]] const Class& GetClassOf(const Type& handle) const;

    /// One that a variable may have.
    [[nodiscard]] Result<const Type*> ParseType(std::string_view name);
    [[nodiscard]] const Type& GetReference(Type::Kind kind, const Class& base);
    [[nodiscard]] const Type& GetHandle(const Class& base) { return GetReference(Type::Kind::Handle, base); }
    [[nodiscard]] const Type& GetList(const Type& item);
    [[nodiscard]] static std::span<const std::string_view> ListBuiltInTypes();
    /// The enums and structs that the classes use, by their names in lower case.
    [[nodiscard]] const std::map<std::string, const Type*>& GetNamedTypes();

    /// Those of the default object, and those that `document` adds, if that was made without them.
    void FindComponents(const Json& document);
    [[nodiscard]] std::span<const Component> GetComponents() const { return components_; }
    /// Whether it is like ".Mesh" or "Self.Mesh".
    [[nodiscard]] static bool NamesComponent(std::string_view literal);
    /// By such a literal, or by its bare name.
    [[nodiscard]] Result<Component> FindComponent(std::string_view name) const;

private:
    void AddNamedType(const Type& type);
    [[nodiscard]] Result<const Type*> ParseItemType(std::string_view name);

    const ClassRegistry& classes_;
    const Class& self_;
    detail::RuntimeTypes& types_;
    std::map<std::pair<Type::Kind, const void*>, const Type*> made_;
    std::map<std::string, const Type*> namedTypes_;
    std::vector<Component> components_;
};
}

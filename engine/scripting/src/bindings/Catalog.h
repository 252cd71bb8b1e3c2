#pragma once

#include <lantern/object/Class.h>

#include <map>
#include <string>
#include <vector>

namespace lantern::scripting
{
/// The C++ classes, structs and enums that scripts can see, and their names in C#.
class Catalog
{
public:
    struct Entry
    {
        const Type* type = nullptr;
        std::string name;
        std::string space;
    };

    explicit Catalog(std::span<const Class* const> classes);

    /// The engine's own first.
    [[nodiscard]] std::span<const Class* const> GetClasses() const { return classes_; }
    [[nodiscard]] const std::map<std::string, Entry, std::less<>>& GetTypes() const { return types_; }
    /// A struct or enum, by its name in C#.
    [[nodiscard]] const Type* FindType(std::string_view name) const;

    [[nodiscard]] static std::string GetName(const Class& type);
    /// Lantern for the engine's own, and Lantern.Modules for the rest, whose names could otherwise clash with those
    /// that Lantern.dll uses itself.
    [[nodiscard]] static std::string GetSpace(const Class& type);
    /// With its namespace. A class whose module has not been loaded goes by its nearest parent.
    [[nodiscard]] std::string GetFullName(const Class& type) const;
    [[nodiscard]] std::string GetFullName(const Type& type) const;

private:
    void Add(const Type& type, const std::string& space);

    std::vector<const Class*> classes_;
    std::map<std::string, Entry, std::less<>> types_;
    std::map<const Type*, const Entry*> entries_;
};
}

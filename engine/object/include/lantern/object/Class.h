#pragma once

#include <lantern/object/Type.h>

#include <concepts>
#include <vector>

namespace lantern
{
struct TickFunction;

namespace detail
{
class ClassBehaviour;
struct MethodTable;

/// How a class that is made at run time differs from the C++ class that it stands on.
class ClassRecipe
{
public:
    virtual ~ClassRecipe() = default;
    /// Just after the object's constructor.
    virtual void Apply(Object& object) const = 0;
};

/// What the Reflector writes for a class.
struct ClassDescription
{
    std::string_view name;
    std::string_view comment;
    std::string_view module;
    const Class* parent = nullptr;
    std::size_t size = 0;
    std::size_t alignment = 0;
    Object* (*construct)(void* memory) = nullptr; ///< Null for an abstract class.
    std::span<const Property> properties;
    std::span<const Function> functions;
    const TickFunction* ticks = nullptr; ///< The World module knows what these are.
    std::size_t tickCount = 0;
    std::span<const std::string_view> formerNames;
    const MethodTable* methods = nullptr; ///< Null unless C++ declares the class.
    const ClassRecipe* recipe = nullptr;  ///< Null if it does.
    const ClassBehaviour* behaviour = nullptr;
};

struct TypeTable
{
    std::span<const ClassGetter> classes;
};

template <class T>
concept HasOwnBody = std::same_as<typename T::ReflectedClass, T>;
}

/// A reflected class. One from C++ is shared by all engines in the process, and lasts as long as its library.
/// A Blueprint or script class belongs to one engine.
class OBJECT_API Class
{
public:
    Class(const Class&) = delete;
    Class& operator=(const Class&) = delete;

    /// Without its namespace; unique within an engine.
    [[nodiscard]] std::string_view GetName() const { return description_.name; }
    [[nodiscard]] std::string_view GetComment() const { return description_.comment; }
    [[nodiscard]] std::string_view GetModuleName() const { return description_.module; }
    /// Null for Object.
    [[nodiscard]] const Class* GetParent() const { return description_.parent; }
    [[nodiscard]] bool IsAbstract() const { return description_.construct == nullptr; }

    /// A class counts as its own child.
    [[nodiscard]] bool IsChildOf(const Class& base) const
    {
        for (const Class* type = this; type; type = type->GetParent())
            if (type == &base)
                return true;
        return false;
    }

    /// Inherited ones first, each class's in the order declared.
    [[nodiscard]] std::vector<const Property*> GetProperties() const;
    /// Both ignore letter case, and include what is inherited.
    [[nodiscard]] const Property* FindProperty(std::string_view name) const;
    [[nodiscard]] const Function* FindFunction(std::string_view name) const;

    /// An object just as its constructor left it. The class's module must be loaded, and the class not abstract.
    [[nodiscard]] const Object& GetDefaults() const;

    // For the engine only.

    explicit constexpr Class(const detail::ClassDescription& description) : description_(description) {}

    /// Inherited ones first. Empty until the class's module has loaded.
    [[nodiscard]] std::span<const Property* const> GetReplicatedProperties() const { return replicated_; }
    [[nodiscard]] std::span<const Function* const> GetRemoteFunctions() const { return remote_; }
    [[nodiscard]] bool HasNetMembers() const { return hasNetMembers_; }
    [[nodiscard]] const detail::ClassDescription& GetDescription() const { return description_; }

private:
    friend class ClassRegistry;
    friend class ObjectHeap;

    void ListNetMembers(const Class& from) const;

    detail::ClassDescription description_;
    mutable const Object* defaults_ = nullptr;
    mutable std::uint32_t index_ = 0; ///< Small and unique while registered, and otherwise zero.
    mutable int registrations_ = 0;
    mutable bool hasNetMembers_ = false;
    mutable std::vector<const Property*> replicated_;
    mutable std::vector<const Function*> remote_;
};

template <class T>
[[nodiscard]] const Class& ClassOf()
{
    static_assert(detail::HasOwnBody<std::remove_const_t<T>>,
                  "This class needs LN_CLASS() before it and LN_BODY(Name) in it, in a header of its module");
    return T::StaticClass();
}

template <class T>
[[nodiscard]] const T& GetDefaults()
{
    return static_cast<const T&>(ClassOf<T>().GetDefaults());
}
}

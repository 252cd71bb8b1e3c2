#pragma once

#include <lantern/core/FunctionRef.h>
#include <lantern/object/Reflection.h>
#include <lantern/object/detail/Thunk.h>

#include <cstdint>
#include <limits>
#include <span>
#include <string_view>

namespace lantern
{
class Object;

/// Types and classes refer to each other through functions, so that they may do so in a circle.
using TypeGetter = detail::Thunk<const Type&()>;
using ClassGetter = detail::Thunk<const Class&()>;

/// Which clients hear of a replicated property.
enum class NetCondition : std::uint8_t
{
    Always,
    InitialOnly,
    OwnerOnly,
    SkipOwner,
};

/// Where a function runs.
enum class NetTarget : std::uint8_t
{
    Local,
    Server,
    Client,
    Multicast,
};

/// A property's part in a Character's movement.
enum class Prediction : std::uint8_t
{
    None,
    MoveInput, ///< Its player's client sends it with each step.
    Predicted, ///< Each step changes it, and the server corrects it.
};

struct Property
{
    struct Replication
    {
        // For the engine only.
        std::size_t tagOffset = 0; ///< Zero unless it is a Replicated<T>.
        NetCondition condition = NetCondition::Always;
        double step = 0; ///< Its numbers are sent as multiples of this; zero is exact.
        detail::Thunk<void(Object& object)> onChange;
    };

    std::string_view name; ///< The member's name with a capital, and without a last underscore.
    std::string_view comment;
    TypeGetter getType = nullptr;
    std::size_t offset = 0;
    bool isEditable = false;
    bool isTransient = false; ///< Never saved or loaded.
    double min = -std::numeric_limits<double>::infinity();
    double max = std::numeric_limits<double>::infinity();

    /// Shows the value in an object or struct to `inspect`, through the property's Getter if it has one.
    void Inspect(const void* holder, FunctionRef<void(const void*)> inspect) const
    {
        getter ? getter(holder, inspect) : inspect(static_cast<const std::byte*>(holder) + offset);
    }

    /// Lets `change` alter the value, which then goes through the property's Setter if it has one.
    void Change(void* holder, FunctionRef<void(void*)> change) const
    {
        setter ? setter(holder, change) : change(static_cast<std::byte*>(holder) + offset);
    }

    // For the engine only.
    void (*getter)(const void* holder, FunctionRef<void(const void*)> inspect) = nullptr;
    detail::Thunk<void(void* holder, FunctionRef<void(void*)> change)> setter;
    bool isWeak = false; ///< Its handles keep nothing from being collected.
    std::span<const std::string_view> formerNames;
    Prediction prediction = Prediction::None;
    bool isPublic = true; ///< False for a private member that is not Edit, which scripts do not see.
    Replication replication;
};

struct Enumerator
{
    std::string_view name;
    std::int64_t value = 0;
};

/// How to reach into a std::vector or std::map without knowing its item type.
struct ContainerAccess
{
    // For the engine only.
    /// A vector's items have no key.
    void (*forEach)(const void* container, FunctionRef<void(std::string_view key, const void* item)> visit);
    void (*clear)(void* container);
    /// Null for a key that is not of the map's key type.
    detail::Thunk<void*(void* container, std::string_view key)> add;
};

/// What a property, parameter or result holds.
struct Type
{
    enum class Kind : std::uint8_t
    {
        Bool,
        Integer,
        Float,
        Double,
        String,
        Name,
        Vector, ///< Vec2, Vec3 or Vec4.
        Rotation,
        Color,
        Enum,
        Struct,
        Array,
        Map,
        Class,
        Handle,
        Asset,
        SoftHandle,
        SoftAsset,
    };

    Kind kind;
    std::string_view name;
    std::size_t size = 0;
    bool isSigned = false;                      ///< Of an Integer or Enum.
    std::span<const Enumerator> enumerators;    ///< Of an Enum.
    std::span<const Property> properties;       ///< Of a Struct.
    TypeGetter getItemType = nullptr;           ///< Of an Array or Map.
    const ContainerAccess* container = nullptr; ///< Of an Array or Map.
    ClassGetter getBaseClass = nullptr;         ///< Of a Class, Handle or SoftHandle.
    bool isFlags = false;                       ///< Of an Enum.
    bool isKeyedByName = false;                 ///< Of a Map.
    bool isOptional = false;                    ///< Of an Array that is a std::optional. No property is one.

    // For the engine only.
    detail::Thunk<void(void* memory)> construct; ///< Null for a struct that only C++ can make.
    detail::Thunk<void(void* value)> destroy;    ///< Null where there is nothing to do.
};

struct Parameter
{
    std::string_view name;
    TypeGetter getType = nullptr;
    bool isRequired = false; ///< A Handle or Class that must not be null.
    bool isInOut = false;    ///< The function may change it.
};

struct Function
{
    std::string_view name;
    std::string_view comment;
    std::span<const Parameter> parameters;
    TypeGetter getResultType = nullptr; ///< Null for void.
    /// Each argument, and `result` unless it is null, must point to a value of its declared type.
    detail::Thunk<void(Object& object, std::span<void* const> arguments, void* result)> call;
    NetTarget target = NetTarget::Local;
    bool isReliable = true;

    // For the engine only.
    /// Of a remote function: makes its arguments, has `fill` set them, and runs it here if that succeeds.
    detail::Thunk<void(Object& object, FunctionRef<bool(std::span<void* const> arguments)> fill)> receive;
};
}

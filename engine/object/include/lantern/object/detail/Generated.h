#pragma once

#include <lantern/core/Math.h>
#include <lantern/object/AssetPath.h>
#include <lantern/object/Handle.h>
#include <lantern/object/SoftHandle.h>
#include <lantern/object/SubclassOf.h>
#include <lantern/object/detail/Methods.h>

#include <map>
#include <new>
#include <optional>
#include <string>
#include <vector>

/// What the Reflector's output is written in.
namespace lantern::detail
{
template <class T>
const Type& GetType();

/// The Reflector defines this for each LN_STRUCT and LN_ENUM.
template <class T>
[[gnu::visibility("default")]] const Type& GetDeclaredType();

template <class T>
constexpr Type WithLifecycle(Type type)
{
    if constexpr (std::is_default_constructible_v<T>)
        type.construct = [](void* memory) { new (memory) T(); };
    if constexpr (!std::is_trivially_destructible_v<T>)
        type.destroy = [](void* value) { static_cast<T*>(value)->~T(); };
    return type;
}

/// The Reflector adds one for each plain enum and struct that a method uses.
template <class T>
struct TypeMaker
{
    static constexpr Type Make()
    {
        using enum Type::Kind;
        if constexpr (std::is_same_v<T, bool>)
            return {Bool, "bool", sizeof(T)};
        else if constexpr (std::is_integral_v<T>)
            return {Integer, "integer", sizeof(T), std::is_signed_v<T>};
        else if constexpr (std::is_floating_point_v<T>)
            return {sizeof(T) == sizeof(float) ? Float : Double, "number", sizeof(T)};
        else if constexpr (std::is_same_v<T, std::string>)
            return {String, "string", sizeof(T)};
        else if constexpr (std::is_same_v<T, lantern::Name>)
            return {Name, "Name", sizeof(T)};
        else if constexpr (std::is_same_v<T, AssetPath>)
            return {Asset, "AssetPath", sizeof(T)};
        else if constexpr (std::is_same_v<T, SoftAssetPath>)
            return {SoftAsset, "SoftAssetPath", sizeof(T)};
        else if constexpr (std::is_same_v<T, Quat>)
            return {Rotation, "Quat", sizeof(T)};
        else if constexpr (std::is_same_v<T, lantern::Color>)
            return {Color, "Color", sizeof(T)};
        else
            return {Vector, T::length() == 2 ? "Vec2" : (T::length() == 3 ? "Vec3" : "Vec4"), sizeof(T)};
    }
};

template <class T>
struct TypeMaker<Handle<T>>
{
    static constexpr Type Make()
    {
        return {.kind = Type::Kind::Handle, .name = "Handle", .size = sizeof(Handle<T>), .getBaseClass = ClassOf<T>};
    }
};

template <class T>
struct TypeMaker<SoftHandle<T>>
{
    static constexpr Type Make()
    {
        return {.kind = Type::Kind::SoftHandle, .name = "SoftHandle", .size = sizeof(Name), .getBaseClass = ClassOf<T>};
    }
};

template <class T>
struct TypeMaker<SubclassOf<T>>
{
    static constexpr Type Make()
    {
        return {.kind = Type::Kind::Class, .name = "SubclassOf", .size = sizeof(void*), .getBaseClass = ClassOf<T>};
    }
};

template <class Item>
struct TypeMaker<std::vector<Item>>
{
    using Items = std::vector<Item>;
    static constexpr ContainerAccess Access{
        [](const void* items, FunctionRef<void(std::string_view, const void*)> visit) {
            for (const Item& item : *static_cast<const Items*>(items))
                visit({}, &item);
        },
        [](void* items) { static_cast<Items*>(items)->clear(); },
        [](void* items, std::string_view) -> void* { return &static_cast<Items*>(items)->emplace_back(); }};

    static constexpr Type Make()
    {
        return {Type::Kind::Array, "vector", sizeof(Items), false, {}, {}, GetType<Item>, &Access};
    }
};

template <class Item>
struct TypeMaker<std::optional<Item>>
{
    using Items = std::optional<Item>;
    static constexpr ContainerAccess Access{
        [](const void* items, FunctionRef<void(std::string_view, const void*)> visit) {
            if (const Items& item = *static_cast<const Items*>(items))
                visit({}, &*item);
        },
        [](void* items) { static_cast<Items*>(items)->reset(); },
        [](void* items, std::string_view) -> void* { return &static_cast<Items*>(items)->emplace(); }};

    static constexpr Type Make()
    {
        return {.kind = Type::Kind::Array,
                .name = "optional",
                .size = sizeof(Items),
                .getItemType = GetType<Item>,
                .container = &Access,
                .isOptional = true};
    }
};

/// For the keys of a map that are integers or enums. Reading fails on text that is no value of the type.
OBJECT_API std::string WriteMapKey(const Type& type, const void* key);
OBJECT_API bool ReadMapKey(const Type& type, std::string_view text, void* key);

template <class Key, class Item>
struct TypeMaker<std::map<Key, Item>>
{
    using Items = std::map<Key, Item>;
    static constexpr ContainerAccess Access{
        [](const void* items, FunctionRef<void(std::string_view, const void*)> visit) {
            for (const auto& [key, item] : *static_cast<const Items*>(items))
                if constexpr (std::is_same_v<Key, Name>)
                    visit(key.GetText(), &item);
                else if constexpr (std::is_scalar_v<Key>)
                    visit(WriteMapKey(GetType<Key>(), &key), &item);
                else
                    visit(key, &item);
        },
        [](void* items) { static_cast<Items*>(items)->clear(); },
        [](void* items, std::string_view text) -> void* {
            if constexpr (std::is_scalar_v<Key>)
            {
                Key key{};
                return ReadMapKey(GetType<Key>(), text, &key) ? &(*static_cast<Items*>(items))[key] : nullptr;
            }
            else
                return &(*static_cast<Items*>(items))[Key(text)];
        }};

    static constexpr Type Make()
    {
        return {.kind = Type::Kind::Map,
                .name = "map",
                .size = sizeof(Items),
                .getItemType = GetType<Item>,
                .container = &Access,
                .isKeyedByName = std::is_same_v<Key, Name>};
    }
};

/// The Reflector sets this for each LN_STRUCT and LN_ENUM that a module's properties use.
template <class T>
inline constexpr bool IsDeclaredType = false;

template <class T>
const Type& GetType()
{
    if constexpr (IsDeclaredType<T>)
        return GetDeclaredType<T>();
    else
    {
        static constexpr Type Made = WithLifecycle<T>(TypeMaker<T>::Make());
        return Made;
    }
}

template <>
inline constexpr bool IsDeclaredType<Transform> = true;
template <>
OBJECT_API const Type& GetDeclaredType<Transform>();

template <class T>
T& ValueAt(void* address)
{
    return *static_cast<T*>(address);
}

template <class T, class Pointers>
std::vector<Handle<T>> ToHandles(const Pointers& objects)
{
    return {objects.begin(), objects.end()};
}

template <class Return, class Holder, class... Args>
struct MethodCall
{
    using Result = std::remove_cvref_t<Return>;

    template <auto Method>
    static void Call(Object& object, [[maybe_unused]] std::span<void* const> arguments, [[maybe_unused]] void* result)
    {
        LN_VERIFY(arguments.size() == sizeof...(Args), "The function takes {} arguments", sizeof...(Args));
        const auto call = [&]<std::size_t... Index>(std::index_sequence<Index...>) -> Return {
            return (static_cast<Holder&>(object).*
                    Method)(*static_cast<std::remove_cvref_t<Args>*>(arguments[Index])...);
        };
        if constexpr (!std::is_void_v<Return>)
        {
            if (result)
            {
                *static_cast<Result*>(result) = call(std::index_sequence_for<Args...>());
                return;
            }
        }
        static_cast<void>(call(std::index_sequence_for<Args...>()));
    }

    template <auto Method>
    static void Receive(Object& object, FunctionRef<bool(std::span<void* const>)> fill)
    {
        [&](std::remove_cvref_t<Args>... values) {
            void* const addresses[] = {&values..., nullptr};
            if (fill(std::span(addresses, sizeof...(Args))))
                (static_cast<Holder&>(object).*Method)(std::move(values)...);
        }(std::remove_cvref_t<Args>{}...);
    }
};

template <class Return, class Holder, class... Args>
MethodCall<Return, Holder, Args...> DeduceCall(Return (Holder::*)(Args...));
template <class Return, class Holder, class... Args>
MethodCall<Return, Holder, Args...> DeduceCall(Return (Holder::*)(Args...) const);

template <auto Method>
inline constexpr auto CallMethod = decltype(DeduceCall(Method))::template Call<Method>;
/// Takes the types of `Declared`, so that a `Method` which differs does not compile.
template <auto Declared, auto Method>
inline constexpr auto ReceiveCall = decltype(DeduceCall(Declared))::template Receive<Method>;
}

#pragma once

#include <lantern/core/Lifetime.h>
#include <lantern/core/Result.h>
#include <lantern/object/Class.h>

#include <functional>

/// What code that is not C++ needs of a C++ class: to call it, to hear its delegates, and to override its hooks.
/// An argument or result is the address of a value of its Type. Objects travel as handles, and classes as SubclassOf.
namespace lantern::detail
{
/// A public or protected method. One with default arguments is listed once for each number of them.
struct Method
{
    enum Flags : std::uint8_t
    {
        Static = 1,
        Protected = 2,
        Const = 4,
        Hook = 8,       ///< A class that is made at run time can override it.
        CanFail = 16,   ///< It returns a Result, and the result type is that of its value.
        NeverNull = 32, ///< Of its result, or of the items in that.
    };

    std::string_view name;
    std::string_view comment;
    std::span<const Parameter> parameters;
    TypeGetter getResultType; ///< Null for void.
    unsigned flags = 0;
    /// The caller has checked the class of `self` and of each handle, and that the required ones are not null.
    Result<> (*invoke)(Object* self, void* const* arguments, void* result) = nullptr;

    [[nodiscard]] bool Is(Flags flag) const { return (flags & flag) != 0; }
};

using EventHandler = std::function<void(void* const* arguments)>;

/// A public Delegate, or a method that only gives one.
struct Event
{
    std::string_view name;
    std::string_view comment;
    std::span<const Parameter> parameters;
    /// An empty handler ends the owner's subscriptions.
    void (*subscribe)(Object& source, LifetimeId owner, EventHandler handler) = nullptr;
};

struct MethodTable
{
    std::span<const Method> methods;
    std::span<const Event> events;
    /// The names of its own and inherited hooks that are not final.
    std::span<const std::string_view> hooks;
    /// Makes an object whose hooks ask its class's ClassBehaviour first. Null if the class cannot be extended.
    Object* (*constructOverridable)(void* memory) = nullptr;
    /// The settings of ticks that have no body, for their overrides to inherit.
    const TickFunction* tickHooks = nullptr;
    std::size_t tickHookCount = 0;
};

struct HookCall
{
    std::size_t hook = 0; ///< Its place among the hooks of the nearest C++ class.
    void* const* arguments = nullptr;
    void* result = nullptr;
    Result<> outcome; ///< For one that can fail.
};

/// The code of a class that is made at run time.
class ClassBehaviour
{
public:
    virtual ~ClassBehaviour() = default;
    /// False passes the call on to the parent class.
    virtual bool RunHook(Object& object, HookCall& call) const = 0;
    /// Just before the destructor of the C++ class.
    virtual void Finish(Object& object) const = 0;
};

/// The nearest class that C++ declares, which may be `type` itself.
[[nodiscard]] OBJECT_API const Class& GetNativeClass(const Class& type);

/// Calls a hook as `from`, one of the object's classes, has it: what an override does to call its parent.
OBJECT_API Result<> InvokeInherited(const Class& from, const Method& hook, Object& object, void* const* arguments,
                                    void* result);

/// For the Reflector's output.
OBJECT_API bool RunOverride(const Object& object, HookCall& call);
OBJECT_API void FinishOverridable(Object& object);
}

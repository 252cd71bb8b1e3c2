#pragma once

#include <lantern/core/Lifetime.h>
#include <lantern/core/Log.h>
#include <lantern/object/detail/Methods.h>
#include <lantern/scripting/detail/ScriptControl.h>

/// The two tables through which the engine and Lantern.dll call each other. managed/Lantern/Interop/Api.cs mirrors
/// them. Arguments and results that a line does not list travel on the wire.
namespace lantern::scripting
{
struct Link;

/// With Destroyed, Refused and Misused the wire holds a message.
enum class Status : std::int32_t
{
    Done,
    Destroyed,
    Refused, ///< A Result's error.
    Misused, ///< A failed check.
    Declined,
};

enum class TimerAction : std::int32_t
{
    IsActive,
    GetRemaining,
    Clear,
    Pause,
    Resume,
};

enum class MemberKind : std::int32_t
{
    Method,
    Property,
    Event,
    Function,
};

struct WireBuffer
{
    std::byte* bytes = nullptr;
    std::int32_t capacity = 0;
    std::int32_t position = 0;
};

struct ObjectFacts
{
    const Class* nativeClass;
    const void* generation;
    void* address;
};

/// A `callback` is a number in Lantern.dll, which gets it back through freeCallback whatever the outcome.
struct NativeApi
{
    std::int32_t version = 1;
    Link* link;
    WireBuffer* wire;
    void (*log)(LogLevel level, const char* text, int length);
    void (*growWire)(WireBuffer* wire, int size);
    const void* (*makeName)(Link* link, const char* text, int length);
    const char* (*getNameText)(const void* name, int* length);
    const Class* (*findClass)(Link* link, const char* name, int length);
    const char* (*getClassName)(const Class* type, int* length);
    const Class* (*getParentClass)(const Class* type);
    /// Among the class's own; `overload` counts those of that name.
    const void* (*findMember)(const Class* type, MemberKind kind, const char* name, int length, int overload);
    int (*getPropertyOffset)(const Property* property);
    /// Zero if it has been destroyed.
    int (*describeObject)(LifetimeId id, ObjectFacts* facts);
    const Type* (*writeDefaultStruct)(Link* link, const char* name, int length);
    /// The result is followed by the arguments that the method may have changed.
    Status (*callMethod)(Link* link, const detail::Method* method, LifetimeId self);
    Status (*getProperty)(Link* link, const Property* property, LifetimeId self);
    Status (*setProperty)(Link* link, const Property* property, LifetimeId self);
    /// Declined unless the call also runs here.
    Status (*routeCall)(Link* link, const Function* function, LifetimeId self);
    /// A callback below zero unsubscribes.
    Status (*subscribe)(Link* link, const detail::Event* event, LifetimeId source, LifetimeId owner, int callback);
    Status (*setTimer)(Link* link, LifetimeId owner, double seconds, int repeats, int isRealTime, int callback,
                       LifetimeId* timer);
    double (*useTimer)(LifetimeId timer, TimerAction action);
    Status (*addTickable)(Link* link, LifetimeId world, LifetimeId owner, int callback);
};

struct ManagedApi
{
    /// Takes the path of the scripts and a list of their libraries', and gives the description of their classes.
    Status (*stage)();
    void (*commit)(int isAccepted);
    void (*create)(int classId, LifetimeId id, const void* pool, int index);
    void (*destroy)(const void* pool, int index);
    Status (*runHook)(LifetimeId id, int hook, int canRefuse);
    Status (*runFunction)(LifetimeId id, int function);
    void (*runTick)(LifetimeId id, int tick, float dt);
    void (*runTicks)(const void* pool, const std::uint64_t* enabled, int firstBlock, int endBlock, int tick, float dt);
    void (*runCallback)(int callback);
    void (*freeCallback)(int callback);
    void (*runContinuations)();
    void (*measureMemory)(int collectsFirst, detail::ScriptControl::Memory* memory);
    void (*stop)();
};
}

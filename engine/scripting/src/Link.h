#pragma once

#include "src/Wire.h"
#include "src/bindings/Catalog.h"

#include <lantern/object/ClassRegistry.h>
#include <lantern/object/detail/RuntimeTypes.h>

#include <memory>
#include <optional>
#include <thread>

namespace lantern::scripting
{
/// A call of a script's override.
struct RunningHook
{
    const Object* object = nullptr;
    const detail::Method* hook = nullptr;
    std::optional<std::string> baseOutputs; ///< As they went over the wire, once it has called the C++ class's own.
};

/// One engine's connection to its Lantern.dll. Script classes and callbacks share it, since they outlast .NET's part.
struct Link : std::enable_shared_from_this<Link>
{
    explicit Link(ClassRegistry& registry) : classes(registry), catalog(registry.GetClasses()) {}

    [[nodiscard]] NativeApi MakeNativeApi();

    ClassRegistry& classes;
    const Catalog catalog;
    Wire wire;
    ManagedApi managed{};
    bool isOpen = false;
    const std::thread::id gameThread = std::this_thread::get_id();
    std::uint64_t tickCrossings = 0;
    RunningHook* runningHook = nullptr; ///< The innermost.

    /// The types of the scripts' members, by their descriptions, so that one which a reload leaves alone stays itself.
    detail::RuntimeTypes types;
    std::map<std::string, const Type*> typesByDescription;
};
}

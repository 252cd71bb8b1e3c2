#pragma once

#include "src/Wire.h"
#include "src/bindings/Catalog.h"

#include <lantern/object/ClassRegistry.h>
#include <lantern/object/detail/RuntimeTypes.h>

#include <memory>
#include <thread>

namespace lantern::scripting
{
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

    /// The types of the scripts' members, by their descriptions, so that one which a reload leaves alone stays itself.
    detail::RuntimeTypes types;
    std::map<std::string, const Type*> typesByDescription;
};
}

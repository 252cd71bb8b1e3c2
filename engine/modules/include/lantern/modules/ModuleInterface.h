#pragma once

#include <lantern/core/Lifetime.h>
#include <lantern/core/Result.h>
#include <lantern/core/detail/ModuleRecord.h>

namespace lantern
{
class Engine;

/// A module's own start and stop; each engine makes one. What it owns (subscriptions, console commands, systems,
/// timers) is withdrawn when it stops, whether or not ShutdownModule does so.
class MODULES_API ModuleInterface
{
public:
    virtual ~ModuleInterface() = default;

    /// Its classes are registered. An error stops the boot, and ShutdownModule is then not called.
    virtual Result<> StartupModule(Engine& /*engine*/) { return {}; }
    /// Everything that was there for StartupModule still is.
    virtual void ShutdownModule() {}

    [[nodiscard]] LifetimeId GetLifetime() const { return lifetime_.GetLifetime(); }

private:
    Lifetime lifetime_;
};
}

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type
/// Names the module's ModuleInterface. Once in a module, in a source file.
#define LN_MODULE(Interface)                                                                                           \
    extern "C" ::lantern::ModuleInterface* LN_JOIN(LanternInterface_, LN_MODULE_NAME)()                                \
    {                                                                                                                  \
        return new Interface();                                                                                        \
    }
// NOLINTEND(bugprone-macro-parentheses)

#pragma once

#include <lantern/modules/ModuleInterface.h>
#include <lantern/modules/detail/LoadPlan.h>

#include <functional>
#include <memory>

namespace lantern
{
/// Loads, starts and stops one engine's modules.
class MODULES_API ModuleManager
{
public:
    using ClassRegistrar = std::function<Result<>(const detail::ModuleRecord&)>;

    /// `linked` modules are part of the executable already. Libraries are looked for in `folders`, in order.
    ModuleManager(std::vector<const detail::ModuleRecord*> linked, std::vector<std::string> folders,
                  std::string rebuildCommand, ClassRegistrar registerClasses);
    /// The last manager in the process unloads the libraries of them all. Every module must have stopped.
    ~ModuleManager();
    ModuleManager(const ModuleManager&) = delete;
    ModuleManager& operator=(const ModuleManager&) = delete;

    /// Checks the ABI signature, loads the library and registers its classes, without starting the module.
    [[nodiscard]] Result<const detail::ModuleRecord*> Load(const std::string& name);
    /// Loads it and calls StartupModule, unless that has been done.
    [[nodiscard]] Result<> Start(const std::string& name, Engine& engine);
    /// Starts the plan's modules of that phase, each after those that it links to.
    [[nodiscard]] Result<> StartPhase(const LoadPlan& plan, LoadingPhase phase, Engine& engine);

    [[nodiscard]] bool IsStarted(std::string_view name) const;
    [[nodiscard]] std::size_t CountStarted() const { return started_.size(); }
    /// Stops the newest modules, in reverse order, until `count` are left.
    void StopDownTo(std::size_t count);

private:
    struct Started
    {
        std::string name;
        std::unique_ptr<ModuleInterface> instance;
    };

    [[nodiscard]] std::optional<std::string> FindLibrary(const std::string& fileName) const;
    [[nodiscard]] Result<> CheckSignatures(const std::string& path);
    [[nodiscard]] Result<> StartWithLinks(const LoadPlan& plan, const ModuleDescriptor& module, Engine& engine);
    [[nodiscard]] Result<> StartLinksOf(const detail::ModuleRecord& record, const LoadPlan& plan,
                                        const ModuleDescriptor& user, Engine& engine);

    std::vector<const detail::ModuleRecord*> loaded_;
    std::vector<std::string> folders_;
    std::vector<std::string> checkedLibraries_;
    std::string rebuildCommand_;
    ClassRegistrar registerClasses_;
    std::vector<Started> started_;
};
}

#pragma once

#include "BuildPlan.h"

#include <lantern/assets/detail/AssetRegistry.h>
#include <lantern/core/FileSystem.h>

namespace lantern::cli
{
/// Decides which of a project's content a package holds.
class PackagedContent
{
public:
    using Reached = std::map<std::string, detail::AssetRegistry::Reference>;

    /// Starts from the project's file, its config, and the texts in those modules' sources.
    static Result<std::unique_ptr<PackagedContent>> Find(const ProjectDescriptor& project, const LoadPlan& plan,
                                                         const RulesFiles& modules, const std::string& engineRoot);

    /// Adds what the built game says that its classes and files name. Bad input if any of that which the package would
    /// hold is broken.
    Result<> AskGame(std::vector<std::string> command);

    [[nodiscard]] const FileSystem& GetFiles() const { return files_; }
    [[nodiscard]] const detail::AssetRegistry& GetRegistry() const { return *registry_; }

private:
    Result<> AddMaps(const ProjectDescriptor& project, const LoadPlan& plan);
    Result<> AddMap(const ProjectDescriptor::Setting& url);
    Result<> AddAlwaysCooked(const ProjectDescriptor::Setting& entry);
    void AddSettings(const std::string& file);
    void AddLiterals(const std::string& file);
    [[nodiscard]] std::unexpected<Error> Broken(std::string_view origin, const std::string& path) const;

    FileSystem files_;
    std::optional<detail::AssetRegistry> registry_;
};

[[nodiscard]] bool IsSourceCode(std::string_view file);

/// For `lantern explain content`.
Result<std::string> DescribeContent(const PackagedContent& content, bool asJson);
}

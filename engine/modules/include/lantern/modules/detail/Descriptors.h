#pragma once

#include <lantern/core/Result.h>

#include <optional>
#include <string>
#include <vector>

namespace lantern
{
/// In boot order. Project is the phase of a project's module that names none.
enum class LoadingPhase
{
    Earliest,
    Core,
    PreEngineInit,
    EngineInit,
    Project,
    PostProjectLoad,
    EditorInit,
    PostEngineInit,
};
[[nodiscard]] MODULES_API std::string_view GetPhaseName(LoadingPhase phase);

enum class ModuleType
{
    Runtime,
    Client,
    Editor,
    Unknown,
};

/// Every `origin` below is a "file:line", for messages.
struct ModuleDescriptor
{
    std::string name;
    ModuleType type = ModuleType::Runtime;
    LoadingPhase phase = LoadingPhase::PreEngineInit;
    std::string typeName;
    std::string origin;
};

struct PluginDependency
{
    std::string name;
    bool isOptional = false;
    int minVersion = 0;
    std::string origin;
};

struct PluginDescriptor
{
    std::string name;
    std::string file;
    int version = 1;
    std::string description;
    bool isEnabledByDefault = true;
    bool isEditorOnly = false;
    bool containsContent = false;
    bool isFromProject = false;
    std::vector<std::string> platforms;
    std::vector<PluginDependency> dependencies;
    std::vector<ModuleDescriptor> modules;
};

struct ProjectDescriptor
{
    /// A value, and where it was written.
    struct Setting
    {
        std::string value;
        std::string origin;
    };
    struct PluginChoice
    {
        std::string name;
        bool isEnabled = true;
        std::string origin;
    };

    std::string name;
    std::string file;
    std::string folder;
    Setting defaultMap;
    Setting serverDefaultMap;
    Setting gameMode;
    Setting gameInstance;
    std::vector<Setting> maps; ///< To package; empty for all.
    std::vector<Setting> alwaysCook;
    std::vector<ModuleDescriptor> modules; ///< Those listed, or else every one in Source.
    std::vector<PluginChoice> plugins;
};

/// The .lproj file that a path names or holds. Nothing if there is none; several in one folder are bad input.
[[nodiscard]] MODULES_API Result<std::optional<std::string>> FindProjectFile(const std::string& path);
/// `path` is a .lproj file or its folder.
[[nodiscard]] MODULES_API Result<ProjectDescriptor> ReadProject(const std::string& path);
[[nodiscard]] MODULES_API Result<PluginDescriptor> ReadPlugin(const std::string& file);
/// Every plugin in a folder or the folders below it. A missing folder has none.
[[nodiscard]] MODULES_API Result<std::vector<PluginDescriptor>> DiscoverPlugins(const std::string& folder,
                                                                                bool isFromProject);
}

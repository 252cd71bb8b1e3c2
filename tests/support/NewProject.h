#pragma once

#include "Launcher.h"

#include <lantern/core/Text.h>

namespace lantern::test
{
/// The path of a program of the pinned toolchain.
inline std::string FindTool(std::string_view name)
{
    const std::string lines = RunProgram({SourceFolder + "/scripts/locate"}).output;
    return Format("{}/bin/{}", Split(lines, '\n').at(1), name);
}

/// A project from `lantern new`, in a temporary folder. Paths are relative to the project.
class NewProject
{
public:
    explicit NewProject(std::string_view folderName, std::string launcher = SourceFolder + "/lantern")
        : folder_(scratch_ / folderName), launcher_(std::move(launcher))
    {
        const os::ProcessResult created = RunProgram({launcher_, "new", folder_});
        LN_VERIFY(created.exitStatus == 0, "{}", created.errors);
    }

    [[nodiscard]] const std::string& GetPath() const { return folder_; }
    [[nodiscard]] std::string operator/(std::string_view path) const { return JoinPath(folder_, path); }
    [[nodiscard]] std::string Read(std::string_view path) const { return Must(ReadFile(*this / path, SIZE_MAX)); }
    void Write(std::string_view path, std::string_view text) const { Must(WriteFile(*this / path, text)); }
    void Replace(std::string_view path, std::string_view from, std::string_view to) const
    {
        std::string text = Read(path);
        LN_VERIFY(text.contains(from), "{} has no '{}'", path, from);
        Write(path, text.replace(text.find(from), from.size(), to));
    }
    /// Writes the rules file of a module in Source.
    void Declare(std::string_view module, std::string_view arguments) const
    {
        Write(Format("Source/{0}/{0}.Build.cmake", module), Format("lantern_module({} {})\n", module, arguments));
    }

    /// Runs the launcher in the project's folder.
    [[nodiscard]] os::ProcessResult Lantern(std::vector<std::string> arguments) const
    {
        arguments.insert(arguments.begin(), launcher_);
        return RunProgram(std::move(arguments), folder_);
    }
    [[nodiscard]] os::ProcessResult Play(std::vector<std::string> switches = {}) const
    {
        switches.insert(switches.begin(), {"run", "--headless", "--frames=2"});
        return Lantern(std::move(switches));
    }

private:
    Scratch scratch_;
    std::string folder_;
    std::string launcher_;
};
}

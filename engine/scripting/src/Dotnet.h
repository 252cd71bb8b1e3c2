#pragma once

#include "src/Interop.h"

#include <string>

namespace lantern::scripting
{
/// A folder that .NET is installed in.
class Dotnet
{
public:
    /// Fails, saying what is missing, unless it holds a runtime of the version that scripts are compiled for.
    [[nodiscard]] static Result<Dotnet> Open(const std::string& root);

    [[nodiscard]] const std::string& GetRoot() const { return root_; }
    /// The subfolder of `folder` with the highest version that fits, or nothing.
    [[nodiscard]] std::optional<std::string> FindVersioned(std::string_view folder) const;

    /// Starts the runtime unless this process has, and gives an engine a Lantern.dll of its own.
    /// `host` is the path of Lantern.Host.dll, which has its runtimeconfig.json beside it.
    [[nodiscard]] Result<> Load(const std::string& host, const std::string& library, const NativeApi& native,
                                ManagedApi& managed);
    void Unload();

private:
    explicit Dotnet(std::string root) : root_(std::move(root)) {}

    std::string root_;
    void* loaded_ = nullptr;
    void (*unload_)(void*) = nullptr;
};
}

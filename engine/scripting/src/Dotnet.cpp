#include "src/Dotnet.h"

#include <lantern/core/Files.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/Diagnostics.h>
#include <lantern/core/detail/Os.h>

#include <mutex>

namespace lantern::scripting
{
namespace
{
constexpr std::string_view MajorVersion = "10.";

// hostfxr's interface is declared here, since its header comes with an SDK that most builds of the engine never need.
struct HostParameters
{
    std::size_t size = sizeof(HostParameters);
    const char* hostPath = nullptr;
    const char* dotnetRoot = nullptr;
};
using InitializeHost = std::int32_t (*)(const char* configPath, const HostParameters* parameters, void** context);
using GetHostDelegate = std::int32_t (*)(void* context, int kind, void** found);
using CloseHost = std::int32_t (*)(void* context);
using LoadFunction = std::int32_t (*)(const char* assembly, const char* type, const char* method,
                                      const char* delegateType, void* reserved, void** found);
constexpr int LoadFunctionKind = 5;

Result<LoadFunction> StartRuntime(const std::string& root, const std::string& library, const std::string& config)
{
    static std::mutex mutex;
    static LoadFunction started = nullptr;
    const std::scoped_lock lock(mutex);
    if (started)
        return started;

    void* hostfxr = LN_TRY(os::LoadLibrary(library));
    const auto initialize =
        reinterpret_cast<InitializeHost>(os::FindSymbol(hostfxr, "hostfxr_initialize_for_runtime_config"));
    const auto getDelegate = reinterpret_cast<GetHostDelegate>(os::FindSymbol(hostfxr, "hostfxr_get_runtime_delegate"));
    const auto close = reinterpret_cast<CloseHost>(os::FindSymbol(hostfxr, "hostfxr_close"));
    if (!initialize || !getDelegate || !close)
        return Failure("{}: this is not .NET's host library", library);

    // .NET puts its handlers of faults in front of ours for good. Were ours taken away with the last engine, .NET's
    // would go too, and in the next engine a script's null reference would end the process.
    detail::InstallCrashHandler("");
    const std::string program = os::GetExecutablePath();
    const HostParameters parameters{.hostPath = program.c_str(), .dotnetRoot = root.c_str()};
    void* context = nullptr;
    void* found = nullptr;
    std::int32_t status = initialize(config.c_str(), &parameters, &context);
    if (status >= 0)
        status = getDelegate(context, LoadFunctionKind, &found);
    if (context)
        close(context);
    if (status < 0)
        return Failure("{}: .NET did not start (error {:#x})", root, static_cast<std::uint32_t>(status));
    return started = reinterpret_cast<LoadFunction>(found);
}
}

Result<Dotnet> Dotnet::Open(const std::string& root)
{
    Dotnet dotnet(root);
    if (!dotnet.FindVersioned("host/fxr") || !dotnet.FindVersioned("shared/Microsoft.NETCore.App"))
        return Failure("{} holds no runtime of .NET {}0", root, MajorVersion);
    return dotnet;
}

std::optional<std::string> Dotnet::FindVersioned(std::string_view folder) const
{
    std::string best;
    for (const std::string& name : ListFolder(JoinPath(root_, folder)))
        if (name.starts_with(MajorVersion) && std::pair(name.size(), name) > std::pair(best.size(), best))
            best = name;
    return best.empty() ? std::nullopt : std::optional(Format("{}/{}/{}", root_, folder, best));
}

Result<> Dotnet::Load(const std::string& host, const std::string& library, const NativeApi& native, ManagedApi& managed)
{
    const LoadFunction findFunction =
        LN_TRY(StartRuntime(root_, *FindVersioned("host/fxr") + "/libhostfxr.so",
                            JoinPath(GetParentPath(host), "Lantern.Host.runtimeconfig.json")));
    const auto find = [&](const char* method) -> Result<void*> {
        const auto* const unmanagedCallersOnly = reinterpret_cast<const char*>(-1);
        void* found = nullptr;
        const std::int32_t status =
            findFunction(host.c_str(), "Lantern.Host, Lantern.Host", method, unmanagedCallersOnly, nullptr, &found);
        if (status < 0)
            return Failure("{}: .NET cannot load it (error {:#x})", host, static_cast<std::uint32_t>(status));
        return found;
    };
    using LoadLantern = void* (*)(const char*, decltype(native.log), const NativeApi*, ManagedApi*);
    const auto load = reinterpret_cast<LoadLantern>(LN_TRY(find("Load")));
    unload_ = reinterpret_cast<void (*)(void*)>(LN_TRY(find("Unload")));
    loaded_ = load(library.c_str(), native.log, &native, &managed);
    if (!loaded_)
        return Failure("{}: .NET cannot load it", library);
    return {};
}

void Dotnet::Unload()
{
    if (loaded_)
        unload_(std::exchange(loaded_, nullptr));
}
}

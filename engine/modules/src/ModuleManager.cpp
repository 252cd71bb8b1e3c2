#include <lantern/core/Files.h>
#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/core/Trace.h>
#include <lantern/core/detail/Diagnostics.h>
#include <lantern/core/detail/Os.h>
#include <lantern/modules/detail/ModuleManager.h>

#include <algorithm>
#include <mutex>

/// Generated for a monolithic executable, and absent elsewhere: all of its modules, and then null.
extern "C" [[gnu::weak, gnu::visibility("hidden")]] const lantern::detail::ModuleRecordFunction*
LanternMonolith_Modules();

namespace lantern
{
namespace
{
struct SharedLibraries
{
    std::mutex mutex;
    int users = 0;
    std::vector<void*> handles;
};

SharedLibraries& GetSharedLibraries()
{
    static auto* const Instance = new SharedLibraries;
    return *Instance;
}
}

ModuleManager::ModuleManager(std::vector<const detail::ModuleRecord*> linked, std::vector<std::string> folders,
                             std::string rebuildCommand, ClassRegistrar registerClasses)
    : loaded_(std::move(linked)),
      folders_(std::move(folders)),
      rebuildCommand_(std::move(rebuildCommand)),
      registerClasses_(std::move(registerClasses))
{
    if (LanternMonolith_Modules)
        for (const detail::ModuleRecordFunction* module = LanternMonolith_Modules(); *module; ++module)
            loaded_.push_back((*module)());
    const std::scoped_lock lock(GetSharedLibraries().mutex);
    ++GetSharedLibraries().users;
}

ModuleManager::~ModuleManager()
{
    SharedLibraries& shared = GetSharedLibraries();
    const std::scoped_lock lock(shared.mutex);
    if (--shared.users > 0)
        return;
    const TraceScope trace("shutdown", "UnloadLibraries");
    for (; !shared.handles.empty(); shared.handles.pop_back())
        os::UnloadLibrary(shared.handles.back());
}

std::optional<std::string> ModuleManager::FindLibrary(const std::string& fileName) const
{
    for (const std::string& folder : folders_)
        if (std::string path = JoinPath(folder, fileName); IsFile(path))
            return path;
    return std::nullopt;
}

// Loading a library also runs the static constructors of those that it links to, so they are checked with it.
Result<> ModuleManager::CheckSignatures(const std::string& path)
{
    if (std::ranges::contains(checkedLibraries_, path))
        return {};
    checkedLibraries_.push_back(path);
    const std::string section = LN_TRY(os::ReadLibrarySection(path, LN_ABI_SECTION));
    if (const std::string signature = section.substr(0, section.find('\0')); signature != LN_ABI_SIGNATURE)
    {
        checkedLibraries_.pop_back();
        return BadInput("{}: this library was built for another engine\nthe library: {:.300}\nthe engine:  {}\n"
                        "Rebuild it with: {}",
                        path, signature.empty() ? "(no signature)" : signature, LN_ABI_SIGNATURE, rebuildCommand_);
    }
    const std::string anyModule = os::GetLibraryFileName("*");
    for (const std::string& need : LN_TRY(os::ReadLibraryNeeds(path)))
        if (need.starts_with(anyModule.substr(0, anyModule.find('*'))))
            if (const std::optional<std::string> library = FindLibrary(need))
                LN_TRY(CheckSignatures(*library));
    return {};
}

Result<const detail::ModuleRecord*> ModuleManager::Load(const std::string& name)
{
    const detail::Activity activity("loading the module", name);
    auto record = std::ranges::find_if(loaded_, [&](const detail::ModuleRecord* each) { return each->name == name; });
    if (record == loaded_.end())
    {
        if (LanternMonolith_Modules)
            return BadInput("the module {} is not part of {}, which is monolithic and loads no libraries. Rebuild it "
                            "with: {} --monolithic",
                            name, os::GetExecutablePath(), rebuildCommand_);
        const std::optional<std::string> path = FindLibrary(os::GetLibraryFileName(name));
        if (!path)
            return BadInput("the module {0} is not built: there is no {1} in {2}. It needs Source/{0}/{0}.Build.cmake, "
                            "and then: {3}",
                            name, os::GetLibraryFileName(name), Join(folders_, " or "), rebuildCommand_);
        LN_TRY(CheckSignatures(*path));
        void* library = LN_TRY(os::LoadLibrary(*path));
        {
            const std::scoped_lock lock(GetSharedLibraries().mutex);
            GetSharedLibraries().handles.push_back(library);
        }
        void* getRecord = os::FindSymbol(library, "LanternModule_" + name);
        if (!getRecord)
            return BadInput("{}: this is not the module {}. Rebuild it with: {}", *path, name, rebuildCommand_);
        record = loaded_.insert(loaded_.end(), reinterpret_cast<detail::ModuleRecordFunction>(getRecord)());
    }
    LN_TRY(registerClasses_(**record));
    return *record;
}

bool ModuleManager::IsStarted(std::string_view name) const
{
    return std::ranges::contains(started_, name, &Started::name);
}

Result<> ModuleManager::Start(const std::string& name, Engine& engine)
{
    if (IsStarted(name))
        return {};
    const detail::ModuleRecord* record = LN_TRY(Load(name));
    TraceScope trace("module", "StartupModule");
    trace.AddArgument("module", name);
    const detail::Activity activity("StartupModule of", name);
    std::unique_ptr<ModuleInterface> instance(record->createInterface ? record->createInterface() : nullptr);
    if (const Result<> started = instance ? instance->StartupModule(engine) : Result<>(); !started)
        return InContext(Format("the module {} did not start", name), started.error());
    started_.push_back({name, std::move(instance)});
    LogDebug("Started the module {}", name);
    return {};
}

Result<> ModuleManager::StartPhase(const LoadPlan& plan, LoadingPhase phase, Engine& engine)
{
    for (const LoadPlan::Module& module : plan.modules)
        if (module.descriptor.phase == phase)
            LN_TRY(StartWithLinks(plan, module.descriptor, engine));
    return {};
}

Result<> ModuleManager::StartWithLinks(const LoadPlan& plan, const ModuleDescriptor& module, Engine& engine)
{
    if (IsStarted(module.name))
        return {};
    const Result<const detail::ModuleRecord*> record = Load(module.name);
    if (!record)
        return InContext(module.origin, record.error());
    LN_TRY(StartLinksOf(**record, plan, module, engine));
    return Start(module.name, engine);
}

Result<> ModuleManager::StartLinksOf(const detail::ModuleRecord& record, const LoadPlan& plan,
                                     const ModuleDescriptor& user, Engine& engine)
{
    for (const detail::ModuleRecordFunction* link = record.dependencies; *link; ++link)
    {
        const detail::ModuleRecord& needed = *(*link)();
        const std::string name = needed.name;
        if (IsStarted(name))
            continue;
        for (const LoadPlan::Skipped& skipped : plan.skipped)
            if (std::ranges::contains(skipped.modules, name))
                return BadInput("{}: {} -> {}, which is left out of {}: {}", user.origin, user.name, name,
                                skipped.plugin.empty() ? "the project" : skipped.plugin, skipped.reason);
        const auto planned =
            std::ranges::find(plan.modules, name, [](const auto& each) { return each.descriptor.name; });
        if (planned != plan.modules.end() && planned->descriptor.phase > user.phase)
            return BadInput("{}: {} -> {}, which loads in a later phase: {}, not {}", user.origin, user.name, name,
                            GetPhaseName(planned->descriptor.phase), GetPhaseName(user.phase));
        if (!std::ranges::contains(loaded_, &needed))
            loaded_.push_back(&needed);
        LN_TRY(StartLinksOf(needed, plan, user, engine));
        LN_TRY(Start(name, engine));
    }
    return {};
}

void ModuleManager::StopDownTo(std::size_t count)
{
    for (; started_.size() > count; started_.pop_back())
    {
        const auto& [name, instance] = started_.back();
        TraceScope trace("module", "ShutdownModule");
        trace.AddArgument("module", name);
        const detail::Activity activity("ShutdownModule of", name);
        if (instance)
            instance->ShutdownModule();
    }
}
}

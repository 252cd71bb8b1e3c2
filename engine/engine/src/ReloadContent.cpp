#include "src/Variables.h"
#include "src/WorldContext.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/assets/detail/ContentWatcher.h>
#include <lantern/core/Log.h>
#include <lantern/core/detail/Tape.h>
#include <lantern/engine/Engine.h>
#include <lantern/engine/LaunchOptions.h>
#include <lantern/modules/detail/Package.h>
#include <lantern/scene/detail/ChangedContent.h>

namespace lantern
{
void Engine::WatchContent()
{
    const std::string cooker(GetConsole().Get(variables::ReloadWith));
    // Above all, a recording must not name a program to run.
    if (cooker.empty() || !GetOptions().replay.empty())
        return;
    if (!LN_CHECKS || PackageManifest::FindOwn().value_or(PackageManifest()))
        return LogWarning("{} is ignored in Shipping and in a package", variables::ReloadWith.name);
    contentWatcher_ = std::make_unique<detail::ContentWatcher>(GetServices().Get<AssetManager>(), cooker);
    contentWatcher_->Start();
}

void Engine::ReloadChangedContent()
{
    if (!contentWatcher_)
        return;
    for (const std::string& path : contentWatcher_->ApplyChanges())
    {
        LogInfo("{} has changed", path);
        if (auto* tape = GetServices().Find<detail::Tape>())
            tape->Write(detail::Tape::Lane::Warning, path + " was reloaded in the recorded run");
        ForEachContext([&](const WorldContext& context) {
            if (WorldDriver* driver = context.GetDriver())
                detail::FollowChangedContent(driver->GetWorld(), Name(path));
        });
        onContentChanged.Broadcast(path);
    }
}
}

#include <lantern/core/Log.h>
#include <lantern/engine/Engine.h>
#include <lantern/modules/ModuleInterface.h>

namespace
{
/// The plugin's start and stop. Its classes need no code here: any LN_CLASS in this folder is registered.
class PluginTemplateModule : public lantern::ModuleInterface
{
public:
    lantern::Result<> StartupModule(lantern::Engine& /*engine*/) override
    {
        lantern::LogInfo("The plugin PluginTemplate has started");
        return {};
    }
};
}

LN_MODULE(PluginTemplateModule)

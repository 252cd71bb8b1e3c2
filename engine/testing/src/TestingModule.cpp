#include "src/TestingModule.h"

#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>
#include <lantern/engine/Engine.h>

namespace lantern
{
Result<> TestingModule::StartupModule(Engine& engine)
{
    if (const std::string folder = JoinPath(engine.GetSavedFolder(), ContentFolder); IsFolder(folder))
        engine.GetServices().Get<FileSystem>().MountFolder("/Game", folder);
    return {};
}
}

LN_MODULE(lantern::TestingModule)

#include "ArenaSettings.h"

#include <lantern/core/Config.h>
#include <lantern/core/Log.h>
#include <lantern/engine/Engine.h>

using namespace lantern;

ArenaSettings& ArenaSettings::Of(const Object& context)
{
    return GetEngine(context).GetSettings<ArenaSettings>();
}

void ArenaSettings::Apply(bool isStart)
{
    const std::pair<const char*, std::string> variables[] = {{"Audio.Volume", Format("{}", volume)},
                                                             {"Audio.MusicVolume", Format("{}", musicVolume)},
                                                             {"Audio.EffectsVolume", Format("{}", effectsVolume)},
                                                             {"Audio.InterfaceVolume", Format("{}", interfaceVolume)},
                                                             {"Render.Quality", quality},
                                                             {"Render.VSync", Format("{}", vsync)},
                                                             {"Window.FullScreen", Format("{}", fullScreen)}};
    for (const auto& [name, value] : variables)
    {
        if (std::exchange(applied_[name], value) == value || (isStart && GetServices().Get<Config>().Find(name)))
            continue;
        if (const Result<> set = GetServices().Get<Console>().Set(name, value); !set)
            LogWarning("A setting was not applied: {}", set.error().message);
    }
}

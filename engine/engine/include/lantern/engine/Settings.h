#pragma once

#include <lantern/core/Json.h>
#include <lantern/object/Object.h>

namespace lantern
{
/// A group of settings. Each engine has one of every subclass, from when its module loads; Engine::GetSettings finds
/// it. Its properties are read from the config section that has the class's name. For what a player chooses
/// in a menu, derive from UserSettings.
LN_CLASS(Abstract)
class ENGINE_API Settings : public Object
{
    LN_BODY(Settings)
public:
    /// Writes the properties that changed since loading or the last save into the user's config, where they replace
    /// the old lines and leave the rest.
    [[nodiscard]] virtual Result<> Save();

private:
    friend class Engine;
    friend class UserSettings;

    [[nodiscard]] virtual Result<> Load();
    [[nodiscard]] Json WriteValues() const;

    Json stored_;
};
}

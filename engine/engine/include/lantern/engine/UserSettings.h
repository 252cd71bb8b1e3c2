#pragma once

#include <lantern/engine/Settings.h>

namespace lantern
{
/// Settings that the player chooses in the game. Config gives their defaults, and Save keeps the player's choices as
/// safely as a save game. A file that cannot be used is a warning, and never stops the game from starting.
LN_CLASS(Abstract)
class ENGINE_API UserSettings : public Settings
{
    LN_BODY(UserSettings)
public:
    /// Stores what the player has changed, so the rest goes on following the game's defaults.
    /// Fails, changing nothing, on a value out of range or a file from a newer version.
    [[nodiscard]] Result<> Save() final;
    /// Goes back to what config says. The next Save makes that last.
    void ResetToDefaults();

    /// As SaveGame's.
    [[nodiscard]] virtual int GetVersion() const { return 1; }
    [[nodiscard]] virtual Result<> Upgrade(int /*storedVersion*/, const Json& /*stored*/) { return {}; }

private:
    [[nodiscard]] Result<> Load() final;
    [[nodiscard]] Result<> LoadChoices();
    [[nodiscard]] std::string GetPath() const;
    void Restore(std::string_view property);

    Json configured_;
    Json chosen_ = Json::Object();
};
}

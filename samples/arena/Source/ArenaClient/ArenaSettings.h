#pragma once

#include <lantern/engine/UserSettings.h>

/// What a player chooses in the settings menu.
LN_CLASS()
class ARENACLIENT_API ArenaSettings : public lantern::UserSettings
{
    LN_BODY(ArenaSettings)
public:
    [[nodiscard]] static ArenaSettings& Of(const lantern::Object& context);

    /// Passes what has changed on to the engine's variables. At the start, those that config or --set names stay.
    void Apply(bool isStart = false);

    /// Empty lets the server choose.
    LN_PROPERTY()
    std::string playerName;
    LN_PROPERTY(Min = 0, Max = 1)
    float volume = 1;
    LN_PROPERTY(Min = 0, Max = 1)
    float musicVolume = 1;
    LN_PROPERTY(Min = 0, Max = 1)
    float effectsVolume = 1;
    LN_PROPERTY(Min = 0, Max = 1)
    float interfaceVolume = 1;
    /// As Render.Quality.
    LN_PROPERTY()
    std::string quality = "Auto";
    LN_PROPERTY()
    bool vsync = true;
    LN_PROPERTY()
    bool fullScreen = false;
    LN_PROPERTY(Min = 0.2, Max = 3)
    float sensitivity = 1;
    LN_PROPERTY()
    bool invertsLook = false;
    /// The last that was typed to join a game.
    LN_PROPERTY()
    std::string address;

private:
    std::map<std::string, std::string> applied_;
};

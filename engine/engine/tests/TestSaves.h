#pragma once

#include <lantern/engine/SaveGame.h>
#include <lantern/engine/UserSettings.h>
#include <lantern/world/SceneComponent.h>

namespace lantern::test
{
/// Lets one test play an older or a newer release of its game.
inline int releasedVersion = 1;

LN_CLASS()
class SavedItem : public SaveGame
{
    LN_BODY(SavedItem)
public:
    [[nodiscard]] int GetVersion() const override { return version; }

    static inline int version = 1;
    LN_PROPERTY()
    Name kind;
    LN_PROPERTY()
    Handle<SaveGame> holder;
};

LN_CLASS()
class Progress : public SaveGame
{
    LN_BODY(Progress)
public:
    [[nodiscard]] int GetVersion() const override { return releasedVersion; }
    [[nodiscard]] Result<> Upgrade(int storedVersion, const Json& stored) override
    {
        if (stored.Find("Score")->AsInteger() == 13)
            return BadInput("that score was a cheat");
        score *= 100 * storedVersion;
        return {};
    }

    LN_PROPERTY(Min = 0)
    int score = 0;
    LN_PROPERTY()
    float health = 1;
    LN_PROPERTY()
    std::string hero;
    LN_PROPERTY()
    Transform place;
    LN_PROPERTY()
    std::map<std::string, int> quests;
    LN_PROPERTY()
    SubclassOf<Actor> mount;
    LN_PROPERTY()
    std::vector<Handle<SavedItem>> items;
    LN_PROPERTY()
    Handle<Actor> enemy;
    LN_PROPERTY(Transient)
    int combo = 0;
};

LN_CLASS()
class Signpost : public Actor
{
    LN_BODY(Signpost)
public:
    LN_PROPERTY(Edit)
    Handle<Actor> place;
    LN_PROPERTY(Edit)
    Handle<SceneComponent> mark;
};

LN_CLASS()
class Comfort : public UserSettings
{
    LN_BODY(Comfort)
public:
    [[nodiscard]] int GetVersion() const override { return releasedVersion; }
    [[nodiscard]] Result<> Upgrade(int /*storedVersion*/, const Json& /*stored*/) override
    {
        language += "-upgraded";
        return {};
    }

    LN_PROPERTY(Min = 0, Max = 1)
    float brightness = 0.5F;
    LN_PROPERTY()
    std::string language = "en";
};
}

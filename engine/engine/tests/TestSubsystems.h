#pragma once

#include "TestGame.h"

#include <lantern/engine/Settings.h>
#include <lantern/engine/Subsystems.h>

#include <algorithm>
#include <map>

/// Each of these declines unless the test has put its name in `wantedSubsystems`.
namespace lantern::test
{
inline std::vector<std::string_view> wantedSubsystems;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define TEST_SUBSYSTEM(Self, Base, needs)                                                                              \
    LN_CLASS()                                                                                                         \
    class Self : public Base                                                                                           \
    {                                                                                                                  \
        LN_BODY(Self)                                                                                                  \
    public:                                                                                                            \
        Self() { needs; }                                                                                              \
        bool ShouldCreate(const Object&) const override { return std::ranges::contains(wantedSubsystems, #Self); }     \
        void Initialize() override { Note(*this, "Up"); }                                                              \
        void Deinitialize() override { Note(*this, "Down"); }                                                          \
    };
// NOLINTEND(bugprone-macro-parentheses)

TEST_SUBSYSTEM(Storage, EngineSubsystem, )
TEST_SUBSYSTEM(CloudStorage, Storage, )
TEST_SUBSYSTEM(Analytics, EngineSubsystem, DependsOn<Storage>())
TEST_SUBSYSTEM(Ouroboros, EngineSubsystem, DependsOn<Ouroboros>())
TEST_SUBSYSTEM(Palette, EditorSubsystem, )
TEST_SUBSYSTEM(Quests, GameInstanceSubsystem, )
TEST_SUBSYSTEM(Hints, LocalPlayerSubsystem, )
TEST_SUBSYSTEM(Weather, WorldSubsystem, )
TEST_SUBSYSTEM(Confused, WorldSubsystem, DependsOn<Storage>())

LN_CLASS()
class Tides : public WorldSubsystem
{
    LN_BODY(Tides)
public:
    bool ShouldCreate(const Object& /*owner*/) const override
    {
        return std::ranges::contains(wantedSubsystems, "Tides");
    }
    void OnWorldBeginPlay() override { Note(GetWorld(), "Tides"); }
};

LN_CLASS()
class SoundSettings : public Settings
{
    LN_BODY(SoundSettings)
public:
    LN_PROPERTY(Min = 0, Max = 1)
    float volume = 1;
    LN_PROPERTY()
    bool isMuted = false;
    LN_PROPERTY()
    std::string device;
    LN_PROPERTY()
    Vec3 offset{0};
    LN_PROPERTY()
    std::map<std::string, int> bands;
};

/// Makes the mistake that the test names, when it is spawned or ticks.
LN_CLASS()
class Blunderer : public Actor
{
    LN_BODY(Blunderer)
public:
    static inline std::string_view mistake;

    Blunderer()
    {
        if (mistake == "world")
            GetWorld().SpawnActor<Actor>();
        if (mistake == "game")
            GetGameInstance(*this)->RequestExitGame();
    }
    void Tick(float /*dt*/) override { LN_VERIFY(mistake != "tick", "On purpose"); }
};

/// Asks for its successor while it ends.
LN_CLASS()
class Phoenix : public Pawn
{
    LN_BODY(Phoenix)
public:
    void EndPlay(EndPlayReason /*reason*/) override { GetGameMode(*this)->RestartPlayer(*GetController()); }
};
}

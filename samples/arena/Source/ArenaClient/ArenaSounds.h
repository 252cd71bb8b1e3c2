#pragma once

#include <lantern/gameplay/GameState.h>
#include <lantern/world/WorldSubsystem.h>

class Runner;

namespace lantern
{
class Pickup;
}

/// Plays the music, and the sound of all that happens in a world. It goes by what every machine sees, so it is the
/// same alone, on a host and on a client. Tools/Synth makes the sounds.
LN_CLASS()
class ARENACLIENT_API ArenaSounds : public lantern::WorldSubsystem
{
    LN_BODY(ArenaSounds)
public:
    /// For a button of the interface.
    static void PlayClick(const lantern::Object& context);

    void Initialize() override;
    void OnWorldBeginPlay() override;

private:
    struct WatchedPickup
    {
        lantern::Handle<lantern::Pickup> pickup;
        bool wasAvailable = false;
    };

    void Watch(lantern::Object& created);
    void PlayMove(const Runner& runner, lantern::Name move, float strength);
    void PlayFootstep(const Runner& runner);
    void FollowPickups();
    void FollowMatch();

    std::vector<WatchedPickup> pickups_;
    lantern::MatchState matchState_ = lantern::MatchState::EnteringMap;
    int secondsLeft_ = 0;
    /// Not the world's, whose numbers must be the same with and without sound.
    lantern::Random random_;
};

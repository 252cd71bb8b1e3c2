#pragma once

#include <lantern/gameplay/GameModeBase.h>

namespace lantern
{
/// Those whom one seamless travel takes along.
class GAMEPLAY_API Travellers
{
public:
    /// Asks the GameMode, which from then on stays only to be looked at.
    void Gather(GameModeBase& mode);
    /// The actors to keep for the transition map, where the old rules still stand.
    [[nodiscard]] std::vector<Handle<Actor>> ListForTransition(const World& world) const;
    /// The actors to keep for the next map, with anyone who joined on the way.
    [[nodiscard]] std::vector<Handle<Actor>> ListForArrival(const World& world);

    /// Before the new GameMode makes its GameState.
    void Announce(GameModeBase& mode) const;
    /// In the place of their logins.
    void Arrive(GameModeBase& mode) const;

private:
    [[nodiscard]] std::vector<Handle<Actor>> ListWithBelongings(const World& world) const;
    static void Welcome(GameModeBase& mode, Controller& arrived);
    static Controller* ReplaceController(PlayerController& old, const Class& type);
    static void ReplacePlayerState(Controller& controller, const Class& type);

    std::vector<Handle<Actor>> chosen_;
    std::vector<Handle<PlayerState>> players_;
};
}

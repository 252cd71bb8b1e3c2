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
    /// On a client: those that the server keeps.
    void Add(const Actor* actor) { chosen_.emplace_back(actor); }
    /// The actors to keep for the transition map, where the old rules still stand.
    [[nodiscard]] std::vector<Handle<Actor>> ListForTransition(const World& world) const;
    /// The actors to keep for the next map, with anyone who joined on the way.
    [[nodiscard]] std::vector<Handle<Actor>> ListForArrival(const World& world);

    /// Before the new GameMode makes its GameState.
    void Announce(GameModeBase& mode) const;
    /// In the place of their logins. A remote player waits, with no pawn, for a Welcome when they have loaded the map.
    void Arrive(GameModeBase& mode) const;
    static void Welcome(GameModeBase& mode, Controller& arrived);

private:
    [[nodiscard]] std::vector<Handle<Actor>> ListWithBelongings(const World& world) const;
    static Controller* ReplaceController(PlayerController& old, const Class& type);
    static void ReplacePlayerState(Controller& controller, const Class& type);

    std::vector<Handle<Actor>> chosen_;
    std::vector<Handle<PlayerState>> players_;
    int lastPlayerId_ = 0;
};
}

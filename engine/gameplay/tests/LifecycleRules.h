#pragma once

#include "WildActors.h"

#include <map>
#include <set>

namespace lantern::test
{
/// Watches the wild actors' hooks and frames, and notes each rule of the lifecycle that is broken.
class LifecycleRules
{
public:
    void CheckHook(Object& object, std::string_view hook);
    void CheckEndPlay(Object& object, EndPlayReason reason);
    void CheckOverlap(const BodyComponent& body, const BodyComponent& other, bool hasBegun);
    /// After a call of Destroy on what was not ending already.
    void CheckDestroyed(const Object& object);
    void NoteTickSwitch(const Object& object, bool isOn);

    void BeginFrame();
    /// `unfinished` are the deferred spawns that still wait.
    void EndFrame(const World& world, std::span<const Handle<Actor>> unfinished);
    /// Once the engine has gone.
    void CheckAllEnded();

    void Require(bool holds, const Object& object, std::string_view rule);

    std::vector<std::string> breaches;

private:
    struct Life
    {
        Handle<Object> object;
        std::string name;
        std::string steps; ///< A letter for each lifecycle hook so far.
        int possessions = 0;
        std::set<const BodyComponent*> overlaps;
        bool isTickOn = true;

        bool isTickOwed = false;
        int ticks = 0;
        Handle<Controller> leader; ///< A pawn's controller, if it has had the same for the whole frame.

        [[nodiscard]] bool IsPlaying() const { return steps.ends_with('B'); }
    };

    Life& GetLife(const Object& object);
    void CheckStep(Object& object, char step);
    void CheckTick(Object& object, std::string_view hook);
    void CheckLinks(const Actor& actor);

    std::map<std::pair<std::uint32_t, std::uint32_t>, Life> lives_;
};
}

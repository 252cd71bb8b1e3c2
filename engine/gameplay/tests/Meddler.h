#pragma once

#include "LifecycleRules.h"

#include <lantern/engine/Engine.h>

namespace lantern::test
{
/// Does something at random from inside hooks, and has the rules checked.
class Meddler final : public HookListener
{
public:
    /// In how many hooks of each name it acted, and how often it did each deed.
    struct Tally
    {
        std::map<std::string, int> hooks;
        std::map<std::string, int> deeds;
    };

    Meddler(std::uint64_t seed, Tally& tally) : random_(seed), tally_(tally) {}

    /// The meddler must outlive the engine.
    void Join(Engine& engine);
    [[nodiscard]] LifetimeId GetLifetime() const { return lifetime_.GetLifetime(); }

    void OnHook(Object& object, std::string_view hook) override;
    void OnEndPlay(Object& object, EndPlayReason reason) override;
    void OnOverlap(BodyComponent& body, BodyComponent& other, bool hasBegun) override;

    LifecycleRules rules;
    std::vector<Handle<Actor>> unfinished;
    /// Each hook but the ticks, and each deed, indented by what it happened within.
    std::vector<std::string> story;

private:
    /// What a deed is done in and to.
    struct Scene
    {
        World& world;
        Actor* target; ///< Half the time, the one whose hook this is. Both are null in a world with no actors.
        Actor* other;
    };
    struct Deed
    {
        std::string_view name;
        std::uint32_t weight;
        bool needsActors;
        void (Meddler::*act)(const Scene&);
    };
    static const Deed Deeds[];

    void Meddle(World* world, Object& object, std::string_view hook);
    bool OneIn(std::uint32_t count) { return random_.Below(count) == 0; }
    template <class T>
    T* Pick(const Scene& scene);
    template <class T>
    T* PickFrom(const std::vector<T*>& all)
    {
        return all.empty() ? nullptr : all[random_.Below(all.size())];
    }
    Vec3 PickPlace();

    void Spawn(const Scene& scene);
    void FinishSpawn(const Scene& scene);
    void Destroy(const Scene& scene);
    void ChangeComponents(const Scene& scene);
    void Attach(const Scene& scene);
    void Move(const Scene& scene);
    void Possess(const Scene& scene);
    void ChangeTicks(const Scene& scene);
    void Schedule(const Scene& scene);
    void Pause(const Scene& scene);
    void Stream(const Scene& scene);
    void Travel(const Scene& scene);
    void ChangePlayers(const Scene& scene);
    void ChangeMatch(const Scene& scene);

    Lifetime lifetime_;
    Random random_;
    Tally& tally_;
    std::size_t depth_ = 0;
    int partsAdded_ = 0;
};
}

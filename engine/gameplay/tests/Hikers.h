#pragma once

#include <lantern/gameplay/Pawn.h>
#include <lantern/scene/NavigationScene.h>
#include <lantern/scene/PhysicsScene.h>
#include <lantern/testing/TestGame.h>

namespace lantern::test
{
/// The least that walks: it stays at its height, and stops at a wall or when it is held.
LN_CLASS()
class Hiker : public Pawn
{
    LN_BODY(Hiker)
public:
    Hiker() { AddComponent<SceneComponent>("Root"); }

    [[nodiscard]] bool CanFly() const override { return isFlying; }
    [[nodiscard]] std::optional<lantern::Walker> GetWalker() const override
    {
        return lantern::Walker{GetLocation(), velocity, 0.34F, 1.76F, 6};
    }
    void FixedTick(float dt) override
    {
        const Vec3 change = GetMoveInput() * 6.F - velocity;
        velocity += change / std::max(glm::length(change) / (20.48F * dt), 1.F);
        const Vec3 middle = GetLocation() + Up;
        if (isHeld || (!isFlying && PhysicsScene::Of(*this).Raycast(middle, middle + velocity * dt)))
            velocity = Vec3(0);
        SetLocation(GetLocation() + velocity * dt);
    }

    Vec3 velocity{0};
    bool isFlying = false;
    bool isHeld = false;
};

LN_CLASS()
class Guide : public AIController
{
    LN_BODY(Guide)
public:
    void OnMoveCompleted(MoveResult result) override { results.push_back(result); }

    std::vector<MoveResult> results;
};

/// A floor of 24 by 24 m at height 0, which lies in four tiles.
struct Field : TestGame
{
    explicit Field(TestOptions options = {}) : TestGame(std::move(options)) { AddFloor(); }

    BodyComponent& AddFloor() { return AddBox({0, -0.5F, 0}, {24, 1, 24}); }
    BodyComponent& AddBox(const Vec3& centre, const Vec3& size)
    {
        return Spawn<Actor>().AddComponent<BodyComponent>("Body", [&](BodyComponent& body) {
            body.SetBox(size);
            body.SetRelativeLocation(centre);
        });
    }
    /// Along Z, through the middle.
    BodyComponent& AddWall(float length) { return AddBox({0, 1, 0}, {0.5F, 2, length}); }
    Guide& AddBot(const Vec3& feet)
    {
        auto& bot = Spawn<Guide>();
        bot.Possess(Spawn<Hiker>({.location = feet}));
        return bot;
    }
    /// Plays until its move has ended.
    std::optional<MoveResult> Await(const Guide& bot, double seconds = 15)
    {
        return PlayUntil([&] { return !bot.IsMoving(); }, seconds) ? std::optional(bot.results.back()) : std::nullopt;
    }
    [[nodiscard]] NavigationScene& GetNavigation() const { return NavigationScene::Of(GetWorld()); }
};

inline constexpr Vec3 WestEnd{-8, 0, 0};
inline constexpr Vec3 EastEnd{8, 0, 0};
}

#include "PhysicsFixture.h"

namespace lantern
{
namespace
{
using testing::ElementsAre;

struct BodyEventTest : PhysicsFixture
{
    /// Notes "+name" and "-name" as its overlaps begin and end.
    void Watch(BodyComponent& body, const std::string& name)
    {
        body.OnBeginOverlap().Add(body, [this, name](BodyComponent&) { log.push_back("+" + name); });
        body.OnEndOverlap().Add(body, [this, name](BodyComponent&) { log.push_back("-" + name); });
    }

    std::vector<std::string> log;
};

TEST_F(BodyEventTest, BothSidesHearAHitThoughTheFirstDestroysItself)
{
    BodyComponent& bullet = Spawn(BodyMotion::Dynamic, {0, 2, 0});
    BodyComponent& floor = SpawnFloor();
    Run();
    bullet.OnHit().Add(bullet, [&](const BodyHit& hit) {
        log.emplace_back("bullet");
        EXPECT_EQ(&hit.other, &floor);
        EXPECT_THAT(hit.normal, IsNear(Up, 1e-3F));
        bullet.GetOwner().Destroy();
    });
    floor.OnHit().Add(floor, [&](const BodyHit& hit) {
        log.emplace_back("floor");
        EXPECT_TRUE(hit.otherActor.IsDestroyed());
        EXPECT_THAT(hit.normal, IsNear(-Up, 1e-3F));
        EXPECT_GT(hit.speed, 4);
    });
    Run(60);
    EXPECT_THAT(log, ElementsAre("bullet", "floor"));
}

TEST_F(BodyEventTest, ACallbackMayDestroyAndReplaceBodiesThatStillHaveEvents)
{
    BodyComponent& floor = SpawnFloor();
    const Handle<BodyComponent> crates[] = {Spawn(BodyMotion::Dynamic, {0, 2, 0}),
                                            Spawn(BodyMotion::Dynamic, {3, 2, 0})};
    floor.OnHit().Add(floor, [&](const BodyHit&) {
        log.emplace_back("hit");
        for (const Handle<BodyComponent>& crate : crates)
            crate->GetOwner().Destroy();
        Spawn(BodyMotion::Static, {3, 5, 0});
        EXPECT_NE(Probe(3), &floor);
    });
    Run(60);
    EXPECT_THAT(log, ElementsAre("hit"));
}

TEST_F(BodyEventTest, ATeleportOutOfATriggerGivesOneEndAndNothingElse)
{
    SpawnFloor();
    BodyComponent& trigger = SpawnTrigger({0, 0.5F, 0});
    BodyComponent& body = Spawn(BodyMotion::Dynamic, {0, 2, 0});
    Watch(trigger, "trigger");
    Watch(body, "body");
    Run(120);
    body.SetMass(3);
    Run(5);
    EXPECT_THAT(trigger.GetOverlaps(), ElementsAre(&body));
    body.GetOwner().SetLocation({9, 0.5F, 0});
    Run(60);
    EXPECT_THAT(log, ElementsAre("+trigger", "+body", "-trigger", "-body"));
    EXPECT_TRUE(trigger.GetOverlaps().empty());
}

TEST_F(BodyEventTest, ATeleportTouchesNothingOnItsWayWheneverItComes)
{
    scene.SetGravity({});
    float lane = 0;
    for (const BodyMotion motion : {BodyMotion::Kinematic, BodyMotion::Dynamic})
    {
        for (const bool isDuringStep : {false, true})
        {
            lane += 10;
            Watch(SpawnTrigger({0, 0, lane}), "start");
            Watch(SpawnTrigger({1.5F, 0, lane}), "between");
            Spawn(BodyMotion::Static, {1.5F, 0, lane});
            BodyComponent& body = Spawn(motion, {0, 0, lane});
            Watch(body, "body");
            body.OnHit().Add(body, [this](const BodyHit&) { log.emplace_back("hit"); });
            Run(5);
            EXPECT_THAT(std::exchange(log, {}), ElementsAre("+start", "+body"));

            driver.BeginFrame(World::FixedStepSeconds);
            driver.RunFixedSteps(false);
            if (isDuringStep)
                driver.KickPhysics();
            body.Teleport({3, 0, lane}, {1, 0, 0, 0});
            driver.KickPhysics();
            driver.JoinPhysics();
            Run(30);
            EXPECT_THAT(std::exchange(log, {}), ElementsAre("-start", "-body")) << "in lane " << lane;
            EXPECT_THAT(body.GetWorldLocation(), IsNear(Vec3(3, 0, lane), 1e-4F));
        }
    }
}

TEST_F(BodyEventTest, ThePawnSeesACoinThatDestroysItselfWhicheverIsOlder)
{
    for (const bool isCoinOlder : {true, false})
    {
        const Vec3 place(isCoinOlder ? 0 : 10, 0, 0);
        BodyComponent& older = Spawn(BodyMotion::Kinematic, place);
        BodyComponent& newer = Spawn(BodyMotion::Kinematic, place);
        BodyComponent& coin = isCoinOlder ? older : newer;
        BodyComponent& pawn = isCoinOlder ? newer : older;
        coin.SetTrigger(true);
        coin.OnBeginOverlap().Add(coin, [&](BodyComponent&) { coin.GetOwner().Destroy(); });
        Watch(pawn, "pawn");
        Run(3);
        EXPECT_THAT(std::exchange(log, {}), ElementsAre("+pawn", "-pawn"));
        EXPECT_TRUE(pawn.GetOverlaps().empty());
    }
}

TEST_F(BodyEventTest, ATriggerThatDestroysWhatEntersStillHearsItLeave)
{
    BodyComponent& pit = SpawnTrigger({});
    Watch(pit, "pit");
    pit.OnBeginOverlap().Add(pit, [](BodyComponent& other) { other.GetOwner().Destroy(); });
    Watch(Spawn(BodyMotion::Dynamic, {0, 2, 0}), "victim");
    Run(60);
    EXPECT_THAT(log, ElementsAre("+pit", "-pit"));
}

TEST_F(BodyEventTest, DeactivatingEndsOverlapsAtOnceAndActivatingBeginsThemAgain)
{
    BodyComponent& trigger = SpawnTrigger({});
    BodyComponent& body = Spawn(BodyMotion::Kinematic, {});
    Watch(trigger, "trigger");
    Run();
    body.SetActive(false);
    EXPECT_THAT(log, ElementsAre("+trigger", "-trigger"));
    body.SetActive(true);
    Run(3);
    driver.End(EndPlayReason::Quit);
    EXPECT_THAT(log, ElementsAre("+trigger", "-trigger", "+trigger"));
}
}
}

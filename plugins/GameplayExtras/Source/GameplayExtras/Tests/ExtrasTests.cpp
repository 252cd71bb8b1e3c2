#include "TestSupport.h"

#include <lantern/engine/Application.h>
#include <lantern/extras/HealthComponent.h>
#include <lantern/extras/KillVolume.h>
#include <lantern/extras/MovingPlatform.h>
#include <lantern/extras/Pickup.h>

namespace lantern::test
{
/// The plugin's own map, in a project that only enables it.
struct Showcase : testing::Test
{
    Scratch folder;
    std::unique_ptr<Application> application =
        Must(Application::Start({.project = folder.Write("P.lproj", R"({"Name": "P", "Plugins": ["GameplayExtras"]})"),
                                 .url = "/GameplayExtras/Maps/Showcase",
                                 .isHeadless = true}));
    World& world = *application->GetEngine().GetWorld();

    void Play(float seconds) const
    {
        for (long frame = std::lround(seconds * 60); frame > 0; --frame)
            application->RunFrame(1.0F / 60);
    }

    /// A box that falls from there.
    Pawn& Drop(const Vec3& location, bool hasHealth = true)
    {
        Pawn& pawn = *world.SpawnActor<Pawn>();
        pawn.AddComponent<BodyComponent>("Body", [&](BodyComponent& body) {
            body.SetMotion(BodyMotion::Dynamic);
            body.SetRelativeLocation(location);
        });
        if (hasHealth)
            pawn.AddComponent<HealthComponent>("Health");
        return pawn;
    }
};

TEST_F(Showcase, HealthStaysInRangeAndDeathComesOnce)
{
    Pawn& pawn = Drop(Up);
    HealthComponent& health = *pawn.FindComponent<HealthComponent>();
    int deaths = 0;
    health.onDied.Add(pawn, [&](const Damage& damage) { deaths += damage.causer == &pawn ? 1 : 100; });
    EXPECT_EQ(ApplyDamage(pawn, -5) + ApplyDamage(pawn, NAN) + health.Heal(5), 0);
    EXPECT_EQ(ApplyDamage(pawn, 30), 30);
    EXPECT_EQ(health.Heal(1000), 30);
    health.isInvulnerable = true;
    EXPECT_EQ(ApplyDamage(pawn, 30), 0);
    health.isInvulnerable = false;

    health.onDamaged.Add(pawn, [&](const Damage&) { ApplyDamage(pawn, 40, &pawn); });
    ApplyDamage(pawn, 1, &pawn);
    EXPECT_EQ(deaths, 1);
    EXPECT_EQ(health.GetHealth() + health.Heal(10), 0);
    health.Revive();
    EXPECT_EQ(health.GetHealth(), 100);
}

TEST_F(Showcase, AHealthPickupWaitsUntilItIsNeededAndThenComesBack)
{
    auto& pickup = *Cast<HealthPickup>(world.FindActor("Medicine"));
    Pawn& pawn = Drop(pickup.GetLocation());
    Play(1);
    EXPECT_TRUE(pickup.IsAvailable());
    ApplyDamage(pawn, 80);
    Play(9);
    EXPECT_FALSE(pickup.IsAvailable() || pickup.GetMesh().IsVisible());
    EXPECT_EQ(pawn.FindComponent<HealthComponent>()->GetHealth(), 70);
    const Handle<Pickup> handle = pickup;
    Play(1.1F);
    EXPECT_EQ(pawn.FindComponent<HealthComponent>()->GetHealth(), 100);
    pickup.respawnSeconds = 0;
    ApplyDamage(pawn, 1);
    Play(0.1F);
    EXPECT_FALSE(handle);
}

TEST_F(Showcase, APlatformCarriesItsLoadThereAndBack)
{
    const auto& platform = *Cast<MovingPlatform>(world.FindActor("Ferry"));
    const Vec3 start = platform.GetLocation();
    const Actor& load = *world.FindActor("Cargo");
    Play(4.5F);
    EXPECT_THAT(platform.GetLocation(), IsAt(start + platform.travel));
    EXPECT_NEAR(load.GetLocation().x, platform.GetLocation().x, 0.1);
    EXPECT_GT(load.GetLocation().y, platform.GetLocation().y);
    Play(4 + 8 * 10);
    EXPECT_THAT(platform.GetLocation(), IsAt(start));
}

TEST_F(Showcase, AKillVolumeKillsDestroysOrOnlyHurts)
{
    const Handle<Pawn> mortal = Drop({40, 0, 0});
    const Handle<Pawn> thing = Drop({45, 0, 0}, false);
    const Handle<Pawn> bather = Drop(world.FindActor("Lava")->GetLocation() + Up * 0.5F);
    Play(2);
    EXPECT_TRUE(mortal->FindComponent<HealthComponent>()->IsDead());
    EXPECT_FALSE(thing);
    EXPECT_NEAR(bather->FindComponent<HealthComponent>()->GetHealth(), 50, 2);
}
}

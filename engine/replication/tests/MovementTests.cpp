#include "Outing.h"

namespace lantern::test
{
namespace
{
float MeasureDegrees(const Quat& first, const Quat& second)
{
    const Quat between = glm::conjugate(first) * second;
    return glm::degrees(2 * std::asin(std::min(glm::length(Vec3(between.x, between.y, between.z)), 1.0F)));
}
}

TEST(Movement, AnyPlaceArrivesToACentimetreAndADegree)
{
    Outing outing("Empty");
    const TestGame& client = outing.Join();
    Random random(2);
    const auto draw = [&](float reach) { return (static_cast<float>(random.Below(20001)) / 10000 - 1) * reach; };
    std::vector<Crate*> crates;
    for (int serial = 1; serial <= 100; ++serial)
        crates.emplace_back(&outing.Add(serial))->SetNet({.relevancy = Relevancy::Everyone});
    for (const float reach : {20000.0F, 5.0F, 5.2F, 0.02F, 300.0F})
    {
        for (Crate* crate : crates)
            crate->SetTransform({crate->GetLocation() + Vec3(draw(reach), draw(reach), draw(reach)),
                                 RotationFromDegrees(crate->serial % 2 == 0 ? Vec3(0, draw(180), 0)
                                                                            : Vec3(draw(90), draw(180), draw(180)))});
        outing.Play(0.5);
        for (const Crate* crate : crates)
        {
            const Crate& copy = *FindCrate(client, crate->serial);
            ASSERT_LT(glm::distance(copy.GetLocation(), crate->GetLocation()), 0.01F);
            ASSERT_LT(MeasureDegrees(copy.GetRotation(), crate->GetRotation()), 1);
        }
    }
}

TEST(Movement, IsSmoothOverAPoorLink)
{
    Outing outing("Empty", PoorLink);
    const TestGame& client = outing.Join();
    Crate& crate = outing.Add(1);
    outing.Play(2);
    const Crate& copy = *FindCrate(client, 1);
    int uneven = 0;
    for (int frame = 0; frame < 600; ++frame)
    {
        const float before = copy.GetLocation().x;
        crate.SetLocation({static_cast<float>(frame) * 0.1F, 0, 0});
        outing.Step();
        const float step = copy.GetLocation().x - before;
        ASSERT_GE(step, 0);
        uneven += frame > 30 && std::abs(step - 0.1F) > 0.02F ? 1 : 0;
    }
    EXPECT_LT(uneven, 12);
    EXPECT_NEAR(crate.GetLocation().x - copy.GetLocation().x, 6 * 0.19, 0.3) << "Half the round trip, and the delay";
}

TEST(Movement, ABodyFollowsTheServersAndWakesWithIt)
{
    Outing outing("Empty");
    const TestGame& client = outing.Join();
    auto& body = *outing.server.Spawn<Boulder>().FindComponent<BodyComponent>();
    body.SetGravityFactor(0);
    outing.Play(2);
    const Boulder& copy = *client.GetWorld().FindActor<Boulder>();
    EXPECT_THAT(copy.GetLocation(), IsAt(Vec3(0))) << "Its own gravity has no say";
    body.SetVelocity({2, 0, 0});
    outing.Play(2);
    EXPECT_NEAR(copy.GetLocation().x, body.GetWorldLocation().x - 0.25, 0.1);
}

TEST(Movement, WhatIsAttachedRidesAlongAndLeavesWithItsCarrier)
{
    Outing outing("Empty", PoorLink);
    const TestGame& client = outing.Join();
    Crate& cart = outing.Add(1, {20, 0, 0});
    Crate& load = outing.Add(2, {20, 1, 0});
    outing.Play(1);
    Must(load.AttachTo(cart, SceneComponent::Keep::WorldTransform));
    cart.SetLocation({25, 0, 0});
    outing.Play(2);
    EXPECT_EQ(FindCrate(client, 2)->GetAttachParent(), FindCrate(client, 1));
    EXPECT_THAT(FindCrate(client, 2)->GetLocation(), IsAt(Vec3(25, 1, 0)));
    cart.SetLocation({900, 0, 0});
    outing.Play(2);
    EXPECT_FALSE(FindCrate(client, 1) || FindCrate(client, 2));
}

TEST(Movement, AClientSteersItsPawnAndTheServerCanAimIt)
{
    Outing outing("Camp", PoorLink);
    const TestGame& client = outing.Join();
    outing.Play(1);
    const PlayerController& own = outing.GetOwn(client);
    EXPECT_NEAR(RotationToDegrees(client.GetController().GetControlRotation()).y, 90, 0.01)
        << "As the start spot faces";
    client.GetController().Turn(-60, 0);
    client.GetPawn().SetMoveInput({1, 0, 0});
    outing.Play(2);
    client.GetPawn().SetMoveInput(Vec3(0));
    outing.Play(1);
    EXPECT_NEAR(own.GetPawn()->GetLocation().x, 10, 0.5);
    EXPECT_NEAR(client.GetPawn().GetLocation().x, own.GetPawn()->GetLocation().x, 0.01);
    EXPECT_NEAR(RotationToDegrees(own.GetControlRotation()).y, 30, 0.01);
}

TEST(Relevancy, HoldsWithinTheDistanceAndNotHalfAsFarAgain)
{
    Outing outing("Empty");
    const TestGame& client = outing.Join();
    Random random(4);
    const auto drawPlace = [&] {
        return Vec3(static_cast<float>(random.Below(400)) - 200, 0, static_cast<float>(random.Below(400)) - 200);
    };
    std::vector<Crate*> crates;
    for (int serial = 1; serial <= 200; ++serial)
        crates.emplace_back(&outing.Add(serial, drawPlace()))->SetNet({.distance = serial % 2 == 0 ? 40.0F : 110.0F});
    Pawn& pawn = *outing.GetOwn(client).GetPawn();
    for (int round = 0; round < 30; ++round)
    {
        pawn.SetLocation(round % 3 == 0 ? drawPlace() : pawn.GetLocation() + drawPlace() / 20.0F);
        for (int moved = 0; moved < 20; ++moved)
            crates[random.Below(200)]->SetLocation(drawPlace());
        outing.Play(0.2);
        for (const Crate* crate : crates)
        {
            const float share = glm::distance(crate->GetLocation(), pawn.GetLocation()) / crate->GetNet().distance;
            if (share <= 1 || share >= 1.6F)
                ASSERT_EQ(FindCrate(client, crate->serial) != nullptr, share <= 1) << share;
        }
    }
}

TEST(Budget, IsKeptAndSharedByPriorityAndNothingStarves)
{
    Outing outing("Empty");
    outing.server.Execute("Net.BytesPerSecond 12000");
    const TestGame& client = outing.Join();
    std::vector<Crate*> crates;
    for (int serial = 1; serial <= 200; ++serial)
        crates.emplace_back(&outing.Add(serial))->SetNet({.priority = serial <= 10 ? 5.0F : 1.0F});
    outing.Play(5);
    std::size_t bytes = 0;
    outing.GetLink().tap = [&](const net::Address& from, const net::Address&, std::vector<std::uint8_t>& datagram) {
        bytes += from.port == outing.server.GetGameInstance().GetPort() ? datagram.size() + 28 : 0;
        return true;
    };
    for (int frame = 0; frame < 300; ++frame, outing.Step())
        for (Crate* crate : crates)
            ++crate->count;
    outing.GetLink().tap = nullptr;
    EXPECT_NEAR(static_cast<double>(bytes) / 5, 12000, 1200);
    const std::size_t humble = FindCrate(client, 200)->shown.size();
    EXPECT_GT(humble, 10U);
    EXPECT_GT(FindCrate(client, 1)->shown.size(), humble * 3);
}

TEST(Budget, AWorldWithMoreForEveryoneThanAQueueHoldsIsJoined)
{
    for (const int bytesPerSecond : {500'000, 1'000'000'000})
    {
        Outing outing("Empty");
        outing.server.Execute(Format("Net.BytesPerSecond {}", bytesPerSecond));
        for (int serial = 1; serial <= 80; ++serial)
        {
            outing.server.Spawn<Ledger>().text = std::string(60'000, 'x');
            Crate& crate = outing.Add(serial);
            crate.SetNet({.relevancy = Relevancy::Everyone});
            crate.cargo.Edit().label.assign(60'000, 'x');
        }
        const TestGame& client = outing.AddClient();
        outing.Play(2);
        EXPECT_EQ(client.GetGameInstance<Diary>().readyCount, 1) << "Play does not wait for all of it";
        outing.Play(25);
        ASSERT_TRUE(IsStillIn(client));
        EXPECT_EQ(client.GetWorld().FindActors<Ledger>().size(), 80U);
        EXPECT_EQ(client.GetWorld().FindActors<Crate>().size(), 80U);
    }
}
}

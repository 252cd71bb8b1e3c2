#include "Outing.h"

namespace lantern::test
{
namespace
{
// All that should be the same on every side.
std::map<int, std::string> DescribeCrates(const TestGame& game)
{
    const auto getSerial = [](const Actor* actor) { return Cast<Crate>(actor) ? Cast<Crate>(actor)->serial.Get() : 0; };
    std::map<int, std::string> all;
    game.GetWorld().ForEach<Crate>([&](const Crate& crate) {
        const Vec3 at = glm::round(crate.GetRoot()->GetRelativeLocation() * 100.0F) + 0.0F;
        const auto* gauge = crate.FindComponent<Gauge>();
        all[crate.serial] =
            Format("{} {} {} {} {} {} ({} {} {})", crate.count, crate.shown.back(), crate.numbers->size(),
                   getSerial(crate.friendOf.Get().Get()), gauge ? gauge->level.Get() : -1,
                   getSerial(crate.GetAttachParent()), at.x, at.y, at.z);
    });
    return all;
}

void Churn(Outing& outing, Random& random, int& lastSerial)
{
    const std::vector<Crate*> crates = outing.server.GetWorld().FindActors<Crate>();
    const auto pick = [&]() -> Crate& { return *crates[random.Below(static_cast<std::uint32_t>(crates.size()))]; };
    const auto deed = random.Below(12);
    if (crates.size() < 12 || deed == 0)
    {
        outing.Add(++lastSerial).SetNet({.relevancy = Relevancy::Everyone});
        return;
    }
    Crate& crate = pick();
    auto* gauge = crate.FindComponent<Gauge>();
    if (deed == 1 && crate.serial > 4 && crate.GetAttachedActors().empty())
        crate.Destroy();
    else if (deed == 2)
        crate.friendOf = pick();
    else if (deed == 3)
        crate.numbers.Edit().resize(random.Below(8) == 0 ? random.Below(1500) : random.Below(20));
    else if (deed == 4)
        gauge ? gauge->Destroy() : static_cast<void>(crate.AddComponent<Gauge>("Gauge"));
    else if (deed == 5 && gauge)
        ++gauge->level;
    else if (deed == 6 && random.Below(4) == 0)
        random.Below(2) == 0 ? crate.Detach(SceneComponent::Keep::RelativeTransform)
                             : static_cast<void>(crate.AttachTo(pick()));
    else if (deed < 9)
        ++crate.count;
    else
        crate.GetRoot()->SetRelativeLocation(crate.GetRoot()->GetRelativeLocation() +
                                             Vec3(static_cast<float>(random.Below(7)) - 3, 0, 0.25F));
}

void Soak(const net::LinkConditions& link, std::uint64_t seed, double settleSeconds)
{
    SCOPED_TRACE(seed);
    Outing outing("Empty", link, seed);
    outing.server.Execute("Net.LoginSeconds 60");
    std::vector<TestGame*> clients;
    for (int serial = 1; serial <= 4; ++serial)
    {
        clients.push_back(&outing.Join());
        outing.Add(serial, {}, &outing.GetOwn(*clients.back())).SetNet({.relevancy = Relevancy::Everyone});
    }
    ASSERT_TRUE(outing.PlayUntil(
        [&] { return std::ranges::all_of(clients, [](const TestGame* each) { return FindCrate(*each, 4); }); }));

    Random random(seed);
    int lastSerial = 4;
    std::vector<int> numbers;
    std::vector<std::string> shouts;
    for (int frame = 0; frame < 600; ++frame, outing.Step())
    {
        for (int deed = 0; deed < 3; ++deed)
            Churn(outing, random, lastSerial);
        if (frame % 5 != 0)
            continue;
        FindCrate(outing.server, 1)->Shout(frame);
        for (int serial = 1; serial <= 4; ++serial)
            FindCrate(*clients[serial - 1], serial)->Ask(frame);
        numbers.push_back(frame);
        shouts.push_back(Format("Shout {}", frame));
    }
    outing.Play(settleSeconds);

    for (int serial = 1; serial <= 4; ++serial)
    {
        std::vector<std::string> heard = TakeDiary(*clients[serial - 1]);
        std::erase_if(heard, [](const std::string& note) { return !note.starts_with("Shout"); });
        ASSERT_EQ(heard, shouts);
        ASSERT_EQ(FindCrate(outing.server, serial)->asked, numbers);
        ASSERT_THAT(DescribeCrates(*clients[serial - 1]), testing::ContainerEq(DescribeCrates(outing.server)));
    }
}
}

TEST(Soak, OverAPoorLinkCallsArriveOnceInOrderAndEveryClientEqualsTheServer)
{
    for (std::uint64_t seed = 1; seed <= 20; ++seed)
        ASSERT_NO_FATAL_FAILURE(Soak(PoorLink, seed, 3));
}

TEST(Soak, AndOverAnAwfulOne)
{
    for (std::uint64_t seed = 1; seed <= 3; ++seed)
        ASSERT_NO_FATAL_FAILURE(Soak(AwfulLink, seed, 40));
}
}

#include "WorldFixture.h"

namespace lantern::test
{
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Prerequisites : PlayingWorld
{
    /// Those that tick in a frame, in order. `inTick` runs in each.
    std::vector<const Object*> Order(FunctionRef<void(Object&)> inTick = [](Object&) {})
    {
        std::vector<const Object*> order;
        observer.onHook = [&](Object& object, std::string_view hook) {
            if (hook != "Tick" && hook != "Think")
                return;
            order.push_back(&object);
            inTick(object);
        };
        Frame();
        observer = {};
        return order;
    }

    /// The ticks that have left their class's loop, as "Name Stage".
    [[nodiscard]] std::vector<std::string> ListLoners() const
    {
        std::vector<std::string> loners;
        for (const ScheduledTick& tick : world->GetSchedule())
            if (tick.kind == ScheduledTick::Kind::Object)
                loners.push_back(Format("{} {}", tick.name, GetStageName(tick.stage)));
        return loners;
    }
};

TEST_F(Prerequisites, OnlyTheObjectThatHasOneIsPushedAndItReturnsWhenThatEnds)
{
    Link* pushed = world->SpawnActor<Link>();
    Link* other = world->SpawnActor<Link>();
    Leader* leader = world->SpawnActor<Leader>();
    Must(pushed->AddTickPrerequisite(*leader));
    EXPECT_THAT(Order(), ElementsAre(other, leader, pushed));
    EXPECT_THAT(ListLoners(), ElementsAre("Link.Tick PostPhysics"));

    pushed->RemoveTickPrerequisite(*leader);
    EXPECT_THAT(Order(), ElementsAre(pushed, other, leader));
    Must(pushed->AddTickPrerequisite(*leader));
    pushed->SetTickEnabled(false);
    EXPECT_THAT(Order(), ElementsAre(other, leader));
    pushed->SetTickEnabled(true);
    leader->Destroy();
    EXPECT_THAT(Order(), ElementsAre(pushed, other));
    EXPECT_THAT(ListLoners(), IsEmpty());
}

TEST_F(Prerequisites, OneThatTheClassesAlreadyMeetTakesNobodyOutOfTheirLoop)
{
    Link* link = world->SpawnActor<Link>();
    Leader* leader = world->SpawnActor<Leader>();
    Must(leader->AddTickPrerequisite(*link));
    EXPECT_THAT(Order(), ElementsAre(link, leader));
    EXPECT_THAT(ListLoners(), IsEmpty());
}

TEST_F(Prerequisites, AClassWaitsForTheObjectsThatLeftTheLoopThatItFollows)
{
    Watcher* watcher = world->SpawnActor<Watcher>();
    Link* link = world->SpawnActor<Link>();
    Leader* leader = world->SpawnActor<Leader>();
    Probe* probe = world->SpawnActor<Probe>();
    probe->part->SetTickEnabled(false);
    Must(probe->AddTickPrerequisite(*watcher));
    Must(link->AddTickPrerequisite(*leader));
    EXPECT_THAT(Order(), ElementsAre(leader, link, watcher, probe));
}

TEST_F(Prerequisites, ACycleIsRefusedByNameAndChangesNothing)
{
    Link* link = world->SpawnActor<Link>();
    Probe* probe = world->SpawnActor<Probe>();
    Watcher* watcher = world->SpawnActor<Watcher>();
    Must(link->AddTickPrerequisite(*probe->part));
    Must(probe->part->AddTickPrerequisite(*probe, {.own = "Tick"}));
    const std::vector<const Object*> order = Order();
    EXPECT_THAT(order, ElementsAre(probe, probe->part.Get(), link, watcher));
    EXPECT_THAT(Refusal(probe->AddTickPrerequisite(*link)),
                HasSubstr("cycle: Probe.Tick after Link.Tick after Probe.Part.Tick after Probe.Tick"));
    EXPECT_THAT(Refusal(probe->AddTickPrerequisite(*watcher)), HasSubstr("Probe.Tick after Watcher.Tick after Link"));
    EXPECT_THAT(Refusal(link->AddTickPrerequisite(*link)), HasSubstr("cycle: Link.Tick after Link.Tick"));
    EXPECT_EQ(Order(), order);
}

TEST_F(Prerequisites, ACycleThatALaterClassClosesIsLoggedOnceAndAllStillTick)
{
    Link* link = world->SpawnActor<Link>();
    Critic* critic = world->SpawnActor<Critic>();
    Must(link->AddTickPrerequisite(*critic));
    Watcher* watcher = world->SpawnActor<Watcher>();
    Complaints complaints;
    EXPECT_THAT(Order(), testing::UnorderedElementsAre(link, critic, watcher));
    EXPECT_THAT(std::exchange(complaints.text, ""), HasSubstr("cycle: Critic.Tick after Watcher.Tick after Link.Tick"));
    world->SpawnActor<Leader>();
    Frame();
    EXPECT_EQ(complaints.text, "");
}

TEST_F(Prerequisites, OtherMistakesAreErrorsToo)
{
    Link* link = world->SpawnActor<Link>();
    const Leader& leader = *world->SpawnActor<Leader>();
    BareWorld elsewhere;
    EXPECT_THAT(Refusal(link->AddTickPrerequisite(leader, {.own = "Tock"})), HasSubstr("Link has no tick named Tock"));
    EXPECT_THAT(Refusal(link->AddTickPrerequisite(leader, {.first = "Tock"})), HasSubstr("Leader has no tick named"));
    EXPECT_THAT(Refusal(link->AddTickPrerequisite(*world)), HasSubstr("no actor or component"));
    EXPECT_THAT(Refusal(link->AddTickPrerequisite(*elsewhere.world->SpawnActor<Link>())), HasSubstr("another world"));
}

TEST_F(Prerequisites, OneMayOrderTwoTicksOfOneObject)
{
    Part& part = world->SpawnActor<Actor>()->AddComponent<Part>("Part");
    part.SetTickEnabled(true);
    EXPECT_THAT(RecordFrame(), ElementsAre("Part.Extra", "Part.Tick"));
    Must(part.AddTickPrerequisite(part, {.own = "Extra", .first = "Tick"}));
    EXPECT_THAT(RecordFrame(), ElementsAre("Part.Tick", "Part.Extra"));
}

TEST_F(Prerequisites, AConstructorMaySetThemAndIntervals)
{
    world->SpawnActor<Rig>();
    EXPECT_THAT(Record([&] {
                    Frame(0.25F);
                    Frame(0.25F);
                }),
                ElementsAre("Rig.Tick", "Rig.Tick", "Part.Tick"));
}

TEST_F(Prerequisites, AfterInStagePushesOnlyThoseWithALeader)
{
    Shadow* led = world->SpawnActor<Shadow>();
    Shadow* free = world->SpawnActor<Shadow>();
    Leader* leader = world->SpawnActor<Leader>();
    Schemer* schemer = world->SpawnActor<Schemer>();
    EXPECT_THAT(Order(), ElementsAre(schemer, led, free, leader));
    Must(led->SetTickLeader(leader));
    Must(free->SetTickLeader(schemer));
    led->RemoveTickPrerequisite(*leader);
    EXPECT_THAT(Order(), ElementsAre(schemer, free, leader, led));
    EXPECT_THAT(ListLoners(), ElementsAre("Shadow.Tick PostPhysics"));
    Must(led->SetTickLeader(nullptr));
    EXPECT_THAT(Order(), ElementsAre(schemer, led, free, leader));
}

TEST_F(Prerequisites, AClassThatArrivesInMidFrameDoublesNoTick)
{
    Follower* follower = world->SpawnActor<Follower>();
    Leader* leader = nullptr;
    const std::vector<const Object*> order =
        Order([&](Object&) { leader = leader ? leader : world->SpawnActor<Leader>(); });
    EXPECT_THAT(order, ElementsAre(follower, leader));
    EXPECT_THAT(Order(), ElementsAre(leader, follower));
}

TEST_F(Prerequisites, AChainMayBeOfAnyLength)
{
    std::vector<const Object*> expected;
    Link* previous = nullptr;
    for (int made = 0; made < 50'000; ++made)
    {
        Link* link = world->SpawnActor<Link>();
        if (previous)
            Must(previous->AddTickPrerequisite(*link));
        expected.push_back(previous = link);
    }
    std::ranges::reverse(expected);
    EXPECT_TRUE(Order() == expected);
}

TEST_F(Prerequisites, AllHoldAndEachTicksOnceWhateverTheTicksDo)
{
    const std::array<const Class*, 5> classes{&ClassOf<Link>(), &ClassOf<Leader>(), &ClassOf<Follower>(),
                                              &ClassOf<Watcher>(), &ClassOf<Shadow>()};
    Random random(4);
    std::vector<Handle<Actor>> actors(40);
    for (std::size_t index = 0; index < actors.size(); ++index)
        actors[index] = world->SpawnActor<Actor>(*classes[index % 5]);
    using Pair = std::pair<Handle<Actor>, Handle<Actor>>;
    std::vector<Pair> links;
    int refused = 0;
    const auto meddle = [&](Object&) {
        Handle<Actor>& actor = actors[random.Below(40)];
        const Handle<Actor> first = actors[random.Below(40)];
        const std::uint32_t choice = random.Below(30);
        if (choice < 6 && actor->AddTickPrerequisite(*first))
            links.emplace_back(actor, first);
        else if (choice < 6)
            ++refused;
        else if (choice < 10)
        {
            actor->RemoveTickPrerequisite(*first);
            std::erase(links, Pair(actor, first));
        }
        else if (choice == 10)
            std::exchange(actor, world->SpawnActor<Actor>(*classes[random.Below(5)]))->Destroy();
    };

    const Complaints complaints;
    for (int frame = 0; frame < 300; ++frame)
    {
        std::erase_if(links, [](const Pair& link) { return !link.first || !link.second; });
        const std::vector<Pair> promised = links;
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the ticks change the list
        const std::vector<Handle<Actor>> present = actors;
        std::vector<Handle<Object>> order;
        Order([&](Object& object) {
            order.emplace_back(object);
            meddle(object);
        });
        const auto place = [&](const Handle<Actor>& actor) { return std::ranges::find(order, Handle<Object>(actor)); };
        for (const auto& [follower, first] : promised)
            ASSERT_TRUE(!follower || !first || place(first) < place(follower)) << "frame " << frame;
        for (const Handle<Actor>& actor : present)
        {
            ASSERT_TRUE(!actor || std::ranges::count(order, Handle<Object>(actor)) == 1) << "frame " << frame;
            for (const Handle<Actor>& other : present)
                if (actor && other && actor->IsA<Watcher>() && other->IsA<Link>())
                    ASSERT_TRUE(place(other) < place(actor)) << "frame " << frame;
        }
    }
    EXPECT_GT(refused, 100);
    EXPECT_GT(ListLoners().size(), 5);
    EXPECT_EQ(complaints.text, "");
}
}

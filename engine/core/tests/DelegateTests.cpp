#include <lantern/core/Delegate.h>

#include <gmock/gmock.h>

#include <optional>

namespace lantern
{
using testing::ElementsAre;

TEST(Delegate, ASubscriptionEndsWithItsOwner)
{
    Delegate<int> event;
    std::vector<int> heard;
    std::optional<Lifetime> owner(std::in_place);
    event.Add(*owner, [&](int value) { heard.push_back(value); });
    event.Broadcast(1);
    owner.reset();
    // The new owner reuses the old one's slot, and must not revive its subscription.
    const Lifetime successor;
    event.Broadcast(2);
    EXPECT_THAT(heard, ElementsAre(1));
    EXPECT_EQ(event.CountSubscribers(), 0);
}

TEST(Delegate, ACallbackThatThrowsIsStillFreed)
{
    const Lifetime owner;
    const auto held = std::make_shared<int>();
    {
        Delegate<> event;
        event.Add(owner, [held] { throw std::runtime_error("Refused"); });
        EXPECT_THROW(event.Broadcast(), std::runtime_error);
    }
    EXPECT_EQ(held.use_count(), 1);
}

TEST(Delegate, CallbacksMayChangeTheSubscribers)
{
    Delegate<> event;
    const Lifetime first;
    const Lifetime second;
    std::string order;
    event.Add(first, [&] {
        order += 'a';
        event.Remove(first);
        event.Remove(second);
        for (int more = 0; more < 20; ++more)
            event.Add(second, [&] { order += 'c'; });
    });
    event.Add(second, [&] { order += 'b'; });
    event.Broadcast();
    EXPECT_EQ(order, "a");
    event.Broadcast();
    EXPECT_EQ(order, "a" + std::string(20, 'c'));
}

TEST(Delegate, ACallbackMayDestroyTheDelegate)
{
    auto event = std::make_unique<Delegate<>>();
    const Lifetime owner;
    int calls = 0;
    for (int each = 0; each < 2; ++each)
        event->Add(owner, [&] {
            event.reset();
            ++calls;
        });
    event->Broadcast();
    EXPECT_EQ(calls, 1);
}

TEST(OneTimeEvent, ALateSubscriberIsCalledAtOnce)
{
    OneTimeEvent event;
    const Lifetime owner;
    std::string order;
    event.Add(owner, [&] { order += "early "; });
    EXPECT_EQ(order, "");
    event.Fire();
    event.Add(owner, [&] { order += "late"; });
    event.Fire();
    EXPECT_EQ(order, "early late");
}
}

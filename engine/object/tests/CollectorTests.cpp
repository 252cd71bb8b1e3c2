#include "TestObjects.h"
#include "TestSupport.h"

#include <lantern/core/Random.h>
#include <lantern/core/detail/ModuleRecord.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/object/GarbageCollector.h>
#include <lantern/object/ObjectEvents.h>
#include <lantern/object/ObjectHeap.h>

#include <set>

LN_DECLARE_MODULE_RECORD(ObjectTests);

namespace lantern::test
{
struct Collector : testing::Test
{
    Collector()
    {
        Must(classes.AddModule(*LanternModule_ObjectTests()));
        services.Set(&collector);
        root = &heap.emplace(services).Create<Node>();
    }

    [[nodiscard]] Node& Make() const { return NewObject<Node>(*root); }
    [[nodiscard]] std::size_t CountCollectable() const { return heap->CountObjects() - 1; }
    /// With no budget, a slice does the least that it can.
    void RunSmallestSlice() { collector.RunSlice(0, 0, 10); }
    void CollectAll()
    {
        collector.RequestFullCollection();
        RunSmallestSlice();
    }

    ClassRegistry classes;
    GarbageCollector collector;
    Services services;
    std::optional<ObjectHeap> heap;
    Node* root;
};

TEST_F(Collector, KeepsWhatPropertiesLeadToAndNothingElse)
{
    root->next = Make();
    root->next->list.emplace_back(Make());
    root->edges[3].further.emplace_back().to = Make();
    root->watched = Make();
    root->notReflected = Make();
    const Handle<Node> ring = Make();
    ring->next = Make();
    ring->next->next = ring;

    CollectAll();
    EXPECT_EQ(CountCollectable(), 3U);
    EXPECT_TRUE(root->next->list[0] && root->edges[3].further[0].to);
    EXPECT_FALSE(root->watched || root->notReflected || ring);
}

TEST_F(Collector, ARootHoldsUntilItIsRemovedOrItsOwnerGoes)
{
    const Handle<Node> first = Make();
    const Handle<Node> second = Make();
    std::optional<Lifetime> owner(std::in_place);
    collector.AddToRoot(*first, *owner);
    collector.AddToRoot(*second, *owner);
    collector.AddToRoot(*second, *root);
    CollectAll();
    EXPECT_TRUE(first && second);
    owner.reset();
    CollectAll();
    EXPECT_TRUE(!first && second);
    collector.RemoveFromRoot(*second, *root);
    CollectAll();
    EXPECT_FALSE(second);
}

TEST_F(Collector, AChainAMillionDeepIsKeptAndThenFreedInSlices)
{
    constexpr std::size_t Depth = 1'000'000;
    Node* last = root;
    for (std::size_t link = 0; link < Depth; ++link)
        last = (last->next = Make()).Get();
    last->next = root->next;
    CollectAll();
    EXPECT_EQ(CountCollectable(), Depth);

    root->next = nullptr;
    int slices = 0;
    for (collector.RequestCollection(); collector.IsCollecting(); ++slices)
        RunSmallestSlice();
    EXPECT_EQ(CountCollectable(), 0U);
    EXPECT_GT(slices, 1000);
}

TEST_F(Collector, StartsByItselfAfterItsIntervalAndAnnouncesEachEndOnce)
{
    ObjectEvents events;
    services.Set(&events);
    int ends = 0;
    events.onObjectDestroyed.Add(*root, [&](Object&) { ++ends; });
    const Handle<Node> garbage = Make();
    DestroyObject(Make());
    collector.RunSlice(9, 1, 10);
    EXPECT_TRUE(garbage);
    collector.RunSlice(2, 60, 10);
    EXPECT_FALSE(garbage);
    EXPECT_EQ(ends, 2);
}

TEST_F(Collector, AListenerMayDestroyTheObjectThatItHearsOf)
{
    ObjectEvents events;
    services.Set(&events);
    int ends = 0;
    events.onObjectDestroyed.Add(*root, [&](Object& object) {
        ++ends;
        DestroyObject(object);
    });
    const Handle<Node> node = Make();
    DestroyObject(*node.Get());
    EXPECT_FALSE(node);
    EXPECT_EQ(ends, 1);
}

TEST_F(Collector, AHeapMayGoAtAnyPointOfACollection)
{
    for (int slices = 0; slices < 20; ++slices)
    {
        std::optional<ObjectHeap> world(services);
        Node& actor = world->Create<Node>();
        for (int made = 0; made < 200; ++made)
            if (Node& node = NewObject<Node>(actor); made % 2 == 0)
                actor.list.emplace_back(node);
        root->next = NewObject<Node>(actor);
        collector.RequestCollection();
        for (int slice = 0; slice < slices; ++slice)
            RunSmallestSlice();
        world.reset();
        EXPECT_FALSE(root->next);
        CollectAll();
    }
}

TEST_F(Collector, WhateverTheGameDoesBetweenSlicesNothingReachableIsLost)
{
    Random random(5);
    // Ids are read without a Handle's help, which would tell the collector of them.
    const auto findReachable = [&] {
        std::set<const Node*> seen{root};
        std::vector<const Node*> open{root};
        const auto follow = [&](LifetimeId id) {
            if (id.index == 0)
                return;
            const detail::LifetimeSlot& slot = detail::GetLifetimeSlot(id.index);
            ASSERT_EQ(slot.generation, id.generation) << "a reachable object was freed";
            if (seen.insert(static_cast<const Node*>(slot.target)).second)
                open.push_back(static_cast<const Node*>(slot.target));
        };
        while (!open.empty())
        {
            const Node& node = *open.back();
            open.pop_back();
            follow(node.next.GetLifetime());
            for (const Handle<Object>& item : node.list)
                follow(item.GetLifetime());
            for (const auto& [key, edge] : node.edges)
                follow(edge.to.GetLifetime());
        }
        return seen.size() - 1;
    };
    const auto wander = [&]() -> Node& {
        Node* node = root;
        for (auto steps = 1 + random.Below(12); steps > 0; --steps)
        {
            const bool byList = !node->list.empty() && random.Below(4) != 0;
            Node* further = byList ? Cast<Node>(node->list[random.Below(node->list.size())].Get()) : node->next.Get();
            node = further ? further : node;
        }
        return *node;
    };
    for (int made = 0; made < 2000; ++made)
        (made < 20 ? *root : wander()).list.emplace_back(Make());

    int collections = 0;
    for (int slice = 0; slice < 6000; ++slice)
    {
        Node& from = wander();
        Node& to = wander();
        switch (random.Below(6))
        {
        case 0: std::swap(from.list, to.list); break;
        case 1: std::swap(from.next, to.next); break;
        case 2: std::swap(from.edges, to.edges); break;
        case 3: from.edges[static_cast<int>(random.Below(3))].to = std::exchange(to.next, Make()); break;
        case 4: from.list.emplace_back(Make()); break;
        default: from.next = to; break;
        }
        if (!collector.IsCollecting())
        {
            ASSERT_NO_FATAL_FAILURE(findReachable());
            collector.RequestCollection();
            ++collections;
        }
        RunSmallestSlice();
    }
    CollectAll();
    EXPECT_EQ(CountCollectable(), findReachable());
    EXPECT_GT(CountCollectable(), 500U);
    EXPECT_GT(collections, 20);
}
}

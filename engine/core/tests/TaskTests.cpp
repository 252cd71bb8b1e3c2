#include "TestSupport.h"

#include <lantern/core/FrameArena.h>
#include <lantern/core/MainThreadQueue.h>
#include <lantern/core/Name.h>
#include <lantern/core/Random.h>
#include <lantern/core/TaskPool.h>
#include <lantern/core/detail/Memory.h>

#include <mimalloc.h>

#include <latch>

namespace lantern::test
{
TEST(TaskPool, ANestedLoopCoversEachIndexOnceAtAnyWorkerCount)
{
    for (const int workers : {0, 1, 5})
    {
        TaskPool pool(workers);
        std::vector<std::atomic<int>> visits(std::size_t{30} * 101);
        pool.ParallelFor(30, 1, [&](std::size_t row, std::size_t) {
            pool.ParallelFor(101, 7, [&](std::size_t begin, std::size_t end) {
                for (; begin < end; ++begin)
                    ++visits[row * 101 + begin];
            });
        });
        EXPECT_TRUE(std::ranges::all_of(visits, [](const auto& count) { return count == 1; })) << workers;
    }
}

TEST(TaskPool, ALoopDoesNotWaitForABusyWorker)
{
    std::latch release(1);
    TaskPool pool(1);
    pool.Submit([&] { release.wait(); });
    std::atomic<int> batches = 0;
    pool.ParallelFor(8, 1, [&](std::size_t, std::size_t) { ++batches; });
    EXPECT_EQ(batches, 8);
    release.count_down();
}

TEST(MainThreadQueue, RunsInOrderAndDropsTheTasksOfTheDead)
{
    MainThreadQueue queue;
    const Lifetime owner;
    std::string order;
    {
        const Lifetime gone;
        TaskPool pool(1);
        pool.Submit([&] {
            queue.Post(owner.GetLifetime(), [&] {
                order += 'a';
                queue.Post(owner.GetLifetime(), [&] { order += 'c'; });
            });
            queue.Post(gone.GetLifetime(), [&] { order += 'x'; });
            queue.Post(owner.GetLifetime(), [&] { order += 'b'; });
        });
    }
    queue.RunPending();
    EXPECT_EQ(order, "ab");
    queue.RunPending();
    EXPECT_EQ(order, "abc");
}

TEST(Memory, OperatorNewIsMimallocAndIsCounted)
{
    if (detail::IsSanitized)
        GTEST_SKIP() << "Sanitizers bring their own allocator";
    const detail::AllocationCounter counter;
    const std::string text(1000, 'x');
    EXPECT_TRUE(mi_is_in_heap_region(text.data()));
    EXPECT_EQ(counter.GetCount(), 1);
}

TEST(FrameArena, TheSameFrameAgainAllocatesNothing)
{
    const auto frame = [] {
        detail::ResetFrameArena();
        FrameVector<int> numbers;
        for (int number = 0; number < 100000; ++number)
            numbers.push_back(number); // NOLINT(performance-inefficient-vector-operation): growing is the point
        EXPECT_EQ(numbers[54321], 54321);
        EXPECT_EQ(reinterpret_cast<std::uintptr_t>(AllocateForFrame(1, 256)) % 256, 0);
    };
    frame();
    frame();
    const detail::AllocationCounter counter;
    frame();
    EXPECT_EQ(counter.GetCount(), 0);
}

TEST(Name, IsItsTextWhereverThatLies)
{
    std::string buffer = "first";
    const Name first(buffer);
    buffer = "other";
    EXPECT_NE(Name(buffer), first);
    EXPECT_EQ(Name("first"), first);
    EXPECT_EQ(Name(""), Name());
    EXPECT_EQ(Format("{}", first), "first");
}

TEST(Math, DegreesAndRelativeTransformsComeBack)
{
    EXPECT_THAT(RotationFromDegrees({0, 90, 0}) * Forward, IsAt(-Right));
    EXPECT_THAT(RotationFromDegrees({90, 0, 0}) * Forward, IsAt(Up));
    Random random(3);
    const auto vector = [&](float low, float high) {
        return Vec3{random.Between(low, high), random.Between(low, high), random.Between(low, high)};
    };
    for (int round = 0; round < 500; ++round)
    {
        const Vec3 degrees = vector(-170, 170) * Vec3(0.45F, 1, 1);
        EXPECT_THAT(RotationToDegrees(RotationFromDegrees(degrees)), IsAt(degrees));
        const Vec3 direction = NormalizeOrZero(vector(-1, 1));
        EXPECT_THAT(LookRotation(direction) * Forward, IsAt(direction));
        const Transform parent{vector(-9, 9), RotationFromDegrees(degrees), vector(0.5F, 2)};
        const Transform child{vector(-9, 9)};
        EXPECT_THAT((parent * child).RelativeTo(parent).location, IsAt(child.location));
        EXPECT_THAT(Vec3(parent.ToMatrix() * Vec4(child.location, 1)), IsAt((parent * child).location));
    }
}
}

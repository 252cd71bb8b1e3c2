#pragma once

#include <lantern/core/detail/LifetimeTable.h>

#include <concepts>

namespace lantern
{
/// Tells whether something still exists. It may be kept and asked for ever, also after its engine has gone.
/// Its numbers differ from run to run: never sort or save by them.
struct LifetimeId
{
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    [[nodiscard]] bool IsAlive() const { return detail::ResolveLifetime(index, generation) != nullptr; }
    [[nodiscard]] LifetimeId GetLifetime() const { return *this; }
    bool operator==(const LifetimeId&) const = default;
};

/// Whatever can own a subscription, a console command or a queued task: every Object, a module, a Lifetime.
template <class T>
concept LifetimeOwner = requires(const T& owner) {
    { owner.GetLifetime() } -> std::same_as<LifetimeId>;
};

/// A member that lets a plain class own subscriptions, which end when it is destroyed.
class CORE_API Lifetime
{
public:
    Lifetime();
    ~Lifetime();
    Lifetime(const Lifetime&) = delete;
    Lifetime& operator=(const Lifetime&) = delete;

    [[nodiscard]] LifetimeId GetLifetime() const { return id_; }

private:
    LifetimeId id_;
};

namespace detail
{
/// Hands out lifetimes to one thread at a time, taking the process-wide table's lock once for many of them.
class CORE_API LifetimeAllocator
{
public:
    LifetimeAllocator() = default;
    ~LifetimeAllocator();
    LifetimeAllocator(const LifetimeAllocator&) = delete;
    LifetimeAllocator& operator=(const LifetimeAllocator&) = delete;

    LifetimeId Begin(void* target)
    {
        if (free_.empty()) [[unlikely]]
            Refill();
        const std::uint32_t index = free_.back();
        free_.pop_back();
        LifetimeSlot& slot = GetLifetimeSlot(index);
        slot.target = target;
        return {index, slot.generation.load(std::memory_order_relaxed)};
    }

    [[gnu::always_inline]] void End(LifetimeId id)
    {
        const std::uint32_t next = id.generation + 1;
        LifetimeSlot& slot = GetLifetimeSlot(id.index);
        slot.generation.store(next, std::memory_order_relaxed);
        slot.collection.store(0, std::memory_order_relaxed);
        // A slot that has used up its generations retires, so that an old id can never come back to life.
        if (next != UINT32_MAX) [[likely]]
            free_.push_back(id.index);
    }

private:
    void Refill();

    std::vector<std::uint32_t> free_;
};
}
}

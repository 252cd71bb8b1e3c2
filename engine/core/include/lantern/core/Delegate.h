#pragma once

#include <lantern/core/Lifetime.h>

#include <memory>
#include <utility>

namespace lantern
{
namespace detail
{
/// The part of a Delegate that does not depend on its arguments, compiled once.
class CORE_API Subscribers
{
public:
    struct Subscriber
    {
        virtual ~Subscriber() = default;
        LifetimeId owner;
    };

    Subscribers() = default;
    ~Subscribers();
    Subscribers(const Subscribers&) = delete;
    Subscribers& operator=(const Subscribers&) = delete;

    void Add(LifetimeId owner, std::unique_ptr<Subscriber> subscriber);
    void Remove(LifetimeId owner);
    [[nodiscard]] std::size_t Count() const;
    [[nodiscard]] bool WasEverUsed() const { return list_ != nullptr; }
    void Call(void (*call)(Subscriber&, void*), void* arguments);

private:
    struct List;
    List* list_ = nullptr;
};
}

/// An event with any number of subscribers, called in the order that they came. Game thread only.
/// A subscription ends with its owner. A callback may subscribe, unsubscribe, broadcast or destroy the delegate.
template <class... Args>
class Delegate
{
public:
    /// Calls a function or lambda for as long as `owner` lives.
    template <LifetimeOwner Owner, std::invocable<Args...> Callback>
    void Add(const Owner& owner, Callback callback)
    {
        subscribers_.Add(owner.GetLifetime(), std::make_unique<Holder<Callback>>(std::move(callback)));
    }

    /// Calls a member function of `owner` for as long as it lives.
    template <LifetimeOwner Owner, class Method>
        requires std::is_member_function_pointer_v<Method>
    void Add(Owner& owner, Method method)
    {
        Add(owner, [&owner, method](Args... arguments) { (owner.*method)(arguments...); });
    }

    template <LifetimeOwner Owner>
    void Remove(const Owner& owner)
    {
        subscribers_.Remove(owner.GetLifetime());
    }

    [[nodiscard]] std::size_t CountSubscribers() const { return subscribers_.Count(); }

    /// Those who subscribe during a broadcast hear only the next one.
    void Broadcast(Args... arguments)
    {
        if (!subscribers_.WasEverUsed())
            return;
        auto call = [&](detail::Subscribers::Subscriber& each) { static_cast<Callable&>(each).Call(arguments...); };
        subscribers_.Call([](auto& each, void* erased) { (*static_cast<decltype(call)*>(erased))(each); }, &call);
    }

private:
    struct Callable : detail::Subscribers::Subscriber
    {
        virtual void Call(Args... arguments) = 0;
    };

    template <class Callback>
    struct Holder final : Callable
    {
        explicit Holder(Callback held) : callback(std::move(held)) {}
        void Call(Args... arguments) override { callback(arguments...); }
        Callback callback;
    };

    detail::Subscribers subscribers_;
};

/// An event that happens once. Whoever subscribes after it is called at once.
class OneTimeEvent
{
public:
    template <LifetimeOwner Owner, std::invocable<> Callback>
    void Add(const Owner& owner, Callback callback)
    {
        if (hasFired_)
            callback();
        else
            waiting_.Add(owner, std::move(callback));
    }

    void Fire()
    {
        if (!std::exchange(hasFired_, true))
            waiting_.Broadcast();
    }

    [[nodiscard]] bool HasFired() const { return hasFired_; }

private:
    Delegate<> waiting_;
    bool hasFired_ = false;
};
}

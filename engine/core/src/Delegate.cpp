#include <lantern/core/Delegate.h>

#include <algorithm>
#include <vector>

namespace lantern::detail
{
struct Subscribers::List
{
    void DropEnded()
    {
        if (broadcasts == 0)
            std::erase_if(subscribers, [](const auto& each) { return !each->owner.IsAlive(); });
    }

    std::vector<std::unique_ptr<Subscriber>> subscribers;
    int broadcasts = 0;
    bool isOrphaned = false; ///< The delegate was destroyed by one of its own callbacks.
};

Subscribers::~Subscribers()
{
    if (list_ && list_->broadcasts > 0)
        list_->isOrphaned = true;
    else
        delete list_;
}

void Subscribers::Add(LifetimeId owner, std::unique_ptr<Subscriber> subscriber)
{
    if (!list_)
        list_ = new List;
    // Before the list grows, so that an event that never fires still forgets the dead.
    auto& subscribers = list_->subscribers;
    if (subscribers.size() == subscribers.capacity())
    {
        list_->DropEnded();
        subscribers.reserve(subscribers.size() * 2);
    }
    subscriber->owner = owner;
    subscribers.push_back(std::move(subscriber));
}

void Subscribers::Remove(LifetimeId owner)
{
    if (!list_)
        return;
    for (const auto& each : list_->subscribers)
        if (each->owner == owner)
            each->owner = {};
    list_->DropEnded();
}

std::size_t Subscribers::Count() const
{
    if (!list_)
        return 0;
    return std::ranges::count_if(list_->subscribers, [](const auto& each) { return each->owner.IsAlive(); });
}

void Subscribers::Call(void (*call)(Subscriber&, void*), void* arguments)
{
    // A callback may throw.
    const auto finish = [](List* ended) {
        if (--ended->broadcasts == 0 && ended->isOrphaned)
            delete ended;
        else
            ended->DropEnded();
    };
    const std::unique_ptr<List, decltype(finish)> list(list_);
    ++list->broadcasts;
    const std::size_t count = list->subscribers.size();
    for (std::size_t index = 0; index < count && !list->isOrphaned; ++index)
        if (Subscriber& each = *list->subscribers[index]; each.owner.IsAlive())
            call(each, arguments);
}
}

#include <lantern/core/MainThreadQueue.h>

#include <lantern/core/detail/Os.h>
#include <lantern/core/detail/Tape.h>

#include <algorithm>

namespace lantern
{
namespace
{
// Threads post in any order, so a recording knows a task by the code that it runs.
std::uint32_t GetTaskKind(const std::function<void()>& task)
{
    std::uint32_t kind = 0;
    for (const char letter : std::string_view(task.target_type().name()))
        kind = kind * 31 + static_cast<unsigned char>(letter);
    return kind;
}
}

void MainThreadQueue::Post(LifetimeId owner, std::function<void()> task)
{
    const std::scoped_lock lock(mutex_);
    posted_.push_back({owner, std::move(task)});
}

std::optional<MainThreadQueue::Entry> MainThreadQueue::Await(std::uint32_t kind)
{
    constexpr double Patience = 20;
    for (const double end = os::NowSeconds() + Patience; os::NowSeconds() < end; os::SleepSeconds(0.001))
    {
        const std::scoped_lock lock(mutex_);
        const auto found = std::ranges::find_if(
            posted_, [&](const Entry& entry) { return entry.owner.IsAlive() && GetTaskKind(entry.task) == kind; });
        if (found == posted_.end())
            continue;
        Entry entry = std::move(*found);
        posted_.erase(found);
        return entry;
    }
    return std::nullopt;
}

void MainThreadQueue::RunPending(detail::Tape* tape)
{
    using Lane = detail::Tape::Lane;
    if (detail::IsReplaying(tape))
    {
        while (const auto kind = detail::FromAnswer<std::uint32_t>(tape->Read(Lane::Task)))
        {
            const std::optional<Entry> entry = Await(*kind);
            if (!entry)
                return tape->Diverge("a task that was posted to the game thread has not come");
            entry->task();
        }
        return;
    }

    std::vector<Entry> due;
    {
        const std::scoped_lock lock(mutex_);
        due.swap(posted_);
    }
    for (const Entry& entry : due)
    {
        if (!entry.owner.IsAlive())
            continue;
        if (tape)
            tape->Write(Lane::Task, detail::ToAnswer(GetTaskKind(entry.task)));
        entry.task();
    }
}
}

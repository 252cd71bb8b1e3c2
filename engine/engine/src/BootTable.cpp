#include <lantern/core/Text.h>
#include <lantern/core/Trace.h>
#include <lantern/core/detail/Diagnostics.h>
#include <lantern/engine/BootTable.h>

#include <algorithm>

namespace lantern
{
std::size_t BootTable::Find(std::string_view name) const
{
    return std::ranges::find(steps_, name, &BootStep::name) - steps_.begin();
}

Result<> BootTable::Append(BootStep step)
{
    return Insert(steps_.size(), std::move(step));
}

Result<> BootTable::InsertAfter(std::string_view previous, BootStep step)
{
    const std::size_t place = Find(previous);
    if (place < steps_.size())
        return Insert(place + 1, std::move(step));
    std::vector<std::string_view> names(steps_.size());
    std::ranges::transform(steps_, names.begin(), &BootStep::name);
    return Failure("the boot step {} is to follow {}, and there is no such step{}", step.name, previous,
                   Suggest(previous, names));
}

Result<> BootTable::Insert(std::size_t place, BootStep step)
{
    if (Find(step.name) < steps_.size())
        return Failure("there is already a boot step named {}", step.name);
    if (place < begun_)
        return Failure("the boot step {} comes too late, as {} has begun; load its module in an earlier phase",
                       step.name, steps_[place].name);
    for (const std::string& need : step.needs)
        if (const std::size_t found = Find(need); found >= place)
            return Failure("the boot step {} needs {}, which {}", step.name, need,
                           found < steps_.size() ? "comes after it" : "is not in the table");
    steps_.insert(steps_.begin() + static_cast<std::ptrdiff_t>(place), std::move(step));
    return {};
}

Result<> BootTable::Run(FunctionRef<Result<>(const BootStep&)> check)
{
    while (begun_ < steps_.size())
    {
        // A copy, since the step may insert more.
        const BootStep step = steps_[begun_++];
        const TraceScope trace("boot", step.name);
        const detail::Activity activity("the boot step", step.name);
        LN_TRY(step.run());
        LN_TRY(check(step));
    }
    return {};
}

std::string BootTable::UndoLast()
{
    steps_.resize(begun_);
    if (steps_.empty())
        return {};
    const BootStep step = std::move(steps_.back());
    steps_.resize(--begun_);
    const TraceScope trace("shutdown", step.name);
    const detail::Activity activity("the undo of the boot step", step.name);
    if (step.undo)
        step.undo();
    return step.name;
}
}

#include "src/DelayLine.h"

#include <algorithm>

namespace lantern::net::transport
{
std::size_t Datagram::CopyTo(std::span<std::uint8_t> buffer) const
{
    const std::size_t size = std::min(bytes.size(), buffer.size());
    std::copy_n(bytes.begin(), size, buffer.begin());
    return size;
}

void DelayLine::SetConditions(const LinkConditions& conditions)
{
    // They may come from the console; this form also turns NaN into 0.
    const auto limit = [](double value, double most) { return value > 0 ? std::min(value, most) : 0; };
    conditions_ = {limit(conditions.delaySeconds, 60), limit(conditions.jitterSeconds, 60), limit(conditions.loss, 1),
                   limit(conditions.duplication, 1)};
    isPerfect_ = conditions_.delaySeconds + conditions_.jitterSeconds + conditions_.loss + conditions_.duplication == 0;
}

void DelayLine::Push(double now, Datagram datagram)
{
    if (random_.Between(0, 1) < conditions_.loss || held_.size() >= MaxHeld)
        return;
    const auto drawTime = [&] {
        return now + conditions_.delaySeconds + conditions_.jitterSeconds * random_.Between(0, 1);
    };
    if (random_.Between(0, 1) < conditions_.duplication)
        held_.emplace(drawTime(), datagram);
    held_.emplace(drawTime(), std::move(datagram));
}

std::optional<Datagram> DelayLine::PopDue(double now)
{
    // A clock that is a sum of frames may fall short of a whole number of them by rounding.
    if (held_.empty() || held_.begin()->first > now + 1e-9)
        return std::nullopt;
    return std::move(held_.extract(held_.begin()).mapped());
}
}

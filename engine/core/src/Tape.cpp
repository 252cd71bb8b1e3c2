#include <lantern/core/detail/Tape.h>

#include <lantern/core/detail/BackgroundJob.h>

namespace lantern::detail
{
bool Observe(Tape* tape, Tape::Lane lane, bool now)
{
    if (IsReplaying(tape))
        return tape->Read(lane).has_value();
    if (tape)
        tape->Write(lane, now ? std::optional<std::string_view>("") : std::nullopt);
    return now;
}

std::string Exchange(Tape* tape, Tape::Lane lane, std::string now)
{
    if (IsReplaying(tape))
        return std::string(tape->Read(lane).value_or(now));
    if (tape)
        tape->Write(lane, now);
    return now;
}

bool TryFinish(Tape* tape, FunctionRef<bool(bool waits)> finish)
{
    if (IsReplaying(tape))
        return tape->Read(Tape::Lane::Job) && finish(true);
    return Observe(tape, Tape::Lane::Job, finish(false));
}

bool HasFinished(Tape* tape, const BackgroundJob& job)
{
    return TryFinish(tape, [&](bool waits) {
        if (waits)
            job.Wait();
        return job.IsDone();
    });
}
}

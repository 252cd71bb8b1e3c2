#include <lantern/core/Check.h>
#include <lantern/object/Object.h>
#include <lantern/object/detail/ParallelAccess.h>

namespace lantern::detail
{
thread_local constinit const Object* parallelTicker = nullptr;

namespace
{
bool IsTickerOrItsPart(const Object& target)
{
    return &target == parallelTicker || target.GetOuter() == parallelTicker;
}
}

void VerifyParallelWrite(const Object& target)
{
    LN_VERIFY(IsTickerOrItsPart(target),
              "The parallel tick of a {} may write only itself, but reached for a {}. Use Handle::Read to look at it, "
              "World::Defer to change it afterwards, or drop Parallel from the tick",
              parallelTicker->GetClass().GetName(), target.GetClass().GetName());
}

void VerifyParallelRead(const Object& target)
{
    const Class& ticking = parallelTicker->GetClass();
    const bool isBeingWritten =
        &target.GetClass() == &ticking || (target.GetOuter() && &target.GetOuter()->GetClass() == &ticking);
    LN_VERIFY(!isBeingWritten || IsTickerOrItsPart(target),
              "The parallel tick of a {0} read another {0}, which may be ticking at the same moment. Read it in a "
              "serial tick, or drop Parallel from this one",
              ticking.GetName());
}

void FailInParallelTick(const char* action)
{
    LN_FATAL("The parallel tick of a {} may write only itself, but tried to {}. Use World::Defer to do that "
             "afterwards, or drop Parallel from the tick",
             parallelTicker->GetClass().GetName(), action);
}
}

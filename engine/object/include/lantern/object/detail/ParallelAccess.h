#pragma once

namespace lantern
{
class Object;
}

namespace lantern::detail
{
/// The object whose parallel tick this thread is running, if any.
[[gnu::tls_model("initial-exec")]] extern OBJECT_API thread_local constinit const Object* parallelTicker;

OBJECT_API void VerifyParallelWrite(const Object& target);
OBJECT_API void VerifyParallelRead(const Object& target);
[[noreturn]] OBJECT_API void FailInParallelTick(const char* action);

/// Outside Shipping these stop a parallel tick that reaches beyond its own object.
inline void CheckMayWrite(const Object* target)
{
    if (LN_CHECKS && parallelTicker && target && parallelTicker != target) [[unlikely]]
        VerifyParallelWrite(*target);
}

inline void CheckMayRead(const Object* target)
{
    if (LN_CHECKS && parallelTicker && target) [[unlikely]]
        VerifyParallelRead(*target);
}

/// `action` is like "possess a pawn".
inline void CheckNotInParallelTick(const char* action)
{
    if (LN_CHECKS && parallelTicker) [[unlikely]]
        FailInParallelTick(action);
}
}

// Part of every ThreadSanitizer program. The prebuilt Jolt is not instrumented, so its locking cannot be seen.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" [[gnu::visibility("default")]] const char* __tsan_default_suppressions()
{
    return "race:libJolt.so\n";
}

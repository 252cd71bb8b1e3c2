#pragma once

#include <lantern/core/detail/ModuleRecord.h>

#include <string>

namespace lantern::detail
{
/// What only the test program knows, since the library is built once for all of them and links no GoogleTest.
struct TestProgram
{
    const char* projectFolder;
    ModuleRecordFunction getModule;
    void (*addFailure)(const std::string& message);
};
}

#ifdef LN_PROJECT_DIR
#include <gtest/gtest.h>

LN_DECLARE_MODULE_RECORD(LN_MODULE_NAME);

namespace lantern::detail
{
inline constexpr TestProgram ThisTestProgram{LN_PROJECT_DIR, LN_JOIN(LanternModule_, LN_MODULE_NAME),
                                             [](const std::string& message) { ADD_FAILURE() << message; }};
}
#else
namespace lantern::detail
{
/// Never defined: only a test program can start a TestGame.
extern const TestProgram ThisTestProgram;
}
#endif

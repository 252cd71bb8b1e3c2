#pragma once

#include <version>

namespace lantern
{
class ModuleInterface;
}

namespace lantern::detail
{
struct TypeTable;
struct ModuleRecord;
using ModuleRecordFunction = const ModuleRecord* (*)();

/// What the build generates for each module. Nothing registers itself from a static constructor.
struct ModuleRecord
{
    const char* name;
    const ModuleRecordFunction* dependencies; ///< Ends with null.
    const TypeTable* (*getTypes)();           ///< Null in a module that reflects nothing.
    ModuleInterface* (*createInterface)();    ///< Null in a module without LN_MODULE.
};
}

#define LN_DETAIL_QUOTE(text) #text
#define LN_QUOTE(text) LN_DETAIL_QUOTE(text)
#define LN_DETAIL_JOIN(first, second) first##second
#define LN_JOIN(first, second) LN_DETAIL_JOIN(first, second)

#define LN_DECLARE_MODULE_RECORD(name)                                                                                 \
    extern "C" [[gnu::visibility("default")]] const lantern::detail::ModuleRecord* LN_JOIN(LanternModule_, name)()

#if LN_CHECKS
#define LN_DETAIL_EDITOR_SUPPORT "on"
#else
#define LN_DETAIL_EDITOR_SUPPORT "off"
#endif

#define LN_ABI_SECTION ".lantern_abi"
// clang-format off
#define LN_ABI_SIGNATURE                                                                                               \
    "abi=1 configuration=" LN_QUOTE(LN_CONFIGURATION) " editor=" LN_DETAIL_EDITOR_SUPPORT                              \
    " compiler=clang-" LN_QUOTE(__clang_major__) " library=libstdc++-" LN_QUOTE(_GLIBCXX_RELEASE)
// clang-format on

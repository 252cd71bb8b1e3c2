#include <lantern/core/Check.h>
#include <lantern/core/Name.h>
#include <lantern/core/Services.h>

#include <cpptrace/utils.hpp>

#include <mutex>
#include <unordered_map>

namespace lantern::detail
{
std::size_t GetServiceIndex(const std::type_info& type)
{
    // By name, because each library may have its own type_info for a type.
    static std::mutex mutex;
    static std::unordered_map<Name, std::size_t> indices;
    const std::scoped_lock lock(mutex);
    return indices.emplace(type.name(), indices.size()).first->second;
}

void FailMissingService(const std::type_info& type)
{
    // The type is a pointer, whose mangled name is its target's after one letter.
    LN_FATAL("There is no {} here. It has not started yet, has stopped, or was asked for in a constructor: "
             "constructors only set defaults, so move the call to BeginPlay",
             cpptrace::demangle(type.name() + 1));
}
}

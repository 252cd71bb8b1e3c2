#include <lantern/core/Name.h>

#include <array>
#include <cstdint>
#include <mutex>
#include <unordered_set>

namespace lantern
{
namespace
{
const std::string* InternText(std::string_view text, bool mayAdd = true)
{
    struct Table
    {
        std::mutex mutex;
        std::unordered_set<std::string> texts;
    };
    // Never destroyed, since names are kept in static objects.
    static auto* const Names = new Table;
    const std::scoped_lock lock(Names->mutex);
    if (!mayAdd && !Names->texts.contains(std::string(text)))
        return nullptr;
    return &*Names->texts.emplace(text).first;
}
}

Name Name::FindExisting(std::string_view text)
{
    Name found;
    found.text_ = InternText(text, false);
    return found;
}

Name::Name(std::string_view text)
{
    if (text.empty())
        return;
    // Constructors pass the same literals on every spawn, so the text's address finds it without a hash or a lock.
    [[gnu::tls_model("initial-exec")]] static thread_local constinit std::array<const std::string*, 61> recent{};
    const std::string*& known = recent[reinterpret_cast<std::uintptr_t>(text.data()) % recent.size()];
    if (!known || *known != text)
        known = InternText(text);
    text_ = known;
}
}

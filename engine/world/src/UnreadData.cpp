#include "src/UnreadData.h"

#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern
{
Json UnreadMembers::Restore(const Json& now, const Json& asLoaded) const
{
    const Json none = Json::Object();
    Json restored = Json::Object();
    for (const Json& member : now.GetItems())
    {
        const std::string& key = member.GetKey();
        const Json* before = asLoaded.Find(key);
        const auto original =
            std::ranges::find_if(members, [&](const Json& each) { return EqualsIgnoringCase(each.GetKey(), key); });
        if (original != members.end() && before && before->ToText() == member.ToText())
            restored.Add(key, *original);
        else if (const auto inner = within.find(key); inner != within.end())
            restored.Add(key, inner->second.Restore(member, before ? *before : none));
        else
            restored.Add(key, member);
    }
    for (const Json& original : members)
        if (!restored.Find(original.GetKey()) && !asLoaded.Find(original.GetKey()))
            restored.Add(original.GetKey(), original);
    for (const auto& [key, inner] : within)
    {
        const Json* before = asLoaded.Find(key);
        // An entry that had a class and has none now was for a component that has been removed.
        if (restored.Find(key) || (before && before->Find("Class")))
            continue;
        if (Json left = inner.Restore(none, before ? *before : none); !left.GetItems().empty())
            restored.Add(key, std::move(left));
    }
    return restored;
}
}

#include "src/edits/GraphNames.h"

#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern::editor
{
namespace
{
bool HasKeyAmong(const Json& member, std::initializer_list<std::string_view> keys)
{
    return std::ranges::any_of(keys, [&](std::string_view key) { return EqualsIgnoringCase(member.GetKey(), key); });
}

Json MapTable(const Json& holder, const std::string& key, FunctionRef<Json(const Json& entry)> change)
{
    const Json* table = holder.Find(key);
    return table ? With(holder, {key}, MapItems(*table, change)) : holder;
}

Json RenameWhole(const Json& value, const std::string& from, const std::string& to)
{
    return MapTexts(value,
                    [&](const Json& text) { return EqualsIgnoringCase(text.AsString(), from) ? Json(to) : text; });
}

/// Also within a type like List<SubclassOf<Door>>.
Json RenameInTypes(const Json& value, const std::string& from, const std::string& to)
{
    return MapTexts(value, [&](const Json& each) {
        std::string text = each.AsString();
        const std::size_t start = text.rfind('<') + 1;
        const std::size_t length = text.find('>', start) - start;
        return EqualsIgnoringCase(Trim(std::string_view(text).substr(start, length)), from)
                   ? Json(text.replace(start, length, to))
                   : each;
    });
}
}

Json RenameComponentInGraph(const Json& blueprint, const std::string& from, const std::string& to)
{
    const auto renameLiterals = [&](const Json& value) {
        return RenameWhole(RenameWhole(value, "." + from, "." + to), "Self." + from, "Self." + to);
    };
    const Json mended = MapTable(blueprint, "Graph", [&](const Json& node) {
        return MapItems(node, [&](const Json& member) {
            return HasKeyAmong(member, {"Of", "Component"}) ? RenameWhole(member, from, to)
                   : HasKeyAmong(member, {"Inputs"})        ? renameLiterals(member)
                                                            : member;
        });
    });
    return MapTable(mended, "Defaults", [&](const Json& value) {
        return FindAt(blueprint, {"Variables", value.GetKey()}) ? renameLiterals(value) : value;
    });
}

std::vector<std::string> ListUsersOfComponent(const Json& blueprint, const std::string& component)
{
    const Json without = RenameComponentInGraph(blueprint, component, "");
    std::vector<std::string> users;
    for (const char* table : {"Graph", "Defaults"})
        for (const Json& entry : GetAt(blueprint, {table}).GetItems())
            if (!AreEqual(entry, GetAt(without, {table, entry.GetKey()})))
                users.push_back(entry.GetKey());
    return users;
}

Json RenameClassInGraph(const Json& blueprint, const std::string& from, const std::string& to)
{
    const auto renameInNode = [&](const Json& member) -> Json {
        const std::string& text = member.AsString();
        if (HasKeyAmong(member, {"Call", "Get", "Set", "Listen"}))
            return EqualsIgnoringCase(text.substr(0, from.size() + 1), from + ".") ? Json(to + text.substr(from.size()))
                                                                                   : member;
        if (HasKeyAmong(member, {"Inputs"}))
            return MapItems(member, [&](const Json& input) {
                return HasKeyAmong(input, {"Class", "Type"}) ? RenameWhole(input, from, to) : input;
            });
        return HasKeyAmong(member, {"Spawn", "Cast", "Result", "Parameters", "Takes"}) ? RenameInTypes(member, from, to)
                                                                                       : member;
    };
    const Json mended = MapTable(blueprint, "Graph", [&](const Json& node) { return MapItems(node, renameInNode); });
    return MapTable(mended, "Variables", [&](const Json& variable) {
        if (const Json* type = variable.Find("Type"))
            return With(variable, {"Type"}, RenameInTypes(*type, from, to));
        return RenameInTypes(variable, from, to);
    });
}

Json RenameContextInGraph(const Json& blueprint, const std::string& from, const std::string& to)
{
    return MapTable(blueprint, "Graph", [&](const Json& node) {
        const std::string member = GetAt(node, {"Set"}).AsString() + GetAt(node, {"Call"}).AsString();
        return ToLower(member).contains("context")
                   ? MapTable(node, "Inputs", [&](const Json& input) { return RenameWhole(input, from, to); })
                   : node;
    });
}
}

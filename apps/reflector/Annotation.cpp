#include "Annotation.h"

#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern::reflector
{
namespace
{
// Before a declaration, libclang lists what parsing it gave rise to: templates that it used, and the forward
// declaration in `Handle<class Door> door`.
bool IsByProduct(CXCursor cursor, const Annotation& annotation)
{
    const bool isForMember = annotation.macro == "LN_PROPERTY" || annotation.macro == "LN_FUNCTION";
    return GetFile(cursor) != GetFile(annotation.cursor) || GetOffset(cursor) < GetOffset(annotation.cursor) ||
           (isForMember && IsRecord(cursor) && !clang_isCursorDefinition(cursor));
}
}

std::optional<Annotation> Annotation::Read(CXCursor cursor)
{
    if (cursor.kind != CXCursor_StaticAssert)
        return std::nullopt;
    const std::vector<CXCursor> parts = GetChildren(cursor);
    const std::string literal = parts.size() == 2 ? GetName(parts[1]) : "";
    constexpr std::string_view Prefix = "\"lantern:";
    if (!literal.starts_with(Prefix))
        return std::nullopt;

    const std::string_view text = std::string_view(literal).substr(Prefix.size(), literal.size() - Prefix.size() - 1);
    const std::size_t colon = text.find(':');
    Annotation annotation{cursor, std::string(text.substr(0, colon))};
    for (const std::string_view part : Split(text.substr(colon + 1), ','))
    {
        const std::size_t equals = part.find('=');
        if (!Trim(part).empty())
            annotation.specifiers.emplace_back(
                std::string(Trim(part.substr(0, equals))),
                equals == std::string_view::npos ? "" : std::string(Trim(part.substr(equals + 1))));
    }
    return annotation;
}

Result<> Annotation::Allow(std::span<const std::string_view> rules) const
{
    std::vector<std::string_view> names;
    names.reserve(rules.size());
    for (const std::string_view rule : rules)
        names.push_back(rule.substr(0, rule.find_first_of("=?+")));

    for (const Specifier& given : specifiers)
    {
        const auto name = std::ranges::find(names, given.key);
        if (name == names.end())
        {
            const std::string suggestion = Suggest(given.key, names);
            const std::string choices = Join(std::vector<std::string>(names.begin(), names.end()), ", ");
            return ErrorAt(cursor, "{} has no specifier '{}'{}", macro, given.key,
                           suggestion.empty() ? "; it takes " + (names.empty() ? "none" : choices) : suggestion);
        }
        const char form = rules[name - names.begin()].back();
        if ((form == '=' || form == '+') && given.value.empty())
            return ErrorAt(cursor, "{0} needs a value: {0} = ...", given.key);
        if (form != '=' && form != '+' && form != '?' && !given.value.empty())
            return ErrorAt(cursor, "{} takes no value", given.key);
        if (form != '+' && Find(given.key) != &given)
            return ErrorAt(cursor, "{} is given twice", given.key);
    }
    return {};
}

const Annotation::Specifier* Annotation::Find(std::string_view key) const
{
    const auto found = std::ranges::find(specifiers, key, &Specifier::key);
    return found != specifiers.end() ? &*found : nullptr;
}

Result<std::vector<std::string>> Annotation::ReadFormerNames() const
{
    std::vector<std::string> names;
    for (const Specifier& given : specifiers)
    {
        if (given.key != "Formerly")
            continue;
        if (given.value.find_first_of("\"\\: ") != std::string::npos)
            return ErrorAt(cursor, "Formerly takes a bare name, with no quotes and no namespace");
        names.push_back(given.value);
    }
    return names;
}

Result<std::vector<Member>> GetMembers(CXCursor scope)
{
    std::vector<Member> members;
    std::optional<Annotation> waiting;
    for (const CXCursor child : GetChildren(scope))
    {
        if (waiting && IsByProduct(child, *waiting))
            continue;
        std::optional<Annotation> annotation = Annotation::Read(child);
        if (annotation && waiting)
            break;
        if (annotation && annotation->macro != "LN_BODY")
            waiting = std::move(annotation);
        else
            members.push_back({child, annotation ? std::move(annotation) : std::exchange(waiting, std::nullopt)});
    }
    if (waiting)
        return ErrorAt(waiting->cursor, "{} must stand just before the declaration that it describes", waiting->macro);
    return members;
}
}

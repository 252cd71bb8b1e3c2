#include "Reader.h"

#include <lantern/core/Text.h>

#include <algorithm>
#include <ranges>

namespace lantern::reflector
{
namespace
{
constexpr std::string_view TickRules[] = {
    "FrameStart?", "Paused?",     "PrePhysics?",   "Fixed?", "DuringPhysics?", "PostPhysics?", "FrameEnd?",
    "Parallel",    "WhilePaused", "StartDisabled", "After+", "AfterInStage+",  "Interval=",    "Hook"};

Result<int> ReadPriority(const Annotation& annotation, const std::string& text)
{
    static const std::map<std::string, int> Named{{"", 128},       {"Highest", 0}, {"High", 64},
                                                  {"Normal", 128}, {"Low", 192},   {"Disabled", 255}};
    if (Named.contains(text))
        return Named.at(text);
    const std::optional<std::int64_t> number = ParseInteger(text);
    if (!number || *number < 0 || *number > 255)
        return ErrorAt(annotation.cursor, "a priority is 0 to 255, Highest, High, Normal, Low or Disabled, not '{}'",
                       text);
    return static_cast<int>(*number);
}

Result<double> ReadInterval(const Annotation& annotation, const std::string& text)
{
    constexpr double Day = 86'400;
    const std::optional<double> seconds = ParseNumber(text);
    if (!seconds || *seconds < 0 || *seconds > Day)
        return ErrorAt(annotation.cursor, "an interval is 0 to {} seconds, like 0.25, not '{}'", Day, text);
    return *seconds;
}

std::optional<CXCursor> FindOverridden(CXCursor method)
{
    CXCursor* overridden = nullptr;
    unsigned count = 0;
    clang_getOverriddenCursors(method, &overridden, &count);
    const std::optional<CXCursor> first = count > 0 ? std::optional(overridden[0]) : std::nullopt;
    clang_disposeOverriddenCursors(overridden);
    return first;
}

bool HasTick(CXCursor record, const std::string& name)
{
    const auto isIt = [&](const Member& member) { return member.Has("LN_TICK") && GetName(member.cursor) == name; };
    return std::ranges::any_of(GetMembers(record).value_or({}), isIt) ||
           std::ranges::any_of(GetBases(record), [&](CXCursor base) { return HasTick(base, name); });
}

bool HasTickSignature(CXCursor method)
{
    return method.kind == CXCursor_CXXMethod && !clang_CXXMethod_isStatic(method) &&
           clang_getCursorResultType(method).kind == CXType_Void && clang_Cursor_getNumArguments(method) == 1 &&
           clang_getCanonicalType(clang_getCursorType(clang_Cursor_getArgument(method, 0))).kind == CXType_Float;
}
}

Result<> Reader::CheckPrerequisite(const Annotation& annotation, const std::string& prerequisite) const
{
    const std::size_t dot = prerequisite.find('.');
    const std::string name = prerequisite.substr(0, dot);
    const auto type = classesByName_.find(name);
    if (type == classesByName_.end())
        return ErrorAt(
            annotation.cursor,
            "After takes Class or Class.Method, without a namespace, and no LN_CLASS named '{}' is included here{}",
            name, Suggest(name, std::vector<std::string_view>(std::from_range, std::views::keys(classesByName_))));
    if (dot != std::string::npos && !HasTick(type->second, prerequisite.substr(dot + 1)))
        return ErrorAt(annotation.cursor, "{} has no tick '{}'", name, prerequisite.substr(dot + 1));
    return {};
}

// An override inherits its stages and interval unless it names its own, and adds to its prerequisites. Parallel is a
// promise about one body, so each override must make it again.
Result<std::optional<TickDeclaration>> Reader::ReadTick(const Member& member) const
{
    const CXCursor method = member.cursor;
    if (member.Has("LN_TICK") && !HasTickSignature(method))
        return ErrorAt(member.annotation->cursor, "LN_TICK must stand before a method like 'void Name(float dt)'");
    if (method.kind != CXCursor_CXXMethod)
        return std::nullopt;

    std::optional<TickDeclaration> tick;
    if (const std::optional<CXCursor> overridden = FindOverridden(method))
        for (const Member& inherited : LN_TRY(GetMembers(clang_getCursorSemanticParent(*overridden))))
            if (inherited.cursor.kind == CXCursor_CXXMethod &&
                clang_equalCursors(clang_getCanonicalCursor(inherited.cursor), clang_getCanonicalCursor(*overridden)))
                tick = LN_TRY(ReadTick(inherited));
    if (tick)
        tick->isHook = tick->isParallel = false;
    if (!member.Has("LN_TICK"))
        return tick;

    const Annotation& annotation = *member.annotation;
    LN_TRY(annotation.Allow(TickRules));
    if (!tick)
        tick = TickDeclaration{GetName(method), {{"PrePhysics"}}};
    std::vector<TickDeclaration::Stage> stages;
    for (const auto& [key, value] : annotation.specifiers)
    {
        if (std::ranges::contains(TickRules, key + "?"))
            stages.push_back({key, LN_TRY(ReadPriority(annotation, value))});
        if (key == "Interval")
            tick->interval = LN_TRY(ReadInterval(annotation, value));
        if (key != "After" && key != "AfterInStage")
            continue;
        LN_TRY(CheckPrerequisite(annotation, value));
        (key == "After" ? tick->after : tick->afterInStage).push_back(value);
    }
    if (!stages.empty())
        tick->stages = std::move(stages);
    tick->isParallel = annotation.Find("Parallel") != nullptr;
    tick->isHook = annotation.Find("Hook") || clang_CXXMethod_isPureVirtual(method);
    tick->runsWhilePaused |= annotation.Find("WhilePaused") != nullptr;
    tick->startsDisabled |= annotation.Find("StartDisabled") != nullptr;
    return tick;
}
}

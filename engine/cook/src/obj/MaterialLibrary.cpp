#include "src/obj/MaterialLibrary.h"

#include "src/Limits.h"

#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern::obj
{
void MaterialLibrary::Load(const Statement& mtllib)
{
    // The statement may be one name with spaces, or several names.
    const bool areSeveral = std::ranges::all_of(
        mtllib.words, [](std::string_view word) { return EqualsIgnoringCase(GetExtension(word), ".mtl"); });
    const std::string_view whole = mtllib.GetTextFrom(0);
    for (const std::string_view name : areSeveral ? mtllib.words : std::span(&whole, 1))
        if (const Result<> loaded = LoadFile(name); !loaded)
            context_.Warn("{}:{}: {}; its materials are drawn plain", mtllib.file, mtllib.line, loaded.error().message);
}

std::optional<std::string> MaterialLibrary::FindAlias(std::string_view name) const
{
    const auto found = aliases_.find(name);
    return found == aliases_.end() ? std::nullopt : std::optional(found->second);
}

Result<> MaterialLibrary::LoadFile(std::string_view name)
{
    if (loadedFiles_.size() >= limits::Materials || !loadedFiles_.emplace(name).second)
        return {};
    folder_ = name.substr(0, name.find_last_of("/\\") + 1);
    const std::string bytes = LN_TRY(context_.ReadNamedFile(name));
    return ForEachStatement(bytes, JoinPath(GetParentPath(context_.GetPath()), name), [&](const Statement& statement) {
        if (const Result<> added = Add(statement); !added)
            context_.Warn("{}; the line is left out", added.error().message);
        return Result<>();
    });
}

Result<> MaterialLibrary::Add(const Statement& statement)
{
    if (statement.keyword == "newmtl")
    {
        if (aliases_.size() == limits::Materials)
            return statement.Refuse("it passes the limit of {} materials", limits::Materials);
        const auto entry = aliases_.emplace(statement.GetTextFrom(0), Format("material{}", aliases_.size())).first;
        // Assimp's own default is a grey that would darken a texture.
        text_ += Format("newmtl {}\nKd 1 1 1\n", entry->second);
        return {};
    }
    if (aliases_.empty())
        return {};

    constexpr std::pair<std::string_view, std::size_t> Factors[] = {{"Kd", 3}, {"Ke", 3}, {"Ns", 1}, {"d", 1},
                                                                    {"Tr", 1}, {"Pr", 1}, {"Pm", 1}};
    for (const auto& [keyword, count] : Factors)
        if (EqualsIgnoringCase(statement.keyword, keyword))
        {
            // A colour of one number is a grey.
            std::string line(keyword);
            for (std::size_t index = 0; index < count; ++index)
                LN_TRY(statement.AppendNumbers(line, statement.words.size() == 1 ? 0 : index, 1));
            text_ += line + '\n';
        }
    for (const std::string_view keyword : {"map_Kd", "map_Ke", "norm", "map_bump", "bump"})
        if (EqualsIgnoringCase(statement.keyword, keyword))
            return AddMap(statement, keyword);
    return {};
}

Result<> MaterialLibrary::AddMap(const Statement& statement, std::string_view keyword)
{
    const std::span<const std::string_view> words = statement.words;
    bool isClamped = false;
    std::size_t at = 0;
    while (at + 2 < words.size() && words[at].starts_with('-'))
    {
        isClamped |= words[at] == "-clamp" && words[at + 1] == "on";
        at += 2;
        while (at + 1 < words.size() && ParseNumber(words[at]))
            ++at;
    }
    if (at >= words.size())
        return statement.Refuse("'{}' names no image", keyword);

    const std::string name = JoinPath(folder_, statement.GetTextFrom(at));
    const std::string alias = Format("image{:x}", std::hash<std::string>()(name));
    source_.images.try_emplace(alias, name);
    text_ += Format("{} {}{}\n", keyword, isClamped ? "-clamp on " : "", alias);
    return {};
}
}
